import { UsageError } from "@referent/common";
import type { Backend } from "@referent/engine";
import type { Config } from "@referent/models";
import { afterRunningCalls } from "../calling/running-calls.ts";

/** A model that is ready to answer. */
export interface Model {
  /** Its pretrained name, path or URL. */
  readonly name: string;
  /** All its settings. `config.task` says which kind of model it is. */
  readonly config: Config;
}

export interface DisposableModel extends Model {
  /**
   * Frees the weights as soon as the calls under way have ended, unless another `loadModel` still shares them.
   * No later call can be given this model.
   */
  dispose(): void;
}

interface Weights {
  /** The back end that holds them, behind a guard. */
  backend: Backend;
  network: unknown;
  release(): void;
}

/** Null once the model is disposed, and the calls that were under way have ended. */
const weightsByModel = new WeakMap<object, Weights | null>();
const disposed = new WeakSet<Model>();
/** For a model that is shared, how many of its shares are not disposed. */
const shares = new WeakMap<Model, { count: number }>();

const closeWhenUnreachable = new FinalizationRegistry((backend: Backend) => backend.close());

function disposedError(name: string): UsageError {
  return new UsageError({
    code: "MODEL_DISPOSED",
    file: name,
    cause: "this model was disposed",
    remedy: "Load it again with `loadModel`, and call `dispose()` only after its last call has started.",
  });
}

/** Back ends that were closed by `dispose`. */
const closed = new WeakSet<Backend>();

/** Every pass opens a scope, so whatever still holds the back end fails there and never reads freed weights. */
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
  if (!weights || disposed.has(model)) return;
  disposed.add(model);
  afterRunningCalls(() => weightsByModel.set(model, null));
  weights.release();
}

function handleOn({ name, config }: Model, weights: Weights): DisposableModel {
  const model = { name, config };
  weightsByModel.set(model, weights);
  // Not enumerable, so that the model can still be cloned and posted as plain data.
  return Object.defineProperty(model, "dispose", { value: () => dispose(model) }) as DisposableModel;
}

function close(owned: Backend): void {
  closeWhenUnreachable.unregister(owned);
  closed.add(owned);
  owned.close();
}

/** A model that closes `owned`, the back end that holds its weights, when it is disposed or no longer reachable. */
export function ownModel(model: Model, owned: Backend, network: unknown): DisposableModel {
  const backend = guard(owned, model.name);
  // It is the guard that is watched, since a call holds that and may have let go of the model.
  closeWhenUnreachable.register(backend, owned, owned);
  return handleOn(model, { backend, network, release: () => afterRunningCalls(() => close(owned)) });
}

/** One holder's share in a model, which is disposed with the last of them. */
export function shareOf(model: DisposableModel): DisposableModel {
  const holders = shares.get(model) ?? { count: 0 };
  shares.set(model, holders);
  holders.count++;
  return handleOn(model, { ...weightsOf(model), release: () => --holders.count === 0 && model.dispose() });
}

export const isLoaded = (value: unknown): value is DisposableModel => weightsByModel.has(value as object);

export const isDisposed = (model: Model): boolean => disposed.has(model);

/** For the start of a call, whichever of its options name models. */
export function refuseDisposed(options: object): void {
  for (const value of Object.values(options)) if (isDisposed(value)) throw disposedError(value.name);
}

export function weightsOf(model: Model): Weights {
  const weights = weightsByModel.get(model);
  if (!weights) throw disposedError(model.name);
  return weights;
}
