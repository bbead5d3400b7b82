export { type Adam, type AdamSettings, createAdam } from "./adam.ts";
export type { AdamUpdate, Backend, Block, Elementwise, Recurrence, Recurrent, Tensor } from "./backend.ts";
export { blockColumns, blockRows, blockWidth, sideBySide } from "./blocks.ts";
export { dropoutFactors } from "./dropout-mask.ts";
export { type Gradient, gradientsOf } from "./gradients.ts";
export { fromHalves, roundToHalves, toHalves } from "./half.ts";
export { freshWeights, he, normal, orthogonal, uniform, zeros } from "./initialisers.ts";
export { type DenseLayer, dense, denseLayer, recur } from "./layers.ts";
export {
  abs,
  add,
  addRows,
  concat,
  crossEntropy,
  dots,
  dropout,
  elu,
  gather,
  groupMean,
  linear,
  logSoftmax,
  logSumExp,
  lookup,
  multiply,
  repeat,
  reshape,
  scale,
  segmentMean,
  segmentSum,
  subtract,
  sum,
} from "./operations.ts";
export {
  countWeights,
  type Initialiser,
  type Parameter,
  type ParameterSpec,
  type ParameterStore,
  parameterStore,
  type WeightSource,
} from "./parameters.ts";
export { referenceBackend } from "./reference/backend.ts";
export { decodeSafetensors, encodeSafetensors, type Safetensors, type StoredTensor } from "./safetensors.ts";
export {
  type ByteSource,
  bytesInMemory,
  openSafetensors,
  type SafetensorsReader,
} from "./safetensors-reader.ts";
export { lengthsOf, offsetsOf, ownersOf, range } from "./segments.ts";
export { constant, leaf, read, type Tape, type Value, withTape } from "./tape.ts";
export {
  type Attention,
  type AttentionGradient,
  type FusedProduct,
  isPacked,
  type Normalisation,
  type NormalisationGradient,
  type PackedMatrix,
  type Precision,
  type TransformerBackend,
  transformerBackend,
} from "./transformer/backend.ts";
export { type TransformerLayer, transformerLayer } from "./transformer/layer.ts";
export type { Adapter, Linear } from "./transformer/linear.ts";
export { attention, gelu, layerNorm, type Norm, project } from "./transformer/operations.ts";
