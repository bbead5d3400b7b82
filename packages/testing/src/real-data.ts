import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "./command-line.ts";

const data = process.env.REFERENT_DATA ?? join(root, "../shared/data");

/** A test on a real corpus at `path` below REFERENT_DATA. Without it, the test is skipped by name. */
export function realDataTest(name: string, path: string, body: (path: string) => unknown): void {
  const full = join(data, path);
  const isMissing = !existsSync(full);
  if (isMissing) process.stderr.write(`Skipped, as REFERENT_DATA has no ${path}: ${name}\n`);
  test.skipIf(isMissing)(name, () => body(full));
}
