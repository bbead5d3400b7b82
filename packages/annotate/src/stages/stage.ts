import type { Backend } from "@referent/engine";
import type { Config, NetworkOf, TaskName } from "@referent/models";
import type { Document } from "@referent/text";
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

/** Work that any thread can do. Its input and output are plain data. */
export interface Job<Input, Output> {
  /** By which another thread finds it. */
  name: string;
  /** The models that it loads. */
  tasks: readonly TaskName[];
  run(input: Input, context: StageContext): Promise<Output>;
}

/** Other threads. */
export interface Crew {
  /**
   * Calls `work` once for each thread that can help with this many tokens, when that is free. `work` is given a way
   * to run the job there. No thread helps unless it has the same models as the caller.
   */
  recruit<Input, Output>(
    job: Job<Input, Output>,
    tokens: number,
    work: (run: (input: Input) => Promise<Output>) => Promise<void>,
  ): void;
}

/** All that a stage is given beside its Document. */
export interface StageContext {
  /** The caller's model for this task. */
  load<Task extends TaskName>(task: Task): Promise<LoadedModel<Task>>;
  pause: Pause;
  /** Without it, all is done on this thread. */
  crew?: Crew;
  /** How many times its usual cost a layer has with the caller's models. */
  costs?: Partial<Record<LayerName, number>>;
}

export interface Underway<Layer> {
  /** Joins in, until all is done. */
  finish(pause: Pause): Promise<Layer>;
  /** No thread takes any more of it. */
  stop(): void;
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
  /** In place of `run`: sets other threads to work, so that this one can see to other stages first. */
  begin?(document: Annotated<Needs>, context: StageContext): Promise<Underway<Layers[Adds]>>;
}
