import { isAscii, isUtf8 } from "node:buffer";
import { pipeline, Readable } from "node:stream";
import { UsageError } from "../errors.ts";
import { type Bytes, peek } from "./decompress.ts";

/** What a file is taken for when it is neither UTF-8 nor UTF-16. */
export type LegacyEncoding = "windows-1252" | "macintosh";

/** Text in pieces, from bytes whose encoding is known. */
export async function* decodeAs(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(encoding)) {
    throw new UsageError({
      code: "ENCODING_UNKNOWN",
      cause: `there is no encoding "${encoding}"`,
      remedy: "Name one such as utf-8, utf-16le, windows-1252, latin2 or shift_jis.",
    });
  }
  const source = Readable.from(bytes, { highWaterMark: 1 });
  // A failure reaches the reader through the decoder, so the callback has nothing to do.
  yield* pipeline(source, iconv.decodeStream(encoding), () => {}) as AsyncIterable<string>;
}

/**
 * The first character outside ASCII decides. This is not left to autodetect-decoder-stream, which garbles valid
 * UTF-8 that has few accents, a late one or an escape code. lines.test.ts has those cases.
 */
function encodingOf(bytes: Buffer, legacy: LegacyEncoding): string {
  const [first = ""] = /^(\xff\xfe|\xfe\xff)|[\x80-\xff][\x80-\xbf]*/.exec(bytes.toString("latin1")) ?? [];
  if (first === "\xff\xfe" || first === "\xfe\xff") return "utf-16";
  return isUtf8(Buffer.from(first, "latin1")) ? "utf-8" : legacy;
}

/** Text in pieces, from UTF-8, UTF-16 with a byte-order mark, or a one-byte encoding. */
export async function* decode(bytes: Bytes, legacy: LegacyEncoding): AsyncGenerator<string> {
  const chunks = bytes[Symbol.asyncIterator]();
  const rest: Bytes = { [Symbol.asyncIterator]: () => chunks };
  async function* from(chunk: Uint8Array): Bytes {
    yield chunk;
    yield* rest;
  }
  for await (const chunk of rest) {
    if (isAscii(chunk)) {
      yield Buffer.from(chunk).toString();
      continue;
    }
    // A character has up to four bytes, and the chunk may end after the first.
    const [head, whole] = await peek(from(chunk), chunk.length + 3);
    return yield* decodeAs(whole, encodingOf(head, legacy));
  }
}
