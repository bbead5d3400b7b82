import type { Backend } from "@referent/engine";
import type { PretrainedEncoder } from "@referent/models";

const homes = new WeakMap<PretrainedEncoder["weights"], { home: Backend; models: number }>();

/**
 * A back end for one model, and its encoder with a home that it shares with every other model of that encoder.
 * Closing the last of their back ends frees the frozen weights.
 */
export function forkWithEncoder(
  fork: () => Backend,
  encoder: PretrainedEncoder,
): { backend: Backend; encoder: PretrainedEncoder } {
  const { weights } = encoder;
  const shared = homes.get(weights) ?? { home: fork(), models: 0 };
  homes.set(weights, shared);
  shared.models++;
  const own = fork();

  function close(): void {
    own.close();
    if (--shared.models > 0) return;
    homes.delete(weights);
    shared.home.close();
  }

  return { backend: { ...own, close }, encoder: { ...encoder, home: shared.home } };
}
