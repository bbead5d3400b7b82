/** Work that stops every few milliseconds so that a caller can pause or abort. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Awaited between steps. It may throw, to stop the work. */
export type Wait = () => Promise<void>;

/** Does the work, and waits after each of its steps. */
export async function finishWith<Result>(steps: Steps<Result>, wait: Wait): Promise<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await wait();
  }
}

const ITEMS_A_STEP = 200;

/** `flatMap`, for a list that may be long. */
export function* flatMapInSteps<Item, Out>(items: Iterable<Item>, map: (item: Item) => Out[]): Steps<Out[]> {
  const results: Out[] = [];
  let count = 0;
  for (const item of items) {
    for (const result of map(item)) results.push(result);
    if (++count % ITEMS_A_STEP === 0) yield;
  }
  return results;
}
