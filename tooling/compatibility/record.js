// Records what a release offers, once and for all. Give it a built checkout of that release:
//   node tooling/compatibility/record.js CHECKOUT
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run } from "../programs.js";
import { outputsOf } from "./outputs.js";
import { commandsOf, typesOf } from "./surface.js";

const checkout = resolve(process.argv[2]);
const commit = run("git", ["rev-parse", "--short=7", "HEAD"], { cwd: checkout, capture: true }).trim();
const folder = mkdtempSync(join(tmpdir(), "referent-baseline-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const baseline = {
  types: typesOf(checkout),
  commands: await commandsOf(checkout),
  outputs: outputsOf(checkout, folder),
};
// With "wx", a baseline that exists is never replaced.
writeFileSync(new URL(`fixtures/${commit}.json`, import.meta.url), `${JSON.stringify(baseline)}\n`, {
  flag: "wx",
});
