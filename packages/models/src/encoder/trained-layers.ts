import {
  type Adapter,
  type Linear,
  type Norm,
  normal,
  type Parameter,
  type ParameterStore,
  type TransformerLayer,
  zeros,
} from "@referent/engine";
import type { Frozen } from "./frozen.ts";
import type { PretrainedEncoder } from "./pretrained.ts";
import { LINEARS, type StoredMatrix } from "./weights.ts";

/** A layer that training changes. It may need the frozen weights of the back end that it runs on. */
export type TrainedLayer = (frozen: Frozen) => TransformerLayer;

function transposed({ rows, cols, read }: StoredMatrix): Float32Array {
  const [values, result] = [read(), new Float32Array(rows * cols)];
  for (let i = 0; i < rows; i++) for (let j = 0; j < cols; j++) result[j * rows + i] = values[i * cols + j];
  return result;
}

/** Frozen weights, each with an adapter. The adapters start at zero, so the layer starts as it was pretrained. */
export function adaptedLayer(
  store: ParameterStore,
  { weights }: PretrainedEncoder,
  index: number,
  rank: number,
): TrainedLayer {
  const adapters = LINEARS.map((part): Adapter => {
    const { rows: outputs, cols: inputs } = weights.layers[index][part].weight;
    const name = `encoder.${index}.${part}`;
    return {
      down: store.add({
        name: `${name}.down`,
        rows: inputs,
        cols: rank,
        initialise: normal(1 / Math.sqrt(inputs)),
      }),
      up: store.add({ name: `${name}.up`, rows: rank, cols: outputs, initialise: zeros }),
    };
  });
  return (frozen) => {
    const layer = frozen.layer(index);
    for (const [i, part] of LINEARS.entries()) layer[part] = { ...layer[part], adapter: adapters[i] };
    return layer;
  };
}

/** The layer's own weights as parameters, which start from their pretrained values. */
export function wholeLayer(
  store: ParameterStore,
  { weights, architecture }: PretrainedEncoder,
  index: number,
): TrainedLayer {
  const stored = weights.layers[index];
  const row = (name: string, { cols, read }: StoredMatrix): Parameter =>
    store.add({ name: `encoder.${index}.${name}`, rows: 1, cols, initialise: () => read() });

  function linear(part: (typeof LINEARS)[number]): Linear {
    const { weight, bias } = stored[part];
    const spec = { name: `encoder.${index}.${part}.weight`, rows: weight.cols, cols: weight.rows };
    return {
      weight: store.add({ ...spec, initialise: () => transposed(weight) }),
      bias: row(`${part}.bias`, bias),
    };
  }

  const norm = (part: "attentionNorm" | "outputNorm"): Norm => ({
    gain: row(`${part}.gain`, stored[part].weight),
    bias: row(`${part}.bias`, stored[part].bias),
    epsilon: architecture.epsilon,
  });

  const layer = {
    heads: architecture.heads,
    qkv: linear("qkv"),
    merge: linear("merge"),
    attentionNorm: norm("attentionNorm"),
    expand: linear("expand"),
    contract: linear("contract"),
    outputNorm: norm("outputNorm"),
  };
  return () => layer;
}
