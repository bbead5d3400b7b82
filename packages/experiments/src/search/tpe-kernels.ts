import type { Random } from "@referent/common";
import type { Dimension, ParameterValue } from "@referent/report/node";
import { normalTail } from "@referent/stats";
import { type Axis, axisOf, type Choice } from "./space.ts";

/** A distribution over one key's values. */
export interface Kernel {
  draw(random: Random): ParameterValue;
  /** A density for real values, and a probability for integers and choices. */
  likelihood(value: ParameterValue): number;
}

/** A normal distribution along the axis, cut off at its ends. */
function rangeKernel(axis: Axis, centre: number, width: number): Kernel {
  const between = (from: number, to: number): number =>
    normalTail((from - centre) / width) - normalTail((to - centre) / width);
  const inside = between(0, 1);
  return {
    draw(random) {
      for (;;) {
        const position = centre + width * random.normal();
        if (position >= 0 && position <= 1) return axis.valueAt(position);
      }
    },
    likelihood(value) {
      const [from, to] = axis.cellOf(value as number);
      if (from < to) return Math.max(0, between(from, to)) / inside;
      return Math.exp(-(((from - centre) / width) ** 2) / 2) / (Math.sqrt(2 * Math.PI) * width * inside);
    },
  };
}

/** Keeps `seen`, except that with probability `change` it picks any value. */
function choiceKernel({ values }: Choice, seen: ParameterValue, change: number): Kernel {
  return {
    draw: (random) => (random.next() < change ? values[random.below(values.length)] : seen),
    likelihood: (value) => change / values.length + (value === seen ? 1 - change : 0),
  };
}

/** Nearly flat, so that no value is ever ruled out. */
export function priorKernel(dimension: Dimension): Kernel {
  return dimension.type === "choice"
    ? choiceKernel(dimension, null, 1)
    : rangeKernel(axisOf(dimension), 0.5, 1);
}

/**
 * A kernel around a trial's value; `width` is a share of the range.
 * A value that the space no longer allows, as after narrowing a study, says nothing about this key.
 */
export function kernelAround(dimension: Dimension, value: ParameterValue | undefined, width: number): Kernel {
  if (dimension.type === "choice") {
    if (value !== undefined && dimension.values.includes(value)) {
      return choiceKernel(dimension, value, Math.min(1, 3 * width));
    }
  } else if (typeof value === "number" && value >= dimension.low && value <= dimension.high) {
    const axis = axisOf(dimension);
    const [from, to] = axis.cellOf(value);
    // Wide enough to reach the next integer.
    return rangeKernel(axis, axis.positionOf(value), Math.max(width, (to - from) / 2));
  }
  return priorKernel(dimension);
}
