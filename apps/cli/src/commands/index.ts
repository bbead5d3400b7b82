import { Command } from "commander";
import { withEncoding } from "../encoding-option.ts";
import { analyse } from "./analyse.ts";
import { annotate } from "./annotate.ts";
import { bench } from "./bench.ts";
import { characters } from "./characters.ts";
import { check } from "./check.ts";
import { chunks } from "./chunks.ts";
import { compare } from "./compare.ts";
import { doctor } from "./doctor.ts";
import { download } from "./download.ts";
import { entities } from "./entities.ts";
import { errors } from "./errors.ts";
import { evaluate } from "./evaluate.ts";
import { experiment } from "./experiment.ts";
import { exportModel } from "./export.ts";
import { fill } from "./fill.ts";
import { mineAnaphora } from "./mine/anaphora.ts";
import { mineCloze } from "./mine/cloze.ts";
import { minePassages } from "./mine/passages.ts";
import { mineQuotations } from "./mine/quotations.ts";
import { parse } from "./parse.ts";
import { prepareAnaphora } from "./prepare/anaphora.ts";
import { prepareAnnotations } from "./prepare/annotations.ts";
import { prepareCloze } from "./prepare/cloze.ts";
import { prepareDialogues } from "./prepare/dialogues.ts";
import { prepareDocuments } from "./prepare/documents.ts";
import { prepareSentences } from "./prepare/sentences.ts";
import { presets } from "./presets.ts";
import { report } from "./report.ts";
import { resolve } from "./resolve.ts";
import { rewrite } from "./rewrite.ts";
import { sample } from "./sample.ts";
import { questions, score } from "./score.ts";
import { script } from "./script.ts";
import { search } from "./search.ts";
import { serve } from "./serve.ts";
import { speakers } from "./speakers.ts";
import { split } from "./split.ts";
import { text } from "./text.ts";
import { train } from "./train.ts";
import { worker } from "./worker.ts";

function group(name: string, description: string, example: string, members: Command[]): Command {
  const parent = new Command(name).description(description);
  for (const member of members) parent.addCommand(withEncoding(member));
  return parent.addHelpText("after", `\nExample:\n  referent ${name} ${example}`);
}

export const SETTING_UP = "Setting up:";

/** The commands under their headings in `referent --help`. */
const JOBS: Record<string, Command[]> = {
  "Making an audiobook:": [script, speakers],
  "Search and retrieval:": [chunks, rewrite],
  "Studying characters:": [characters, entities],
  "Other answers about a text:": [analyse, serve, resolve, fill, parse, annotate, text],
  "Making examples:": [
    sample,
    group("prepare", "turn a corpus into examples", "cbt cbtest_NE_valid_2000ex.txt --out valid.jsonl", [
      ...prepareCloze,
      ...prepareAnaphora,
      ...prepareSentences,
      prepareDocuments,
      prepareAnnotations,
      prepareDialogues,
    ]),
    group("mine", "make training examples from books or trees", "lambada novels/ --out train.jsonl", [
      ...mineCloze,
      ...mineAnaphora,
      minePassages,
      mineQuotations,
    ]),
    withEncoding(split),
    withEncoding(check),
  ],
  "Training models:": [
    presets,
    withEncoding(train),
    withEncoding(evaluate),
    exportModel,
    experiment,
    search,
    worker,
  ],
  "Comparing systems:": [
    withEncoding(compare),
    withEncoding(questions),
    withEncoding(score),
    withEncoding(errors),
    report,
  ],
  [SETTING_UP]: [download, doctor, bench],
};

export const commands: Command[] = Object.entries(JOBS).flatMap(([heading, members]) =>
  members.map((command) => command.helpGroup(heading)),
);
