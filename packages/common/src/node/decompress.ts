import { pipeline, Readable, type Transform } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf, ReferentError } from "../errors.ts";

export type Bytes = AsyncIterable<Uint8Array>;

/** The first `length` bytes or more, and a stream that still holds every byte. */
export async function peek(bytes: Bytes, length: number): Promise<[head: Buffer, whole: Bytes]> {
  const iterator = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < length) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): Bytes {
    try {
      yield head;
      for (let step = await iterator.next(); !step.done; step = await iterator.next()) yield step.value;
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

export function damaged(file: string, error: unknown): ReferentError {
  if (error instanceof ReferentError) return error;
  return new ReferentError({
    code: "FILE_DAMAGED",
    file,
    cause: `the compressed data is damaged or cut short (${messageOf(error)})`,
    remedy: "Download or copy the file again.",
  });
}

async function decoderFor(head: Buffer): Promise<Transform | undefined> {
  if (head[0] === 0x1f && head[1] === 0x8b) return createGunzip({ chunkSize: 1 << 18 });
  if (!/^BZh[1-9](1AY&SY|.rE8P)/.test(head.toString("latin1", 0, 10))) return undefined;
  return (await import("unbzip2-stream")).default();
}

/** Undoes gzip and bzip2, which are recognised by content, whatever the file is called. */
export async function* decompress(bytes: Bytes, file: string): Bytes {
  const [head, whole] = await peek(bytes, 10);
  const decoder = await decoderFor(head);
  if (!decoder) return yield* whole;
  // The bzip2 decoder is an old-style stream, which only `wrap` makes iterable.
  const output = new Readable().wrap(decoder);
  pipeline(Readable.from(whole), decoder, (error) => error && output.destroy(error));
  try {
    yield* output;
  } catch (error) {
    throw damaged(file, error);
  }
}
