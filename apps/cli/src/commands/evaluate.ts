import type { EvaluateOptions } from "referent/node";
import { withBackendOptions } from "../backend-options.ts";
import { command, type JsonOption, notice, print } from "../command.ts";
import { described } from "../format.ts";

export const evaluate = withBackendOptions(
  command(
    "evaluate",
    "score a model on examples",
    "evaluate runs/default valid.jsonl --predictions default.jsonl",
  )
    .argument("<model>", "a run folder, a model folder or a pretrained name")
    .argument("<examples>", "a file from `prepare` or `mine`")
    .option("--predictions <file>", "write each example's prediction here, for `compare`")
    .option("--linker <models...>", "the coreference model to link with, or several as in `train`")
    .option("--conllu <file>", "write a coreference model's entities here as CoNLL-U, for other scorers")
    .option("--conllu-key <file>", "write the right entities here, on the same tokens"),
).action(async (model: string, examples: string, options: JsonOption & Partial<EvaluateOptions>) => {
  const referent = await import("referent/node");
  const { scores, description } = await referent.evaluateModel({
    ...options,
    model,
    examples,
    onNotice: notice,
  });
  print(options, scores, described(description));
});
