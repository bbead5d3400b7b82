import type { Random } from "@referent/common";
import type { Backend, Tensor } from "./backend.ts";

export interface Parameter {
  readonly name: string;
  readonly tensor: Tensor;
  /** False for frozen weights, which get no gradient. */
  readonly trained: boolean;
}

export type Initialiser = (rows: number, cols: number, random: Random) => Float32Array;

export interface ParameterSpec {
  name: string;
  rows: number;
  cols: number;
  initialise: Initialiser;
  frozen?: boolean;
}

/** Where a network's first values come from: its initialisers, or stored weights. */
export type WeightSource = (spec: ParameterSpec) => Float32Array;

/** A network declares its parameters here, so one function builds it both new and from a file. */
export interface ParameterStore {
  readonly all: Parameter[];
  add(spec: ParameterSpec): Parameter;
}

export function parameterStore(backend: Backend, source: WeightSource): ParameterStore {
  const all: Parameter[] = [];
  return {
    all,
    add(spec) {
      const tensor = backend.keep(spec.rows, spec.cols, source(spec));
      const parameter = { name: spec.name, tensor, trained: !spec.frozen };
      all.push(parameter);
      return parameter;
    },
  };
}

export function countWeights(parameters: readonly Parameter[]): number {
  return parameters.reduce((sum, { tensor }) => sum + tensor.rows * tensor.cols, 0);
}
