import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";

const BIN = createRequire(import.meta.url).resolve("@referent/cli/bin/referent.js");

/** Runs the command line and returns what it prints, or throws its error message. */
export async function referent(args: string[], signal?: AbortSignal): Promise<string> {
  try {
    return (await promisify(execFile)(process.execPath, [BIN, ...args], { signal, maxBuffer: 1 << 28 }))
      .stdout;
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new Error(/^error: (.*)/ms.exec(stderr ?? "")?.[1].trimEnd() ?? message);
  }
}
