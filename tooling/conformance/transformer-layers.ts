// Whole transformer layers, forward and backward, where activations are stored in the precision of their products.
import {
  constant,
  dots,
  freshWeights,
  gradientsOf,
  leaf,
  offsetsOf,
  parameterStore,
  sum,
  transformerLayer,
  withTape,
} from "../../packages/engine/src/index.ts";
import { inEachPrecision } from "./transformer-methods.ts";

/** Heads, their width, and how the weights are trained. An odd width cannot be stored in pairs. */
const SHAPES = [
  [2, 16, "whole"],
  [2, 9, "adapters"],
  [3, 7, "whole"],
];

function createLayer(backend, draw, parameter, [heads, size, training], precision) {
  const width = heads * size;
  const norm = () => ({ gain: parameter(1, width), bias: parameter(1, width), epsilon: 1e-5 });
  function linear(inputs, outputs) {
    const [bias, spread] = [parameter(1, outputs), 1 / Math.sqrt(inputs)];
    if (training === "whole") return { weight: parameter(inputs, outputs, spread), bias };
    const values = draw.tensor(inputs, outputs, spread);
    const weight = {
      packed: backend.pack(values, { precision }),
      transposed: () => backend.pack(values, { precision, transpose: true }),
    };
    return { weight, bias, adapter: { down: parameter(inputs, 4, spread), up: parameter(4, outputs, 0.5) } };
  }
  return {
    heads,
    qkv: linear(width, 3 * width),
    merge: linear(width, width),
    attentionNorm: norm(),
    expand: linear(width, 2 * width),
    contract: linear(2 * width, width),
    outputNorm: norm(),
  };
}

export const LAYER_CASES = inEachPrecision(
  "a layer",
  { shapes: SHAPES },
  (backend, draw, shape, precision) => {
    const store = parameterStore(backend, freshWeights(0));
    const parameter = (rows, cols, spread = 1) =>
      store.add({
        name: `weight ${store.all.length}`,
        rows,
        cols,
        initialise: () => draw.values(rows * cols, spread),
      });
    const layer = createLayer(backend, draw, parameter, shape, precision);
    const [rows, width] = [20, shape[0] * shape[1]];
    const [input, direction] = [parameter(rows, width), draw.values(rows * width)];
    const masks = { dropout: { rate: 0.1, seed: 1 }, innerDropout: { rate: 0.2, seed: 2 } };

    return withTape(backend, "train", (tape) => {
      const output = transformerLayer(leaf(tape, input), layer, {
        offsets: offsetsOf([17, 3]),
        precision,
        ...masks,
      });
      const gradients = gradientsOf(sum(dots(output, constant(tape, rows, width, direction))));
      const named = gradients.map(({ parameter, tensor }) => [parameter.name, backend.read(tensor)]);
      return { output: backend.read(output.tensor), ...Object.fromEntries(named) };
    });
  },
);
