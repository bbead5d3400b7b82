import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf, ReferentError } from "../errors.ts";
import { EXPANSION_ALLOWANCE, enforceLimit } from "../limits.ts";

const UNPACK = "If you trust the file, unpack it first with gunzip, bunzip2 or tar, and name the result.";

export type Bytes = AsyncIterable<Uint8Array>;

/** The bytes read from one file, and those made of them. An archive's compressed members add to the same count. */
export interface Expansion {
  read: number;
  made: number;
}

/** Told the size of each piece as soon as it is decoded, and throws to stop the decoder. */
type Count = (length: number) => void;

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

async function* gunzip(bytes: Bytes, count: Count): Bytes {
  // A failure reaches the reader through the decoder, so the callback has nothing to do.
  const packed = Readable.from(bytes, { highWaterMark: 1 });
  for await (const chunk of pipeline(packed, createGunzip({ chunkSize: 1 << 18 }), () => {})) {
    count(chunk.length);
    yield chunk;
  }
}

/** Fed by hand: the decoder is an old-style, synchronous stream, which `pipeline` cannot drive. */
async function* bunzip2(bytes: Bytes, count: Count): Bytes {
  const decoder = (await import("unbzip2-stream")).default();
  const blocks: Uint8Array[] = [];
  const failures: unknown[] = [];
  // Counted here, because one write may decode any number of blocks before it returns.
  decoder.on("data", (block: Uint8Array) => {
    count(block.length);
    blocks.push(block);
  });
  decoder.on("error", (error: unknown) => failures.push(error));
  const decoded = (): Uint8Array[] => {
    if (failures.length > 0) throw failures[0];
    return blocks.splice(0);
  };
  for await (const chunk of bytes) {
    // An empty chunk would be read as a byte.
    if (chunk.length > 0) decoder.write(chunk);
    yield* decoded();
  }
  decoder.end();
  yield* decoded();
}

function decoderFor(head: Buffer): typeof gunzip | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return gunzip;
  return /^BZh[1-9](1AY&SY|.rE8P)/.test(head.toString("latin1", 0, 10)) ? bunzip2 : undefined;
}

/** Undoes gzip and bzip2, which are recognised by content, whatever the file is called. */
export async function* decompress(bytes: Bytes, file: string, expansion: Expansion): Bytes {
  const [head, whole] = await peek(bytes, 10);
  const decoder = decoderFor(head);
  if (!decoder) return yield* whole;
  const count: Count = (length) => {
    expansion.made += length;
    if (expansion.made <= EXPANSION_ALLOWANCE) return;
    enforceLimit("expansion", expansion.made / expansion.read, "the file unpacks to", { file }, UNPACK);
  };
  try {
    yield* decoder(whole, count);
  } catch (error) {
    throw damaged(file, error);
  }
}

/** The content of a file or of standard input, as opposed to that of an archive's member. */
export function unpack(bytes: Bytes, file: string, expansion: Expansion = { read: 0, made: 0 }): Bytes {
  async function* counted(): Bytes {
    for await (const chunk of bytes) {
      expansion.read += chunk.length;
      yield chunk;
    }
  }
  return decompress(counted(), file, expansion);
}
