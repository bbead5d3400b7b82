import { type Random, seeded } from "@referent/common";
import { type ParameterStore, range } from "@referent/engine";
import {
  createRanker,
  createReader,
  type RankerInput,
  type ReaderInput,
  rankerConfigSchema,
  rankerLoss,
  readerConfigSchema,
  readerLoss,
  type Sequence,
  tokensOf,
} from "@referent/models/networks";
import { findEncoderWorkload } from "./encoder-workload.ts";
import type { Workload } from "./measure.ts";

// The shapes of tooling/peer/bench.py, on the networks and losses that training uses.

const BATCH = 64;
const WORDS = 30_000;

const draw = (random: Random, limit: number, length: number): Int32Array =>
  new Int32Array(length).map(() => random.below(limit));

/** With L¹, every twentieth token is one of five names, about as in fiction. */
function reader(store: ParameterStore, tokens: number, entityLoss: "none" | "repeat"): Workload {
  const random = seeded("reader workload");
  const config = readerConfigSchema.parse({ task: "reader", dim: 64, dropout: 0.2, entityLoss });
  const features = Array.from({ length: 5 }, (_, f) => ({ name: String(f), rows: 50, cols: 16 }));
  const network = createReader(store, config, { words: WORDS, features, scalars: 6 });
  const inputs = Array.from({ length: BATCH }, (): ReaderInput => {
    const words = draw(random, WORDS, tokens);
    const choices = [...range(0, tokens)];
    const persons = entityLoss === "none" ? [] : choices.filter((i) => i % 20 === 10);
    for (const i of persons) words[i] = random.below(5);
    const scalars = new Float32Array(6 * tokens).map(random.next);
    return {
      words,
      ids: words,
      features: features.map(() => draw(random, 50, tokens)),
      scalars,
      blank: null,
      choices,
      persons,
    };
  });
  const batch = { inputs, answers: inputs.map(({ words }) => words[3]) };
  return {
    examples: BATCH,
    tokens: BATCH * tokens,
    loss: (tape, noise) => readerLoss(tape, network, batch, noise),
  };
}

function ranker(store: ParameterStore): Workload {
  const random = seeded("ranker workload");
  const network = createRanker(store, rankerConfigSchema.parse({ task: "ranker", l2: 0 }), {
    words: WORDS,
    tags: 84,
  });
  let key = 0;
  const sequence = (length: number): Sequence => ({
    words: draw(random, WORDS, length),
    tag: random.below(84),
    key: key++,
  });
  const inputs = Array.from({ length: BATCH }, (): RankerInput => {
    const sentence = sequence(25);
    const candidates = Array.from(range(2, 26), sequence);
    return { sentence, head: sentence.words[5], context: sentence.words.subarray(4, 7), candidates };
  });
  const batch = {
    inputs,
    positive: inputs.map(({ candidates }) => candidates.map((_, i) => i === 10 || i === 11)),
  };
  return {
    examples: BATCH,
    tokens: inputs.reduce((sum, input) => sum + tokensOf(input), 0),
    loss: (tape, noise) => rankerLoss(tape, network, store.all, batch, noise.bits()),
  };
}

export const PEER_WORKLOADS = ["reader-80", "reader-450", "ranker"];

/** `ranker`, an encoder's, `reader-N` for passages of N tokens, or `reader-N-l1` with the repeat loss. */
export function findWorkload(name: string): ((store: ParameterStore) => Workload) | undefined {
  if (name === "ranker") return ranker;
  if (name.startsWith("encoder-")) return findEncoderWorkload(name);
  const [, tokens, l1] = /^reader-(\d{1,4})(-l1)?$/.exec(name) ?? [];
  return Number(tokens) > 3 ? (store) => reader(store, Number(tokens), l1 ? "repeat" : "none") : undefined;
}
