// A stage whose work falls into parts lets other threads take some. The parts never depend on how many threads
// there are, so the answers do not either.
import type { Annotated, Job, LayerName, Pause, StageContext, Underway } from "./stage.ts";

export interface Division<Input, Output, Layer> {
  /** Each part's input is made when a thread takes it, so that few exist at once. */
  parts: (() => Input)[];
  join(outputs: Output[]): Layer;
}

/** Other threads start at once, and this one joins them in `finish`. */
function shareOut<Input, Output, Layer>(
  job: Job<Input, Output>,
  { parts, join }: Division<Input, Output, Layer>,
  tokens: number,
  context: StageContext,
): Underway<Layer> {
  const elsewhere = new Map<number, Promise<unknown>>();
  const outputs: Output[] = [];
  let [next, done] = [0, 0];

  async function doHere(i: number, pause: Pause): Promise<void> {
    const own: Pause = (fraction = 0) => pause((done + fraction) / parts.length);
    outputs[i] = await job.run(parts[i](), { ...context, pause: own });
    await pause(++done / parts.length);
  }

  if (parts.length > 1) {
    context.crew?.recruit(job, tokens, async (run) => {
      while (next < parts.length) {
        const i = next++;
        const doing = run(parts[i]()).then((output) => {
          outputs[i] = output;
          done++;
        });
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
        if (outputs[i] === undefined) await doHere(i, pause);
      }
      return join(outputs.splice(0));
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
