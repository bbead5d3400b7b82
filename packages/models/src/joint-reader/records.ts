/** Plain data as the integers that a training run stores: its JSON, padded with spaces to a multiple of four bytes. */
export function toRecord(value: unknown): Int32Array {
  const json = new TextEncoder().encode(JSON.stringify(value));
  const record = new Int32Array(Math.ceil(json.length / 4));
  new Uint8Array(record.buffer).fill(" ".charCodeAt(0)).set(json);
  return record;
}

export const fromRecord = <T>(record: Int32Array): T => JSON.parse(new TextDecoder().decode(record));
