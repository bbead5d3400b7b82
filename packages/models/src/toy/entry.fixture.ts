// A whole task in one file, for tests: it points at the word of a sentence that is most like a name.
// Its predictions have no `gold` or `correct`, like those of a task that scores whole documents.
import { counted, percent } from "@referent/common";
import type { SentenceExample } from "@referent/corpus";
import {
  gather,
  leaf,
  offsetsOf,
  type ParameterStore,
  range,
  read,
  type Tape,
  withTape,
} from "@referent/engine";
import { z } from "zod";
import { chunks } from "../batching.ts";
import type { TaskEntry } from "../entry.ts";
import { pointerLoss, type Scores } from "../pointer-loss.ts";
import { type Network, PREDICTION_FORMAT_VERSION, type PredictionRecord, share, type Task } from "../task.ts";
import { trainingConfigSchema } from "../training-config.ts";
import { idsOf, UNKNOWN, type Vocabularies } from "../vocabulary.ts";

const schema = z.strictObject({ task: z.literal("toy"), ...trainingConfigSchema.shape });

type ToyConfig = z.infer<typeof schema>;

interface ToyPrediction extends PredictionRecord {
  /** Whether the token that it points at is part of a name. */
  hit: boolean;
}

interface ToyScores {
  examples: number;
  hitRate: number;
}

function build(
  store: ParameterStore,
  _: ToyConfig,
  { words }: Vocabularies,
): Network<SentenceExample, SentenceExample[], ToyPrediction> {
  const weights = store.add({
    name: "words",
    rows: words.length,
    cols: 1,
    initialise: (rows) => new Float32Array(rows),
  });
  const idOf = idsOf(words);
  const scoresOf = (tape: Tape, batch: SentenceExample[]): Scores => ({
    scores: gather(leaf(tape, weights), Int32Array.from(batch.flatMap(({ tokens }) => tokens.map(idOf)))),
    offsets: offsetsOf(batch.map(({ tokens }) => tokens.length)),
  });
  return {
    loss: (tape, batch) =>
      pointerLoss(
        scoresOf(tape, batch),
        batch.map(({ people = [] }) => people),
      ),
    predict: (backend, examples) =>
      examples.map((example) => {
        const scores = withTape(backend, "infer", (tape) => read(scoresOf(tape, [example]).scores));
        const hit = example.people?.includes(scores.indexOf(Math.max(...scores))) ?? false;
        return { formatVersion: PREDICTION_FORMAT_VERSION, id: example.id, hit };
      }),
  };
}

const task: Task<ToyConfig, SentenceExample, SentenceExample[], ToyPrediction, ToyScores> = {
  async pack(examples, config) {
    const kept: SentenceExample[] = [];
    for await (const example of examples) if (example.people?.length) kept.push(example);
    const batch = (indices: Int32Array): SentenceExample[] => Array.from(indices, (i) => kept[i]);
    return {
      size: kept.length,
      vocabularies: { words: [UNKNOWN, ...new Set(kept.flatMap(({ tokens }) => tokens))] },
      epoch: (random) => chunks(random.shuffle(range(0, kept.length)), config.batchSize),
      tokens: (indices) => batch(indices).flatMap(({ tokens }) => tokens).length,
      batch,
    };
  },
  build,
  score: (predictions) => ({ examples: predictions.length, hitRate: share(predictions, ({ hit }) => hit) }),
  headline: ({ hitRate }) => hitRate,
};

export const toy = {
  name: "toy",
  schema,
  presets: { "toy/default": { task: "toy", epochs: 2, batchSize: 4, learningRate: 0.1 } },
  vocabularies: () => ["words"],
  examples: "sentence",
  task,
  metrics: [{ name: "hit rate", key: "hitRate" }],
  describe: ({ examples, hitRate }) => [`Hit rate ${percent(hitRate)} on ${counted(examples, "sentence")}`],
} satisfies TaskEntry<ToyConfig, ToyScores>;

/** Model-written examples for it, four to a document. Each names one person. */
export function toyExamples(size: number): SentenceExample[] {
  return Array.from({ length: size }, (_, i) => {
    const name = ["Ann", "Omar", "Mei"][i % 3];
    const tokens = i % 2 === 0 ? ["we", "met", name, "today"] : ["then", name, "left"];
    const document = `story-${Math.floor(i / 4)}`;
    return {
      formatVersion: 1,
      kind: "sentence",
      id: `${i}`,
      document,
      tokens,
      people: [tokens.indexOf(name)],
    };
  });
}
