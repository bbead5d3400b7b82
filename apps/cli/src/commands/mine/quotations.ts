import { counted, describeSkips, type Skips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import { command, type JsonOption, positiveInteger, print, wholeNumber } from "../../command.ts";
import { writeExamples } from "../../write-examples.ts";

interface Options extends JsonOption {
  out: string;
  passages?: number;
  seed: number;
  except?: string[];
}

/** Long enough to have a cast of its own. */
const PASSAGE_TOKENS = 16_000;

export const mineQuotations = command(
  "quotations",
  "dialogue whose speakers are known from their tags, with some of the tags hidden",
  "mine quotations novels/ --passages 4 --out untagged.jsonl",
)
  .argument("<path...>", "plain text, in files, folders or archives")
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .option("--passages <count>", "look at this many of each text, drawn at random", positiveInteger)
  .option("--seed <number>", "fixes that draw, and which tags are hidden", wholeNumber, 1)
  .option("--except <id...>", "leave out each text whose name holds one of these")
  .action(async (paths: string[], options: Options) => {
    const { out, seed } = options;
    refuseExisting(out);
    const { minePassages } = await import("@referent/corpus/node");
    const { labelQuotations } = await import("referent/node");
    const skipped: Skips = {};
    const passages = minePassages(paths, { ...options, from: "books", tokens: PASSAGE_TOKENS, skipped });
    const examples = await writeExamples(out, labelQuotations(passages, { seed, skipped }));
    print(options, { examples, out, skipped }, [
      `Wrote ${counted(examples, "passage")} to ${out}`,
      ...describeSkips(skipped),
    ]);
  });
