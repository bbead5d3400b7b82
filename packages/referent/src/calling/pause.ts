import type { Pause } from "@referent/annotate";
import { platform } from "#platform";
import type { CallOptions } from "./options.ts";

/** How many tokens' results are put together between pauses. */
export const RESULT_BATCH = 5000;
/** The longest that work goes on without letting the rest of the program run. */
const TURN_MILLISECONDS = 20;

/** A pause for each of a call's texts. Progress counts characters, so a long text weighs more. */
export function pausesFor(
  texts: readonly { length: number }[],
  { signal, onProgress }: CallOptions,
): (i: number) => Pause {
  const starts = [0];
  for (const { length } of texts) starts.push(starts[starts.length - 1] + length + 1);
  let turnStart = performance.now();
  let reached = 0;
  return (i) =>
    async (done = 0) => {
      reached = Math.max(reached, (starts[i] + done * texts[i].length) / starts[texts.length]);
      if (performance.now() - turnStart > TURN_MILLISECONDS) {
        onProgress?.(reached);
        await platform.pause();
        turnStart = performance.now();
      }
      signal?.throwIfAborted();
    };
}
