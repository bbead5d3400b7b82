import { enforceLimit, excerpt, parseJson, ReferentError, validate } from "@referent/common";
import { z } from "zod";
import { fromBfloat16, fromHalves } from "./half.ts";

/** Bytes that need not all be in memory. */
export interface ByteSource {
  readonly length: number;
  /** Fills `target` with the bytes from `position` on. */
  readInto(target: Uint8Array, position: number): void;
}

/** A safetensors file, whose tensors are read when they are asked for. */
export interface SafetensorsReader {
  readonly metadata: Record<string, string>;
  readonly entries: ReadonlyMap<string, { dtype: string; shape: number[] }>;
  /** A tensor's values as 32-bit floats, in row-major order: all, or those from `start` up to `end`. */
  values(name: string, start?: number, end?: number): Float32Array;
}

export const METADATA = "__metadata__";
export const HEADER_START = 8;

/** Each type's size in bytes, and its values as floats. */
const TYPES = new Map<string, [size: number, convert: (buffer: ArrayBuffer) => Float32Array]>([
  ["F64", [8, (buffer) => new Float32Array(new Float64Array(buffer))]],
  ["F32", [4, (buffer) => new Float32Array(buffer)]],
  ["F16", [2, (buffer) => fromHalves(new Uint16Array(buffer))]],
  ["BF16", [2, (buffer) => fromBfloat16(new Uint16Array(buffer))]],
  ["I64", [8, (buffer) => Float32Array.from(new BigInt64Array(buffer), Number)]],
  ["I32", [4, (buffer) => new Float32Array(new Int32Array(buffer))]],
  ["I8", [1, (buffer) => new Float32Array(new Int8Array(buffer))]],
  ["U8", [1, (buffer) => new Float32Array(new Uint8Array(buffer))]],
  ["BOOL", [1, (buffer) => new Float32Array(new Uint8Array(buffer))]],
]);

const size = z.int().nonnegative();
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(size),
  data_offsets: z.tuple([size, size]),
});
const headerSchema = z.object({ [METADATA]: z.record(z.string(), z.string()).nullish() });
// A map, since an object would lose a tensor named __proto__.
const entriesSchema = z.map(z.string(), entrySchema);

const DAMAGED = { code: "WEIGHTS_DAMAGED", remedy: "Copy the file again from its source." };

export const damagedWeights = (file: string): ReferentError =>
  new ReferentError({ ...DAMAGED, file, cause: "the file is cut short or altered" });

export const productOf = (sizes: readonly number[]): number => sizes.reduce((a, b) => a * b, 1);

export const bytesInMemory = (bytes: Uint8Array): ByteSource => ({
  length: bytes.length,
  readInto: (target, position) => target.set(bytes.subarray(position, position + target.length)),
});

/** Reads and checks the header only. */
export function openSafetensors(source: ByteSource, file: string): SafetensorsReader {
  function bytesAt(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    source.readInto(bytes, position);
    return bytes.buffer;
  }

  if (source.length < HEADER_START) throw damagedWeights(file);
  const headerLength = Number(new DataView(bytesAt(0, HEADER_START)).getBigUint64(0, true));
  const dataStart = HEADER_START + headerLength;
  if (dataStart > source.length) throw damagedWeights(file);
  enforceLimit("line", headerLength, "the header has", { file });
  const json = parseJson(new TextDecoder().decode(bytesAt(HEADER_START, headerLength)), { file });
  const metadata = validate(headerSchema, json, { ...DAMAGED, file })[METADATA] ?? {};
  const named = Object.entries(json as object).filter(([name]) => name !== METADATA);
  const entries = validate(entriesSchema, new Map(named), { ...DAMAGED, file });

  // The format has each byte in one tensor, which also keeps a small file from claiming much memory.
  let claimed = dataStart;
  for (const { dtype, shape, data_offsets } of entries.values()) {
    const [[from, to], type] = [data_offsets, TYPES.get(dtype)];
    const fits = type ? to - from === type[0] * productOf(shape) : from <= to;
    if (!fits || dataStart + to > source.length) throw damagedWeights(file);
    claimed += to - from;
  }
  if (claimed !== source.length) throw damagedWeights(file);

  function values(name: string, start = 0, end?: number): Float32Array {
    const entry = entries.get(name);
    const count = entry ? productOf(entry.shape) : 0;
    const stop = end ?? count;
    if (!entry || start < 0 || stop > count)
      throw new RangeError(`"${name}" has no values ${start} to ${stop}`);
    const type = TYPES.get(entry.dtype);
    if (!type) {
      throw new ReferentError({
        code: "WEIGHTS_UNSUPPORTED",
        file,
        cause: `${excerpt(name)} has the type ${excerpt(entry.dtype)}, which Referent cannot read`,
        remedy: "Save the weights as F32, F16 or BF16.",
      });
    }
    const [size, convert] = type;
    return convert(bytesAt(dataStart + entry.data_offsets[0] + size * start, size * (stop - start)));
  }

  return { metadata, entries, values };
}
