import { counted, describeSkips, type Skips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { PassageOptions } from "@referent/corpus/node";
import { Option } from "commander";
import type { BackendOptions } from "referent/node";
import { withBackendOptions } from "../../backend-options.ts";
import { command, type JsonOption, notice, positiveInteger, print, wholeNumber } from "../../command.ts";
import { writeExamples } from "../../write-examples.ts";

type Options = JsonOption &
  BackendOptions &
  Omit<PassageOptions, "skipped"> & { out: string; teacher: string };

export const minePassages = withBackendOptions(
  command(
    "passages",
    "prose with what a coreference model makes of it, for a smaller one to learn from",
    "mine passages novels/ --passages 20 --out taught.jsonl",
    "mine passages treebank/ --from trees --teacher runs/coref --out taught.jsonl",
  ),
)
  .argument("<path...>", "files, folders or archives")
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .addOption(
    new Option("--from <format>", "plain text, Penn trees, or the texts of document examples")
      .choices(["books", "trees", "documents"] satisfies PassageOptions["from"][])
      .default("books"),
  )
  .option("--teacher <model>", "a run folder, a model folder or a pretrained name", "coref-base")
  .option("--passages <count>", "keep this many of each text, drawn at random", positiveInteger)
  .option("--seed <number>", "fixes that draw", wholeNumber, 1)
  .option("--except <id...>", "leave out each text whose name holds one of these")
  .action(async (paths: string[], options: Options) => {
    const { out, teacher } = options;
    refuseExisting(out);
    const corpus = await import("@referent/corpus/node");
    const { teach, useBackend } = await import("referent/node");
    useBackend({ ...options, onNotice: notice });
    const skipped: Skips = {};
    const examples = await writeExamples(
      out,
      teach(teacher, corpus.minePassages(paths, { ...options, skipped })),
    );
    print(options, { examples, out, skipped }, [
      `Wrote ${counted(examples, "passage")} to ${out}`,
      ...describeSkips(skipped),
    ]);
  });
