import { describeSkips, type Skips, UsageError } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { SentenceOptions } from "@referent/corpus/node";
import { Option } from "commander";
import { command, type JsonOption, positiveInteger, print, wholeNumber } from "../../command.ts";
import { count } from "../../format.ts";
import { writeExamples } from "../../write-examples.ts";

type Options = JsonOption & Omit<SentenceOptions, "annotator" | "tokenize" | "skipped"> & { out: string };

export const prepareSentences = command(
  "sentences",
  "sentences for the tagger and the parser: Penn trees, CoNLL-U, or books for their names",
  "prepare sentences masc/ --hold-out 10 --out train.jsonl",
  "prepare sentences masc/ --hold-out 10 --part held-out --out held-out.jsonl",
  "prepare sentences novels/ --from books --passages 5 --out names.jsonl",
)
  .argument("<path...>", "files, folders or archives")
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .addOption(
    new Option("--from <format>", "what the files hold")
      .choices(["trees", "conllu", "books"])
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
    const { annotatorFor, loadTokenizer } = await import("@referent/annotate");
    const { prepareSentenceExamples } = await import("@referent/corpus/node");
    const [annotator, tokenize] = await Promise.all([annotatorFor("lambada"), loadTokenizer()]);
    const skipped: Skips = {};
    const settings = { ...options, annotator, tokenize, skipped };
    const examples = await writeExamples(out, prepareSentenceExamples(paths, settings));
    print(options, { examples, out, skipped }, [
      `Wrote ${count(examples)} sentences to ${out}`,
      ...describeSkips(skipped),
    ]);
  });
