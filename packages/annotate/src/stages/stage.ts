import type { Backend } from "@referent/engine";
import type { Config, NetworkOf, TaskName } from "@referent/models";
import type { Document, Steps } from "@referent/text";
import type { Layers } from "./layers.ts";

export type LayerName = keyof Layers;

/** A Document that has these layers. */
export type Annotated<Names extends LayerName> = Document & Pick<Layers, Names>;

export interface LoadedModel<Task extends TaskName> {
  name: string;
  config: Extract<Config, { task: Task }>;
  backend: Backend;
  network: NetworkOf<Task>;
}

/**
 * Awaited between pieces of work, with the fraction of it that is done. It lets the rest of the program run
 * now and then, and throws once the work is aborted.
 */
export type Pause = (done?: number) => Promise<void>;

/** Does the work, with a pause after each of its steps. `start` is given a way to report the fraction that is done. */
export async function inSteps<Result>(
  start: (onProgress: (done: number) => void) => Steps<Result>,
  pause: Pause,
): Promise<Result> {
  let done = 0;
  const steps = start((fraction) => {
    done = fraction;
  });
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause(done);
  }
}

/** All that a stage is given beside its Document. */
export interface StageContext {
  /** The caller's model for this task. */
  load<Task extends TaskName>(task: Task): Promise<LoadedModel<Task>>;
  pause: Pause;
  /** How many times its usual cost a layer has with the caller's models. */
  costs?: Partial<Record<LayerName, number>>;
}

/** A way to work out one layer from others. */
export interface Stage<Adds extends LayerName = LayerName, Needs extends LayerName = LayerName> {
  adds: Adds;
  needs: readonly Needs[];
  /** The usual stages for what it needs, for a caller who gives none. */
  brings?: readonly Stage[];
  /** Its share of the time beside other stages, as measured on a novel, for reporting progress. By default 1. */
  cost?: number;
  run(document: Annotated<Needs>, context: StageContext): Promise<Layers[Adds]>;
}
