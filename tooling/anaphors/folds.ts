// Rankers and detectors that have each been kept from a fifth of GUM's training documents.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const FOLDS = 5;

const BIN = fileURLToPath(new URL("../../apps/cli/bin/referent.js", import.meta.url));
const PREPARE = { ranker: ["gum", "--candidates", "both"], detector: ["anaphors"] };
const PRESETS = { ranker: "anaphora/default", detector: "detector/default" };

const referent = (...args: string[]): unknown =>
  execFileSync(process.execPath, [BIN, ...args], { stdio: "pipe" });

/** Trains one as its recipe does, without the `held` documents, unless the folder `out` has it already. */
export function trainedWithout(
  task: keyof typeof PRESETS,
  held: string[],
  { data, out, fold }: { data: string; out: string; fold: number },
): string {
  const [all, run] = [join(out, `${task}.jsonl`), join(out, `${task}-${fold}`)];
  const model = `${run}-model`;
  if (existsSync(model)) return model;
  if (!existsSync(all)) referent("prepare", ...PREPARE[task], join(data, "gum/train"), "--out", all);
  const [file, lines] = [`${run}.jsonl`, readFileSync(all, "utf8").trim().split("\n")];
  writeFileSync(file, `${lines.filter((line) => !held.includes(JSON.parse(line).document)).join("\n")}\n`);
  referent(
    "train",
    PRESETS[task],
    "--train",
    file,
    "--valid",
    file,
    "--out",
    run,
    "--threads",
    "1",
    "--resume",
  );
  referent("export", run, "--quantise", "--out", model);
  return model;
}
