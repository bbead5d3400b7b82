import { Command } from "commander";
import { bench } from "./bench.ts";
import { check } from "./check.ts";
import { compare } from "./compare.ts";
import { evaluate } from "./evaluate.ts";
import { mineAnaphora } from "./mine/anaphora.ts";
import { mineCloze } from "./mine/cloze.ts";
import { prepareAnaphora } from "./prepare/anaphora.ts";
import { prepareCloze } from "./prepare/cloze.ts";
import { prepareSentences } from "./prepare/sentences.ts";
import { presets } from "./presets.ts";
import { report } from "./report.ts";
import { split } from "./split.ts";
import { train } from "./train.ts";

function group(name: string, description: string, example: string, members: Command[]): Command {
  const parent = new Command(name).description(description);
  for (const member of members) parent.addCommand(member);
  return parent.addHelpText("after", `\nExample:\n  referent ${name} ${example}`);
}

export const commands: Command[] = [
  group("prepare", "turn a corpus into examples", "cbt cbtest_NE_valid_2000ex.txt --out valid.jsonl", [
    ...prepareCloze,
    ...prepareAnaphora,
    prepareSentences,
  ]),
  group("mine", "make training examples from books or trees", "lambada novels/ --out train.jsonl", [
    ...mineCloze,
    ...mineAnaphora,
  ]),
  split,
  check,
  presets,
  train,
  evaluate,
  compare,
  report,
  bench,
];
