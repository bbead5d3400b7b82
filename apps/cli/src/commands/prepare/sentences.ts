import { describeSkips, type Skips, UsageError } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { SentenceOptions } from "@referent/corpus/node";
import { type Command, Option } from "commander";
import { command, type JsonOption, notice, positiveInteger, print, wholeNumber } from "../../command.ts";
import { counted } from "../../format.ts";
import { writeExamples } from "../../write-examples.ts";

type Options = JsonOption & Omit<SentenceOptions, "annotator" | "tokenize" | "skipped"> & { out: string };

const sentences = command(
  "sentences",
  "sentences for the tagger and the parser: Penn trees, CoNLL-U, or the names in books or cloze examples",
  "prepare sentences masc/ --hold-out 10 --out train.jsonl",
  "prepare sentences masc/ --hold-out 10 --part held-out --out held-out.jsonl",
  "prepare sentences novels/ --from books --passages 5 --out names.jsonl",
)
  .argument("<path...>", "files, folders or archives")
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .addOption(
    new Option("--from <format>", "what the files hold")
      .choices(["trees", "conllu", "books", "cloze"])
      .default("trees"),
  )
  .option("--hold-out <n>", "hold out every nth document in name order", positiveInteger)
  .addOption(new Option("--part <part>", "which side of --hold-out to write").choices(["train", "held-out"]))
  .option("--passages <n>", "keep only n passages of ten sentences from each document", positiveInteger)
  .option("--seed <number>", "fixes which passages", wholeNumber, 1)
  .option("--keep-tags", "leave tags in the corpus's own notation")
  .action(async (paths: string[], options: Options) => {
    const { out, part, holdOut } = options;
    if (part !== undefined && holdOut === undefined) {
      throw new UsageError({
        code: "PART_WITHOUT_HOLD_OUT",
        cause: "--part chooses a side of --hold-out, which is not given",
        remedy: "Add --hold-out 10, or leave out --part.",
      });
    }
    refuseExisting(out);
    const { annotatorFor, tokenize } = await import("@referent/annotate");
    const { prepareSentenceExamples } = await import("@referent/corpus/node");
    const annotator = await annotatorFor("lambada");
    const skipped: Skips = {};
    const settings = { ...options, annotator, tokenize, skipped };
    const examples = await writeExamples(out, prepareSentenceExamples(paths, settings));
    print(options, { examples, out, skipped }, [
      `Wrote ${counted(examples, "sentence")} to ${out}`,
      ...describeSkips(skipped),
    ]);
  });

const anaphors = command(
  "anaphors",
  "sentences for the detector: GUM's, with their trees and their abstract anaphors marked",
  "prepare anaphors gum/train --out train.jsonl",
)
  .argument("<path...>", "GUM's .conllu and .ptb files, or folders or archives of them")
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .action(async (paths: string[], options: JsonOption & { out: string }) => {
    const { out } = options;
    refuseExisting(out);
    const { prepareAnaphorSentences } = await import("@referent/corpus/node");
    const examples = await writeExamples(out, prepareAnaphorSentences(paths));
    print(options, { examples, out }, [`Wrote ${counted(examples, "sentence")} to ${out}`]);
  });

const vectors = command(
  "vectors",
  "word vectors for the tagger and the parser, learnt from books",
  "prepare vectors novels/ --out vectors.txt",
)
  .argument("<path...>", "books: plain text, or one tokenised sentence a line")
  .requiredOption("--out <file>", "the vectors to write, as GloVe text")
  .option("--size <n>", "the most words to keep", positiveInteger, 50_000)
  .option("--width <n>", "the numbers in a vector", positiveInteger, 64)
  .action(async (paths: string[], options: JsonOption & { out: string; size: number; width: number }) => {
    const { out } = options;
    refuseExisting(out);
    const { tokenize } = await import("@referent/annotate");
    const { prepareVectors } = await import("@referent/corpus/node");
    const skipped: Skips = {};
    let books = 0;
    const onBook = (): void => {
      if (++books % 100 === 0) notice(counted(books, "book"));
    };
    const words = await prepareVectors(paths, out, {
      ...options,
      tokenize,
      skipped,
      onBook,
    });
    print(options, { words, books, out, skipped }, [
      `Wrote vectors of ${counted(words, "word")} from ${counted(books, "book")} to ${out}`,
      ...describeSkips(skipped),
    ]);
  });

export const prepareSentences: Command[] = [sentences, anaphors, vectors];
