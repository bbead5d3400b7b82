// Of all the mentions before an anaphor, only those with the best rough scores are scored in full.
import { gather, read, type Value } from "@referent/engine";
import { joinIds } from "../packed.ts";
import type { Scores } from "../pointer-loss.ts";

/** A mention and those that it may refer to, nearest first. All are indices into one list of mentions. */
export interface Choice {
  anaphor: number;
  antecedents: Int32Array;
}

export interface Shortlist {
  choices: Choice[];
  /** [pairs, 1], in the order of the choices' antecedents. */
  rough: Value;
}

/** Keeps the `count` best scores, if they are within `margin` of the best. */
export interface Cut {
  count: number;
  margin: number;
}

/** The least score that makes the cut. Few pass the running bar, so this is several times faster than sorting. */
function barOf(scores: ArrayLike<number>, { count, margin }: Cut): number {
  const best = new Array<number>(count).fill(Number.NEGATIVE_INFINITY);
  for (let k = 0, bar = best[0]; k < scores.length; k++) {
    const score = scores[k];
    if (!(score > bar)) continue;
    let place = 0;
    for (; place + 1 < count && best[place + 1] < score; place++) best[place] = best[place + 1];
    best[place] = score;
    bar = Math.max(best[0], best[count - 1] - margin);
  }
  return Math.max(best[0], best[count - 1] - margin);
}

/** The places of the scores that make a cut, in their first order. */
export function placesInCut(scores: ArrayLike<number>, cut: Cut): number[] {
  const least = Math.max(barOf(scores, cut), -Number.MAX_VALUE);
  const places: number[] = [];
  for (let k = 0; k < scores.length && places.length < cut.count; k++)
    if (!(scores[k] < least)) places.push(k);
  return places;
}

/** For training: the `count` best of each choice, whose scores keep their gradients. */
export function shortlistOf(all: Choice[], { scores, offsets }: Scores, count: number): Shortlist {
  const [values, cut] = [read(scores), { count, margin: Number.POSITIVE_INFINITY }];
  const places = all.map((_, s) => placesInCut(values.subarray(offsets[s], offsets[s + 1]), cut));
  return {
    choices: all.map(({ anaphor, antecedents }, s) => ({
      anaphor,
      antecedents: Int32Array.from(places[s], (k) => antecedents[k]),
    })),
    rough: gather(scores, joinIds(places.map((own, s) => own.map((k) => offsets[s] + k)))),
  };
}
