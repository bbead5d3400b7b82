import { isAscii, isUtf8 } from "node:buffer";
import { pipeline, Readable } from "node:stream";
import { UsageError } from "../errors.ts";
import type { Bytes } from "./decompress.ts";

/** What a file is taken for when it is neither UTF-8 nor UTF-16. */
export type LegacyEncoding = "windows-1252" | "macintosh";

/** How many bytes the library reads on, past the first chunk that is not ASCII, before it decides. */
const READ_ON = 1 << 14;

// A failure reaches the reader through the decoder, so the callback has nothing to do.
const through = (bytes: Bytes, decoder: NodeJS.ReadWriteStream): AsyncIterable<string> =>
  pipeline(Readable.from(bytes, { highWaterMark: 1 }), decoder, () => {}) as AsyncIterable<string>;

/** Text in pieces, from bytes whose encoding is known. */
export async function* decodeAs(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return yield* through(bytes, iconv.decodeStream(encoding));
  throw new UsageError({
    code: "ENCODING_UNKNOWN",
    cause: `there is no encoding "${encoding}"`,
    remedy: "Name one such as utf-8, utf-16le, windows-1252, latin2 or shift_jis.",
  });
}

/** Text in pieces, from UTF-8, UTF-16 with a byte-order mark, or a one-byte encoding. */
export async function* decode(bytes: Bytes, legacy: LegacyEncoding): AsyncGenerator<string> {
  const chunks = bytes[Symbol.asyncIterator]();
  const rest: Bytes = { [Symbol.asyncIterator]: () => chunks };
  for await (const chunk of rest) {
    // The library decides by the first bytes that it is given. ASCII would tell it nothing, and an accent may come late.
    if (isAscii(chunk)) {
      yield Buffer.from(chunk).toString();
      continue;
    }
    const { default: Decoder } = await import("autodetect-decoder-stream");
    const decoder = new Decoder({
      minConfidence: 0.99,
      consumeSize: chunk.length + READ_ON,
      // It does not recognise UTF-8 that holds an escape character, as a terminal's colour codes do.
      defaultEncoding: chunk.includes(0x1b) && isUtf8(chunk) ? "utf-8" : legacy,
      stripBOM: false,
    });
    decoder.write(chunk);
    yield* through(rest, decoder);
  }
}
