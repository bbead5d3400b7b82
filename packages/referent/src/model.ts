import { UsageError } from "@referent/common";
import type { Backend } from "@referent/engine";
import { buildModel, type Config, type NetworkOf, type TaskName } from "@referent/models";
import type { PretrainedName } from "@referent/pretrained";
import { platform } from "#platform";
import { pretrainedFiles } from "./platform/pretrained.ts";

/** A model that is ready to answer. It stays in memory until the program ends. */
export interface Model {
  /** Its pretrained name, path or URL. */
  readonly name: string;
  /** All its settings. `config.task` says which kind of model it is. */
  readonly config: Config;
}

/** A pretrained name, or a model folder: its path in Node, its URL in a browser. */
export type ModelSource = PretrainedName | (string & {}) | URL;

export interface Running<Task extends TaskName> {
  name: string;
  config: Extract<Config, { task: Task }>;
  backend: Backend;
  network: NetworkOf<Task>;
}

/** Keeps what `open` gives for each key. A failure is forgotten, so that the next call tries again. */
function shared<T>(open: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const opened = new Map<string, Promise<T>>();
  return (key) => {
    const promise = opened.get(key) ?? open(key);
    opened.set(key, promise);
    promise.catch(() => opened.delete(key));
    return promise;
  };
}

const sharedBackend = shared(platform.openBackend);
const networks = new WeakMap<Model, { backend: Backend; network: unknown }>();

async function load(source: string): Promise<Model> {
  const opening = sharedBackend("");
  // Awaited first, since where neither can be fetched, the model's error says what to do.
  const stored = await platform.readModel(source);
  const backend = await opening;
  const model = { name: source, config: stored.config };
  networks.set(model, { backend, network: buildModel(backend, stored).network });
  return model;
}

const sharedModel = shared(load);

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
 *
 * @example
 * const model = await loadModel("runs/my-reader");
 * await fill(text, { model });
 */
export async function loadModel(source: ModelSource): Promise<Model> {
  const name = nameOf(source);
  return pretrainedFiles(name) ? sharedModel(name) : load(name);
}

/** The network behind a `model` option, which must be of this kind. */
export async function running<Task extends TaskName>(
  task: Task,
  choice: Model | ModelSource,
): Promise<Running<Task>> {
  const model = networks.has(choice as Model)
    ? (choice as Model)
    : await sharedModel(nameOf(choice as ModelSource));
  if (model.config.task === task) return { ...model, ...networks.get(model) } as Running<Task>;
  throw new UsageError({
    code: "MODEL_WRONG_KIND",
    file: model.name,
    cause: `this is a ${model.config.task}, and a ${task} is needed`,
    remedy: `Name a ${task}, or leave the model out to use the pretrained one.`,
  });
}
