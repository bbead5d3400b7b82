import {
  bytesInMemory,
  damagedWeights,
  HEADER_START,
  METADATA,
  openSafetensors,
  productOf,
} from "./safetensors-reader.ts";

export interface StoredTensor {
  rows: number;
  cols: number;
  values: Float32Array;
}

export interface Safetensors {
  tensors: Map<string, StoredTensor>;
  metadata: Record<string, string>;
}

/** A tensor as the file holds it. */
interface Entry {
  rows: number;
  cols: number;
  values: Float32Array | Int8Array;
}

/** The 8-bit tensor `name` stands for its values times the column `name:scale`. */
const scaleOf = (name: string): string => `${name}:scale`;
const LARGEST_INT8 = 127;
const LEAST_QUANTISED_COLUMNS = 16;

/** Biases and narrow tables stay as they are: they are small, and a scale a row would save little. */
function quantised([name, { rows, cols, values }]: [string, StoredTensor]): [string, Entry][] {
  if (rows === 1 || cols < LEAST_QUANTISED_COLUMNS) return [[name, { rows, cols, values }]];
  const scales = new Float32Array(rows);
  const steps = new Int8Array(values.length);
  for (let row = 0; row < rows; row++) {
    const own = values.subarray(row * cols, (row + 1) * cols);
    scales[row] = own.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / LARGEST_INT8;
    if (scales[row] > 0)
      steps.set(
        own.map((value) => Math.round(value / scales[row])),
        row * cols,
      );
  }
  return [
    [name, { rows, cols, values: steps }],
    [scaleOf(name), { rows, cols: 1, values: scales }],
  ];
}

export function encodeSafetensors({ tensors, metadata }: Safetensors, { quantise = false } = {}): Uint8Array {
  const entries: [string, Entry][] = quantise ? [...tensors].flatMap(quantised) : [...tensors];
  // Floats first, which keeps them aligned.
  entries.sort(([, a], [, b]) => b.values.BYTES_PER_ELEMENT - a.values.BYTES_PER_ELEMENT);
  if (tensors.has(METADATA)) throw new RangeError(`The format keeps the name ${METADATA} for itself.`);
  const header = new Map<string, unknown>([[METADATA, metadata]]);
  let end = 0;
  for (const [name, { rows, cols, values }] of entries) {
    const dtype = values instanceof Int8Array ? "I8" : "F32";
    header.set(name, { dtype, shape: [rows, cols], data_offsets: [end, end + values.byteLength] });
    end += values.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(Object.fromEntries(header)));
  // Padded with spaces, so that other tools can map the data in place.
  const headerLength = Math.ceil(json.length / 8) * 8;
  let offset = HEADER_START + headerLength;
  const bytes = new Uint8Array(offset + end).fill(0x20, HEADER_START, offset);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.set(json, HEADER_START);
  for (const [, { values }] of entries) {
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), offset);
    offset += values.byteLength;
  }
  return bytes;
}

function scaleRows({ rows, cols, values }: StoredTensor, scales: Float32Array): void {
  for (let row = 0; row < rows; row++)
    for (let i = row * cols; i < (row + 1) * cols; i++) values[i] *= scales[row];
}

/**
 * Every tensor as a matrix of floats, quantised ones too. A tensor's last axis gives the columns,
 * and its other axes together give the rows.
 */
export function decodeSafetensors(bytes: Uint8Array, file: string): Safetensors {
  const { metadata, entries, values } = openSafetensors(bytesInMemory(bytes), file);
  const matrix = (name: string, shape: number[]): StoredTensor => ({
    rows: productOf(shape.slice(0, -1)),
    cols: shape.at(-1) ?? 1,
    values: values(name),
  });

  const tensors = new Map<string, StoredTensor>();
  for (const [name, { dtype, shape }] of entries) if (dtype !== "I8") tensors.set(name, matrix(name, shape));
  for (const [name, { dtype, shape }] of entries) {
    if (dtype !== "I8") continue;
    const [tensor, scales] = [matrix(name, shape), tensors.get(scaleOf(name))];
    if (scales?.rows !== tensor.rows || scales.cols !== 1) throw damagedWeights(file);
    scaleRows(tensor, scales.values);
    tensors.delete(scaleOf(name));
    tensors.set(name, tensor);
  }
  return { tensors, metadata };
}
