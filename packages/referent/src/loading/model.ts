import type { LoadedModel } from "@referent/annotate";
import { UsageError } from "@referent/common";
import type { Backend } from "@referent/engine";
import { buildModel, type StoredModel, type TaskName } from "@referent/models";
import type { PretrainedName } from "@referent/pretrained";
import { platform } from "#platform";
import { pretrainedFiles } from "../platform/pretrained.ts";
import {
  type DisposableModel,
  isDisposed,
  isLoaded,
  type Model,
  ownModel,
  shareOf,
  weightsOf,
} from "./loaded-model.ts";
import { forkWithEncoder } from "./shared-encoder.ts";

export type { DisposableModel, LoadedModel, Model };

/** A pretrained name, or a model folder: its path in Node, its URL in a browser. */
export type ModelSource = PretrainedName | (string & {}) | URL;

/** Keeps what `open` gives for each key, until it is stale. A failure is forgotten, so that the next call tries again. */
function shared<T>(
  open: (key: string) => Promise<T>,
  isStale?: (value: T) => boolean,
): (key: string) => Promise<T> {
  const opened = new Map<string, Promise<T>>();
  return (key) => {
    const promise = opened.get(key)?.then((value) => (isStale?.(value) ? open(key) : value)) ?? open(key);
    opened.set(key, promise);
    promise.catch(() => opened.delete(key));
    return promise;
  };
}

const sharedBackend = shared(platform.openBackend);

/** A back end that one model owns. Where that is a fork, models share the frozen weights of an encoder. */
async function placeFor(
  { encoder }: StoredModel,
  root: Backend,
): Promise<Pick<StoredModel, "encoder"> & { backend: Backend }> {
  const fork = root.fork?.bind(root);
  if (fork && encoder) return forkWithEncoder(fork, encoder);
  return { backend: fork?.() ?? (await platform.openBackend()), encoder };
}

async function load(source: string): Promise<DisposableModel> {
  const opening = sharedBackend("");
  // Awaited first, since where neither can be fetched, the model's error says what to do.
  const stored = await platform.readModel(source);
  const { backend, encoder } = await placeFor(stored, await opening);
  try {
    return ownModel(
      { name: source, config: stored.config },
      backend,
      buildModel(backend, { ...stored, encoder }).network,
    );
  } catch (error) {
    backend.close();
    throw error;
  }
}

const sharedModel = shared(load, isDisposed);

function nameOf(source: ModelSource): string {
  if (typeof source === "string" || source instanceof URL) return String(source);
  throw new UsageError({
    code: "OPTION_INVALID",
    cause: "this is not a model",
    remedy: "Give a pretrained name, a path, a URL, or what `await loadModel(…)` returned.",
  });
}

/**
 * Loads a model ahead of its first use. Your own folder is read afresh on each call, so this picks up a
 * model that was trained further; a path that is given straight to a `model` option is read only once.
 * A pretrained model's weights are shared, until all who loaded it have disposed it. Its name then loads it again.
 *
 * @example
 * const model = await loadModel("runs/my-reader");
 * await fill(text, { model });
 * model.dispose();
 */
export async function loadModel(source: ModelSource): Promise<DisposableModel> {
  const name = nameOf(source);
  if (!pretrainedFiles(name)) return load(name);
  const model = await sharedModel(name);
  // Its last holder may have let go in the meantime.
  return isDisposed(model) ? loadModel(name) : shareOf(model);
}

/** The model that a `model` option names. */
export const modelFor = async (choice: Model | ModelSource): Promise<Model> =>
  isLoaded(choice) ? choice : sharedModel(nameOf(choice as ModelSource));

/** The network behind a `model` option, which must be of this kind. */
export async function networkFor<Task extends TaskName>(
  task: Task,
  choice: Model | ModelSource,
): Promise<LoadedModel<Task>> {
  const model = await modelFor(choice);
  const { backend, network } = weightsOf(model);
  if (model.config.task === task) return { ...model, backend, network } as LoadedModel<Task>;
  throw new UsageError({
    code: "MODEL_WRONG_KIND",
    file: model.name,
    cause: `this is a ${model.config.task}, and a ${task} is needed`,
    remedy: `Name a ${task}, or leave the model out to use the pretrained one.`,
  });
}
