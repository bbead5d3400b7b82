import { UsageError } from "@referent/common";
import type { Backend } from "@referent/engine";
import type { Config } from "@referent/models";

/** A model that is ready to answer. */
export interface Model {
  /** Its pretrained name, path or URL. */
  readonly name: string;
  /** All its settings. `config.task` says which kind of model it is. */
  readonly config: Config;
}

export interface DisposableModel extends Model {
  /** Frees the weights now, without waiting until nothing refers to the model. It cannot be used afterwards. */
  dispose(): void;
}

interface Weights {
  owned: Backend;
  /** What calls are given: `owned`, behind a guard. */
  backend: Backend;
  network: unknown;
}

/** Null once the model is disposed. */
const weightsByModel = new WeakMap<object, Weights | null>();

const closeWhenUnreachable = new FinalizationRegistry((backend: Backend) => backend.close());

function disposedError(name: string): UsageError {
  return new UsageError({
    code: "MODEL_DISPOSED",
    file: name,
    cause: "this model was disposed",
    remedy: "Load it again with `loadModel`, and call `dispose()` only after its last call has finished.",
  });
}

/** Back ends that were closed by `dispose`. */
const closed = new WeakSet<Backend>();

/** Every pass opens a scope, so a call that is under way fails there and never reads freed weights. */
function guard(backend: Backend, name: string): Backend {
  return {
    ...backend,
    scope(body) {
      if (closed.has(backend)) throw disposedError(name);
      return backend.scope(body);
    },
  };
}

function dispose(model: Model): void {
  const weights = weightsByModel.get(model);
  if (!weights) return;
  weightsByModel.set(model, null);
  closeWhenUnreachable.unregister(weights.owned);
  closed.add(weights.owned);
  weights.owned.close();
}

/** A model that closes `owned`, the back end that holds its weights, when it is disposed or no longer reachable. */
export function ownModel({ name, config }: Model, owned: Backend, network: unknown): DisposableModel {
  const model = { name, config };
  const backend = guard(owned, name);
  weightsByModel.set(model, { owned, backend, network });
  // It is the guard that is watched, since a call holds that and may have let go of the model.
  closeWhenUnreachable.register(backend, owned, owned);
  // Not enumerable, so that the model can still be cloned and posted as plain data.
  return Object.defineProperty(model, "dispose", { value: () => dispose(model) }) as DisposableModel;
}

export const isLoaded = (value: unknown): value is DisposableModel => weightsByModel.has(value as object);

export const isDisposed = (model: Model): boolean => weightsByModel.get(model) === null;

export function weightsOf(model: Model): Weights {
  const weights = weightsByModel.get(model);
  if (!weights) throw disposedError(model.name);
  return weights;
}
