import { command, type JsonOption, print } from "../command.ts";

const NEXT_STEPS = [
  "mine lambada lambada/novels --limit 2000 --out train.jsonl",
  "prepare lambada lambada/lambada_development_plain_text.txt --out valid.jsonl",
  "train lambada/default --train train.jsonl --valid valid.jsonl --out run --set epochs=1",
];

export const sample = command(
  "sample",
  "write small, model-written corpora to train on",
  "sample --out sample",
)
  .requiredOption("--out <folder>", "a new or empty folder")
  .action(async ({ out, ...options }: JsonOption & { out: string }) => {
    const { writeFolder } = await import("@referent/common/node");
    const { sampleFiles } = await import("@referent/sample");
    const files = sampleFiles();
    await writeFolder(out, files);
    print(options, { files: files.size, out }, [
      `Wrote ${files.size} files in the formats of LAMBADA, CBT and GUM to ${out}`,
      "To train a reader, run these in that folder:",
      ...NEXT_STEPS.map((step) => `  referent ${step}`),
    ]);
  });
