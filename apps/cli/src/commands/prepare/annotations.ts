import { counted, describeSkips, type Skips } from "@referent/common";
import { refuseExisting } from "@referent/common/node";
import type { Setting } from "@referent/corpus";
import type { AnnotationOptions } from "@referent/corpus/node";
import { Option } from "commander";
import { chosenParser } from "../../built-in-parser.ts";
import { command, print } from "../../command.ts";
import { type AnaphoraOutput, purposeOption, writeAnaphora } from "../../write-anaphora.ts";
import { writeExamples } from "../../write-examples.ts";

interface Options extends AnaphoraOutput {
  for: AnnotationOptions["for"] | "anaphors";
  candidates: Setting;
}

export const prepareAnnotations = command(
  "annotations",
  "your own annotations, from brat, Label Studio or JSON Lines",
  "prepare annotations brat/my-project --for coreference --out documents.jsonl",
  "prepare annotations export.json --for speakers --out documents.jsonl",
  "prepare annotations texts.jsonl --for anaphors --out anaphors.jsonl",
)
  .argument(
    "<path...>",
    "brat's .ann and .txt, Label Studio's .json or .jsonl, as files, folders or archives",
  )
  .addOption(
    new Option("--for <task>", "what was annotated")
      .choices(["coreference", "speakers", "anaphors"])
      .makeOptionMandatory(),
  )
  .requiredOption("--out <file>", "the examples to write, as JSON Lines (gzipped if it ends in .gz)")
  .addOption(
    new Option(
      "--candidates <setting>",
      "for anaphors: from the text before each, or from the antecedent's sentences",
    )
      .choices(["window", "oracle"])
      .default("window"),
  )
  .addOption(purposeOption("test"))
  .action(async (paths: string[], options: Options) => {
    const { out, for: task } = options;
    refuseExisting(out);
    const { prepareAnnotatedDocuments, readAnnotatedAnaphors, withParsedTrees } = await import(
      "@referent/corpus/node"
    );
    const { parse } = await chosenParser({});
    const skipped: Skips = {};
    if (task === "anaphors") {
      const reading = { setting: options.candidates, skipped };
      const trees = await withParsedTrees(readAnnotatedAnaphors, paths, reading, parse);
      return writeAnaphora(paths, readAnnotatedAnaphors(paths, { ...reading, trees }), skipped, options);
    }
    const examples = await writeExamples(
      out,
      prepareAnnotatedDocuments(paths, { for: task, parse, skipped }),
    );
    print(options, { examples, out, skipped }, [
      `Wrote ${counted(examples, "document")} to ${out}`,
      ...describeSkips(skipped),
    ]);
  });
