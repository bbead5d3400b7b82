import { parseJson, ReferentError, validate } from "@referent/common";
import { z } from "zod";

export interface StoredTensor {
  rows: number;
  cols: number;
  values: Float32Array;
}

export interface Safetensors {
  tensors: Map<string, StoredTensor>;
  metadata: Record<string, string>;
}

const size = z.int().nonnegative();
const entrySchema = z.object({
  dtype: z.literal("F32"),
  shape: z.tuple([size, size]),
  data_offsets: z.tuple([size, size]),
});
const headerSchema = z
  .object({ __metadata__: z.record(z.string(), z.string()).default({}) })
  .catchall(entrySchema);

const HEADER_START = 8;

export function encodeSafetensors({ tensors, metadata }: Safetensors): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let end = 0;
  for (const [name, { rows, cols, values }] of tensors) {
    header[name] = { dtype: "F32", shape: [rows, cols], data_offsets: [end, end + values.byteLength] };
    end += values.byteLength;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  // Padded with spaces, so that other tools can map the data in place.
  const headerLength = Math.ceil(json.length / 8) * 8;
  let offset = HEADER_START + headerLength;
  const bytes = new Uint8Array(offset + end).fill(0x20, HEADER_START, offset);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.set(json, HEADER_START);
  for (const { values } of tensors.values()) {
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), offset);
    offset += values.byteLength;
  }
  return bytes;
}

export function decodeSafetensors(bytes: Uint8Array, file: string): Safetensors {
  const problem = { code: "WEIGHTS_DAMAGED", file, remedy: "Copy the file again from its source." };
  const cutShort = (): ReferentError =>
    new ReferentError({ ...problem, cause: "the file is cut short or altered" });
  if (bytes.length < HEADER_START) throw cutShort();
  const start = HEADER_START + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (start > bytes.length) throw cutShort();
  const json = parseJson(new TextDecoder().decode(bytes.subarray(HEADER_START, start)), { file });
  const { __metadata__: metadata, ...entries } = validate(headerSchema, json, problem);

  const tensors = new Map<string, StoredTensor>();
  for (const [name, { shape, data_offsets }] of Object.entries(entries)) {
    const [[rows, cols], [from, to]] = [shape, data_offsets];
    if (to - from !== 4 * rows * cols || start + to > bytes.length) throw cutShort();
    const values = new Float32Array(rows * cols);
    new Uint8Array(values.buffer).set(bytes.subarray(start + from, start + to));
    tensors.set(name, { rows, cols, values });
  }
  return { tensors, metadata };
}
