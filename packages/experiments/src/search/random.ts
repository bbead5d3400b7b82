import type { Random } from "@referent/common";
import type { Dimension, ParameterValue } from "@referent/report/node";
import { axisOf, type Sampler } from "./space.ts";

function draw(dimension: Dimension, random: Random): ParameterValue {
  return dimension.type === "choice"
    ? dimension.values[random.below(dimension.values.length)]
    : axisOf(dimension).valueAt(random.next());
}

/** Random search: every key is drawn on its own, whatever earlier trials found. */
export const randomSampler: Sampler = (space, _trials, random) =>
  Object.fromEntries(Object.entries(space).map(([key, dimension]) => [key, draw(dimension, random)]));
