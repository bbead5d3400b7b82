/** Work that stops every few milliseconds so that a caller can pause or abort. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Awaited between steps, with the fraction of the work that is done. It may throw, to stop the work. */
export type Wait = (done?: number) => Promise<void>;

/** Does the work, and waits after each of its steps. Work that knows how far it has got is given a way to say so. */
export async function finishWith<Result>(
  work: Steps<Result> | ((onProgress: (done: number) => void) => Steps<Result>),
  wait: Wait,
): Promise<Result> {
  let done = 0;
  const onProgress = (fraction: number): void => {
    done = fraction;
  };
  const steps = typeof work === "function" ? work(onProgress) : work;
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await wait(done);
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
