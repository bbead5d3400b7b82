import { counted } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import { command, positiveInteger, print } from "../../command.ts";
import { writeExamples } from "../../write-examples.ts";

interface Options {
  out: string;
  count: number;
  seed: number;
  json?: boolean;
}

export const prepareDialogues = command(
  "dialogues",
  "short scenes of modern fiction and news with their speakers, from built-in templates",
  "prepare dialogues --count 1200 --out dialogues.jsonl",
)
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .option("--count <count>", "how many to write", positiveInteger, 1200)
  .option("--seed <number>", "another gives other scenes", positiveInteger, 1)
  .action(async (options: Options) => {
    const { out, count, seed } = options;
    refuseExisting(out);
    const { generateDialogues } = await import("@referent/corpus/node");
    const examples = await writeExamples(out, generateDialogues(count, seed));
    print(options, { examples, out }, [`Wrote ${counted(examples, "document")} to ${out}`]);
  });
