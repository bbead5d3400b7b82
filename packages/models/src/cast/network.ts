// An option's features are summed, with those of its choice, into one hidden layer. The options then compete.
import type { Random } from "@referent/common";
import {
  add,
  type Backend,
  elu,
  gather,
  leaf,
  linear,
  lookup,
  normal,
  offsetsOf,
  type ParameterStore,
  segmentSum,
  type Tape,
} from "@referent/engine";
import { softmax } from "../chances.ts";
import { joinIds } from "../packed.ts";
import type { Scores } from "../pointer-loss.ts";
import { drop } from "../sentence/encoder.ts";
import type { CastConfig } from "./config.ts";
import type { Encoded } from "./features.ts";

export interface Chooser {
  /** For a batch of choices, in training. */
  score(tape: Tape, choices: Encoded[], noise?: Random): Scores;
  /** The same as chances, for one choice. Each hangs on the last, and is too small to be worth a call to a back end. */
  reader(backend: Backend): (choice: Encoded) => Float32Array;
}

export function createChooser(store: ParameterStore, config: CastConfig, features: number): Chooser {
  const { width } = config;
  const embeddings = store.add({ name: "features", rows: features, cols: width, initialise: normal(0.03) });
  const output = store.add({ name: "output", rows: width, cols: 1, initialise: normal(0.3) });

  return {
    score(tape, choices, noise) {
      function embed(bags: number[][]) {
        // Id 0 is the unknown feature, so this hides a feature and teaches what to make of an unknown one.
        const ids = joinIds(bags).map((id) => (noise && noise.next() < config.featureDropout ? 0 : id));
        return segmentSum(lookup(tape, embeddings, ids), offsetsOf(bags.map(({ length }) => length)));
      }
      const owners = joinIds(choices.map(({ options }, i) => options.map(() => i)));
      const shared = gather(embed(choices.map((choice) => choice.shared)), owners);
      const hidden = elu(add(embed(choices.flatMap(({ options }) => options)), shared)); // options × width
      return {
        scores: linear(drop(hidden, config.dropout, noise), leaf(tape, output)),
        offsets: offsetsOf(choices.map(({ options }) => options.length)),
      };
    },

    reader(backend) {
      const [table, weights] = [backend.read(embeddings.tensor), backend.read(output.tensor)];
      const [base, hidden] = [new Float32Array(width), new Float32Array(width)];
      function addRows(sum: Float32Array, ids: number[]): void {
        // Four rows at a time, which saves most of the stores.
        let next = 0;
        for (; next + 4 <= ids.length; next += 4) {
          const a = ids[next] * width;
          const b = ids[next + 1] * width;
          const c = ids[next + 2] * width;
          const d = ids[next + 3] * width;
          for (let i = 0; i < width; i++) sum[i] += table[a + i] + table[b + i] + table[c + i] + table[d + i];
        }
        for (; next < ids.length; next++)
          for (let i = 0, row = ids[next] * width; i < width; i++) sum[i] += table[row + i];
      }
      return ({ shared, options }) => {
        addRows(base.fill(0), shared);
        const scores = new Float32Array(options.length);
        options.forEach((ids, option) => {
          hidden.set(base);
          addRows(hidden, ids);
          let score = 0;
          for (let i = 0; i < width; i++)
            score += weights[i] * (hidden[i] > 0 ? hidden[i] : Math.exp(hidden[i]) - 1);
          scores[option] = score;
        });
        return softmax(scores);
      };
    },
  };
}
