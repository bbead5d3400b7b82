import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { expect, onTestFinished, test } from "vitest";
import { startServing } from "./serving.fixture.ts";

test.skipIf(process.platform === "win32")("referent serve serves the built page, and opens it", async () => {
  const opener = '#!/bin/sh\necho "$1" > "$OPENED"\n';
  const folder = scratch({ "xdg-open": opener, open: opener });
  for (const name of ["xdg-open", "open"]) chmodSync(join(folder, name), 0o755);
  const opened = join(folder, "opened");
  const { url, stop } = await startServing(["--port", "0"], {
    PATH: folder,
    DISPLAY: "none",
    OPENED: opened,
  });
  onTestFinished(stop);

  expect(await (await fetch(url)).text()).toContain('http-equiv="Content-Security-Policy"');
  await expect.poll(() => readFileSync(opened, "utf8"), { timeout: 60_000 }).toBe(`${url}\n`);
  const second = referent(["serve", "--no-open", "--port", new URL(url).port]);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("PORT_IN_USE")]);
});

test("referent serve refuses a port that cannot exist", () => {
  const { status, stderr } = referent(["serve", "--port", "70000"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("from 0 to 65535")]);
});
