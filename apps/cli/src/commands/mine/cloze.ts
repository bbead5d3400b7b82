import { describeSkips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { BlankKind, ClozeCorpus, MineSummary } from "@referent/corpus/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { command, fraction, type JsonOption, positiveInteger, print, wholeNumber } from "../../command.ts";
import { count, counted } from "../../format.ts";
import { writeExamples } from "../../write-examples.ts";

interface Options extends JsonOption {
  out: string;
  seed: number;
  limit?: number;
  blanks?: BlankKind[];
  rate?: number;
  nameRate?: number;
  easyRate?: number;
  last?: boolean;
  from?: "books" | "trees";
  except?: string[];
}

type Style = ClozeCorpus | "blanks";

const KINDS: BlankKind[] = ["final", "comma", "repeated"];

function blankKinds(text: string): BlankKind[] {
  return text.split(",").map((name) => {
    const kind = KINDS.find((known) => known === name.trim());
    if (kind) return kind;
    throw new InvalidArgumentError(`Expected some of ${KINDS.join(",")}.`);
  });
}

async function mine(style: Style, paths: string[], options: Options): Promise<void> {
  const { out, seed, limit, from, except } = options;
  refuseExisting(out);
  const { annotatorFor, tokenize } = await import("@referent/annotate");
  const corpus = await import("@referent/corpus/node");
  const annotator = await annotatorFor(style === "lambada" || options.last ? "lambada" : "cbt");
  const miner = {
    lambada: () => corpus.lambadaMiner(annotator, { ...corpus.LAMBADA_MINING, ...options }),
    cbt: () => corpus.cbtMiner(annotator, seed),
    blanks: () => corpus.blankMiner({ ...corpus.BLANK_MINING, ...options }),
  }[style]();
  const edition = `${style}-mined`;

  const summary: MineSummary = { files: 0, tokens: 0, blanks: {}, skipped: {} };
  const read = (): string => `${counted(summary.tokens, "token")} in ${counted(summary.files, "file")}`;
  const mined = corpus.mineClozeExamples(
    paths,
    { miner, edition, annotator, tokenize, limit, seed, from, except },
    summary,
  );
  const examples = await writeExamples(out, mined, read);
  const blanks = Object.entries(summary.blanks).map(([sort, total]) => `${count(total)} ${sort}`);
  print(options, { examples, out, edition, annotator: annotator.id, ...summary }, [
    `Wrote ${counted(examples, "example")} to ${out}, from ${read()}`,
    `Edition ${edition}, annotator ${annotator.id}`,
    `Blanks: ${blanks.join(", ")}`,
    ...describeSkips(summary.skipped),
  ]);
}

function mineCommand(style: Style, description: string, ...examples: string[]): Command {
  return command(style, description, ...examples)
    .argument(
      "<path...>",
      "books as files, folders or archives: plain text, or one tokenised sentence a line",
    )
    .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
    .option("--limit <count>", "keep an even sample of this many, from all the books", positiveInteger)
    .option(
      "--except <text>",
      "leave out the books whose names contain this; may be repeated",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option("--seed <number>", "fixes every random choice", wholeNumber, 1)
    .action((paths: string[], options: Options) => mine(style, paths, options));
}

export const mineCloze: Command[] = [
  mineCommand(
    "lambada",
    "passages that end just before a word that they hold",
    "mine lambada novels/ --out train.jsonl",
    "mine lambada novels/ --blanks final --limit 50000 --out small.jsonl",
  )
    .option("--blanks <kinds>", `the kinds of blank, out of ${KINDS.join(",")} (default: all)`, blankKinds)
    .option("--rate <share>", "the share of repeated ordinary words to blank (default: 0.17)", fraction)
    .option("--name-rate <share>", "the share of repeated names to blank (default: 1)", fraction)
    .option("--easy-rate <share>", "the share of stock phrases to blank (default: 1)", fraction),
  mineCommand(
    "cbt",
    "21 sentences with a name blanked, and ten candidates",
    "mine cbt books/ --out train.jsonl",
  ),
  mineCommand(
    "blanks",
    "short passages with any word blanked, whether or not they hold it",
    "mine blanks books/ --out train.jsonl",
  )
    .option("--rate <share>", "the share of ordinary words to try as blanks (default: 0.05)", fraction)
    .option(
      "--absent-rate <share>",
      "the share to keep of answers that the passage lacks (default: 0.25)",
      fraction,
    )
    .option("--last", "blank only last words of sentences, and end each passage there")
    .addOption(
      new Option("--from <format>", "what the files hold (default: books)").choices(["books", "trees"]),
    ),
];
