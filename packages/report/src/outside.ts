// Other systems' predictions, set beside the runs that were scored on the same examples.
import { ReferentError } from "@referent/common";
import { pair, type System } from "@referent/stats";
import { systemNames } from "@referent/stats/node";
import { replicatesOf, splitsOf, variantsOf } from "./estimate.ts";
import { type Experiment, entryIn } from "./experiment.ts";
import { readAnyPredictions, scoresOf } from "./predictions-file.ts";

/** Why the two are not predictions for the same examples, if they are not. */
function mismatch(ours: System, theirs: System): ReferentError | undefined {
  try {
    pair(ours, theirs);
    return undefined;
  } catch (error) {
    if (error instanceof ReferentError && error.code !== "PREDICTIONS_REPEATED_ID") return error;
    throw error;
  }
}

/** Adds a system to each split whose examples it answers, and gives why it fits each of the others not. */
async function join(experiment: Experiment, theirs: System): Promise<(ReferentError | undefined)[]> {
  const entry = entryIn(experiment);
  const outcomes: (ReferentError | undefined)[] = [];
  const variant = variantsOf(experiment).includes(theirs.name) ? `${theirs.name} (outside)` : theirs.name;
  for (const split of splitsOf(experiment)) {
    const own = variantsOf(experiment)
      .flatMap((name) => replicatesOf(experiment, name, split))
      .find(({ evaluations }) => evaluations.length === 1 && evaluations[0].predictions)?.evaluations[0];
    if (!own?.predictions || !entry) continue;
    outcomes.push(mismatch(await readAnyPredictions(own.predictions), theirs));
    if (outcomes.at(-1)) continue;
    const scores = scoresOf(theirs, entry, experiment.metrics);
    const joined = { variant, split, scores, examples: own.examples, predictions: theirs.file };
    experiment.outside = [...(experiment.outside ?? []), joined];
  }
  return outcomes;
}

export async function addOutside(experiments: Experiment[], files: string[]): Promise<void> {
  for (const [i, name] of systemNames(files).entries()) {
    const theirs = { ...(await readAnyPredictions(files[i])), name };
    const outcomes: (ReferentError | undefined)[] = [];
    for (const experiment of experiments) outcomes.push(...(await join(experiment, theirs)));
    if (outcomes.includes(undefined)) continue;
    throw new ReferentError({
      code: "REPORT_NO_MATCH",
      file: files[i],
      cause: `no run here has predictions for the same examples${outcomes[0] ? `: ${outcomes[0].fault.cause}` : ""}`,
      remedy:
        "Evaluate a run on them, as in `referent evaluate RUN test.jsonl --predictions RUN/test.predictions.jsonl`.",
    });
  }
}
