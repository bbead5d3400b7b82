import { existsSync } from "node:fs";
import { basename } from "node:path";
import { distinct, validate } from "@referent/common";
import type { AnaphoraExample, ClozeExample } from "@referent/corpus";
import { readAnaphoraExamples, readClozeExamples } from "@referent/corpus/node";
import { type Prediction, pair } from "@referent/stats";
import { readPredictions } from "@referent/stats/node";
import { counted, splitLabel, variantLabel } from "../cells.ts";
import { bestVariant, type Replicate, splitsOf } from "../estimate.ts";
import { type Experiment, entryIn, reportingOf } from "../experiment.ts";
import type { Gallery } from "../model.ts";
import { baselineOf, firstReplicates, replicatesOfPair } from "../pairs.ts";
import { answerOf, type Shown, shownSchema } from "./passages.ts";

type Example = ClozeExample | AnaphoraExample;

interface Difference {
  examples: string;
  /** The baseline's, then the other's. */
  predictions: (Prediction & { file?: string })[];
}

/** The kinds of example whose passages can be shown. */
const READERS = new Map<string, (file: string) => AsyncIterable<Example>>([
  ["cloze", readClozeExamples],
  ["anaphora", readAnaphoraExamples],
]);

async function differences([ours, theirs]: [Replicate, Replicate]): Promise<Difference[]> {
  const found: Difference[] = [];
  for (const [fold, { examples, predictions = "" }] of ours.evaluations.entries()) {
    const baseline = await readPredictions(theirs.evaluations[fold].predictions ?? "");
    const paired = pair(baseline, await readPredictions(predictions)).predictions;
    for (const [i, one] of baseline.predictions.entries()) {
      if (one.correct === paired[i].correct) continue;
      found.push({
        examples,
        predictions: [
          { ...one, file: baseline.file },
          { ...paired[i], file: predictions },
        ],
      });
    }
  }
  return found;
}

/** An example whose answer is not the prediction's comes from a file that has changed since. */
async function examplesOf(
  chosen: Difference[],
  read: (file: string) => AsyncIterable<Example>,
): Promise<Map<Difference, Example>> {
  const found = new Map<Difference, Example>();
  for (const file of distinct(chosen.map(({ examples }) => examples)).filter(existsSync)) {
    const wanted = new Map(
      chosen.filter(({ examples }) => examples === file).map((one) => [one.predictions[0].id, one]),
    );
    for await (const example of read(file)) {
      const difference = wanted.get(example.id);
      const gold = example.kind === "cloze" ? example.answer : example.antecedents.join(" | ");
      if (difference?.predictions[0].gold === gold) found.set(difference, example);
    }
  }
  return found;
}

const shownOf = ({ record, file, line }: Difference["predictions"][number]): Shown =>
  validate(shownSchema, record, {
    code: "PREDICTION_INVALID",
    file,
    line,
    remedy: "Write the file again with `referent evaluate --predictions`.",
  });

/** Up to `limit` examples that only the baseline, or only the best other variant, gets right. */
export async function disagreementGalleries(experiment: Experiment, limit: number): Promise<Gallery[]> {
  const baseline = baselineOf(experiment);
  const [split] = splitsOf(experiment);
  const pairedWith = (variant: string): Replicate[][] =>
    replicatesOfPair(experiment, [variant, baseline], split);
  const others = distinct(experiment.runs.map(({ variant }) => variant)).filter(
    (one) => one !== baseline && pairedWith(one).length > 0,
  );
  const rival = bestVariant(experiment, others);
  const { rightOrWrong, passageNote } = reportingOf(experiment);
  if (rival === undefined || limit === 0 || !rightOrWrong) return [];
  const replicates = firstReplicates(pairedWith(rival));
  const all = await differences(replicates);
  const [lost, won] = [0, 1].map((side) => all.filter(({ predictions }) => predictions[side].correct));
  const chosen = all.flatMap((_, i) => [won[i] ?? [], lost[i] ?? []].flat()).slice(0, limit);
  const read = READERS.get(entryIn(experiment)?.examples ?? "");
  const examples = read ? await examplesOf(chosen, read) : new Map<Difference, Example>();
  const gone = distinct(
    chosen.filter((one) => read && !examples.has(one)).map((one) => basename(one.examples)),
  );
  const names = [baseline, rival].map(variantLabel);
  const tally = `${splitLabel(split)}, seed ${replicates[0].seed}. Only ${names[1]} is right on ${counted(won.length, "example")}, and only ${names[0]} on ${lost.length.toLocaleString("en")}.`;
  return [
    {
      type: "gallery",
      title: `Where ${names.join(" and ")} disagree`,
      examples: chosen.map((one) => {
        const both = one.predictions.map(shownOf);
        const answers = both.map((shown, i) => answerOf(names[i], shown, both, examples.get(one)));
        return { id: one.predictions[0].id, gold: both[0].gold, answers };
      }),
      notes: [
        tally,
        ...(all.length > chosen.length
          ? [`These are the first ${chosen.length}, taken from each kind in turn.`]
          : []),
        ...(examples.size > 0 && passageNote ? [passageNote] : []),
        ...gone.map((file) => `Passages are missing, because ${file} has moved or changed.`),
      ],
    },
  ];
}
