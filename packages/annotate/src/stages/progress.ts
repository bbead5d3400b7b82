// Turns how far each stage has got into the share of the whole time that has gone.
import type { Stage } from "./stage.ts";

/** What a cost of 1 takes for each token on a usual processor, until a steady stage has shown this one's pace. */
const USUAL_MILLISECONDS = 0.08;
/** A stage's own pace counts as much as its stated cost once this much of it is done. */
const TELLING = 0.01;

/** Call the result as each stage starts. That gives the whole's fraction, from the stage's own. */
export function progressMeter(
  stages: readonly Pick<Stage, "cost" | "varies">[],
  tokens: number,
  now: () => number = () => performance.now(),
): (stage: Pick<Stage, "cost" | "varies">) => (done: number) => number {
  const steady = { cost: 0, time: 0 };
  let left = stages.reduce((sum, { cost = 1 }) => sum + cost, 0);
  let spent = 0;
  let last: { cost: number; varies?: boolean; started: number } | undefined;
  return ({ cost = 1, varies }) => {
    if (last && !last.varies) {
      steady.cost += last.cost;
      steady.time += now() - last.started;
    }
    spent += last?.cost ?? 0;
    left -= cost;
    const current = { cost, varies, started: now() };
    last = current;
    const unit = steady.time / steady.cost || USUAL_MILLISECONDS * tokens || 1;
    // Its pace is taken from its first report on, since a model is loaded before that.
    let first: { done: number; time: number } | undefined;
    return (done) => {
      if (varies && done > 0) first ??= { done, time: now() };
      if (first && done > first.done) {
        const seen = done - first.done;
        current.cost = (cost * TELLING + (now() - first.time) / unit) / (TELLING + seen);
      }
      return (spent + done * current.cost) / (spent + current.cost + left || 1);
    };
  };
}
