import { type Random, seeded } from "@referent/common";
import { flattenTree, parsePennTrees, type SentenceExample } from "@referent/corpus";
import {
  type Backend,
  createAdam,
  freshWeights,
  gradientsOf,
  type Parameter,
  type ParameterStore,
  parameterStore,
  withTape,
} from "@referent/engine";
import type { Tree } from "@referent/text";
import type { Network, Prediction, TrainingSet } from "../task.ts";

/** Small enough for the reference back end. */
export const TINY = {
  wordDim: 8,
  affixDim: 4,
  shapeDim: 4,
  affixBuckets: 50,
  lstmUnits: 8,
  layers: 1,
  dropout: 0,
  wordDropout: 0.1,
  minTagCount: 1,
  batchSize: 4,
  maxLength: 12,
};

const NAMES = ["Ann", "Omar"];

export function exampleOf(
  text: string,
  id = "1",
): Required<Omit<SentenceExample, "document" | "silverTree">> {
  const tree = parsePennTrees(text)[0] as Tree;
  const people = [...tree.tokens.keys()].filter((i) => NAMES.includes(tree.tokens[i]));
  return { formatVersion: 1, kind: "sentence", id, tokens: tree.tokens, people, ...flattenTree(tree) };
}

/** `saw` and `duck` are nouns and verbs, so their tags take context. */
function toyTree(random: Random): string {
  const pick = (...choices: string[]): string => choices[random.below(choices.length)];
  const noun = (): string =>
    pick(
      `(NP (NNP ${pick(...NAMES, "Rome")}))`,
      `(NP (DT ${pick("the", "a")}) (NN ${pick("saw", "duck", "cat")}))`,
    );
  const verb = (): string => `(VBD ${pick("saw", "fed")}) ${noun()}`;
  const rest = pick(verb(), `${verb()} (SBAR-TMP (IN as) (S ${noun()} (VP (VBD left))))`);
  return pick(`(S ${noun()} (VP ${rest}) (. .))`, `(S (VP (VB duck) ${noun()}))`);
}

export function toyTreebank(name: string, size: number): SentenceExample[] {
  const random = seeded(name);
  return Array.from({ length: size }, (_, i) => exampleOf(toyTree(random), `${name}:${i}`));
}

export async function* streamOf<T>(items: T[]): AsyncGenerator<T> {
  yield* items;
}

/** Builds a network, and trains it for some epochs. */
export function fit<Batch, N extends Network<SentenceExample, Batch, Prediction>>(
  backend: Backend,
  set: TrainingSet<Batch>,
  epochs: number,
  build: (store: ParameterStore) => N,
): { network: N; parameters: Parameter[] } {
  const store = parameterStore(backend, freshWeights(1));
  const network = build(store);
  const adam = createAdam(backend, store.all);
  const random = seeded("fit");
  const batches = Array.from({ length: epochs }, () => set.epoch(random)).flat();
  for (const [i, indices] of batches.entries()) {
    const settings = { rate: 0.04 * (1 - i / batches.length), beta1: 0.9, clip: 5, step: i + 1 };
    withTape(backend, "train", (tape) =>
      adam.update(gradientsOf(network.loss(tape, set.batch(indices), random)), settings),
    );
  }
  return { network, parameters: store.all };
}

export const ODD_SENTENCES = [
  [],
  ["😀"],
  ["猫", "が", "寝た", "。"],
  ["constructor", "__proto__", "-LRB-", "well-worn", "-"],
  Array.from({ length: 2000 }, (_, i) => ["Ann", "fed", "the", "cat", ","][i % 5]),
];
