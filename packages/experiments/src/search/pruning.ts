import type { Trial } from "@referent/report/node";
import { z } from "zod";

export const pruningSchema = z.strictObject({
  /** Nothing is pruned until this many trials have finished. */
  after: z.int().positive().default(3),
  /** Validations at which no trial is pruned yet. */
  grace: z.int().nonnegative().default(1),
  /** A trial must keep up with this quantile of the finished ones. */
  quantile: z.number().min(0).max(1).default(0.5),
});

export type Pruning = z.infer<typeof pruningSchema>;

/**
 * The median stopping rule: for each validation in turn, the best score that a typical finished trial had by then.
 * Between two trials it takes the lower, which gives a new one the benefit of the doubt.
 */
export function hurdlesOf(trials: readonly Trial[], { after, grace, quantile }: Pruning): number[] {
  const curves = trials.filter(({ status }) => status === "finished").map(({ curve }) => curve);
  if (curves.length < after) return [];
  return Array.from({ length: Math.max(...curves.map(({ length }) => length)) }, (_, i) => {
    if (i < grace) return 0;
    const reached = curves.map((curve) => Math.max(0, ...curve.slice(0, i + 1))).sort((a, b) => a - b);
    return reached[Math.floor(quantile * (reached.length - 1))];
  });
}
