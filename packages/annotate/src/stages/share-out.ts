// A stage whose work falls into parts lets other threads take some. The parts never depend on how many threads
// there are, so the answers do not either.
import type { Annotated, Job, LayerName, Pause, StageContext, Underway } from "./stage.ts";

export interface Division<Input, Output, Layer> {
  /** Each part's input is made when a thread takes it, so that few exist at once. */
  parts: (() => Input)[];
  /** Is given each part's output in order, which is then let go. */
  add(output: Output, part: number): void;
  joined(): Layer;
}

/** The `add` and `joined` of a layer that is a list. `place` gives what a part's output adds to it. */
export function listing<Output, Item>(
  place: (output: Output, part: number) => Item[],
): Pick<Division<never, Output, Item[]>, "add" | "joined"> {
  const lists: Item[][] = [];
  return { add: (output, part) => void lists.push(place(output, part)), joined: () => lists.flat() };
}

/** Other threads start at once, and this one joins them in `finish`. */
function shareOut<Input, Output, Layer>(
  job: Job<Input, Output>,
  { parts, add, joined }: Division<Input, Output, Layer>,
  tokens: number,
  context: StageContext,
): Underway<Layer> {
  const elsewhere = new Map<number, Promise<unknown>>();
  const waiting = new Map<number, Output>();
  let [next, added] = [0, 0];
  const doneWith = (fraction: number): number => (added + waiting.size + fraction) / parts.length;

  function addWaiting(): void {
    for (; waiting.has(added); waiting.delete(added++)) add(waiting.get(added) as Output, added);
  }

  async function doHere(i: number, pause: Pause): Promise<void> {
    const own: Pause = (fraction = 0) => pause(doneWith(fraction));
    waiting.set(i, await job.run(parts[i](), { ...context, pause: own }));
    addWaiting();
    await own();
  }

  if (parts.length > 1) {
    context.crew?.recruit(job, tokens, async (run) => {
      while (next < parts.length) {
        const i = next++;
        const doing = run(parts[i]()).then((output) => void waiting.set(i, output));
        // Whatever went wrong there, the part is done again here, where an error reaches the caller.
        elsewhere.set(i, Promise.allSettled([doing]));
        await doing;
      }
    });
  }

  return {
    async finish(pause) {
      while (next < parts.length) await doHere(next++, pause);
      for (const [i, doing] of elsewhere) {
        await doing;
        if (i >= added && !waiting.has(i)) await doHere(i, pause);
      }
      addWaiting();
      return joined();
    },
    stop() {
      next = parts.length;
    },
  };
}

/** The `run` and `begin` of a stage that `divide`s its work. */
export function shared<Needs extends LayerName, Input, Output, Layer>(
  job: Job<Input, Output>,
  divide: (document: Annotated<Needs>, context: StageContext) => Promise<Division<Input, Output, Layer>>,
) {
  const begin = async (document: Annotated<Needs>, context: StageContext): Promise<Underway<Layer>> =>
    shareOut(job, await divide(document, context), document.tokens.length, context);
  async function run(document: Annotated<Needs>, context: StageContext): Promise<Layer> {
    const { finish, stop } = await begin(document, context);
    return finish(context.pause).finally(stop);
  }
  return { begin, run };
}
