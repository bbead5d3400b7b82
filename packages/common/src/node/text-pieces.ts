import { isAscii } from "node:buffer";
import type { CodePages, Decoder } from "../decode.ts";
import { ReferentError } from "../errors.ts";
import { type Bytes, peek } from "./decompress.ts";
import type { Source } from "./sources.ts";

let chosenEncoding: string | undefined;

/** Sets the encoding of every file that this process reads from now on, unless its source names one. */
export function useEncoding(encoding: string | undefined): void {
  chosenEncoding = encoding;
}

/** The encoding that the source or the user names. */
export const namedEncoding = (source: Source): string | undefined => source.encoding ?? chosenEncoding;

async function* decoded(source: Source, codePages?: CodePages): AsyncGenerator<ReturnType<Decoder>> {
  const { decoderOf, guessEncoding, SAMPLE_BYTES } = await import("../decode.ts");
  const named = namedEncoding(source);
  let decode = decoderOf(named ?? "ascii");
  const chunks = source.bytes()[Symbol.asyncIterator]();
  const rest: Bytes = { [Symbol.asyncIterator]: () => chunks };
  async function* from(chunk: Uint8Array): Bytes {
    yield chunk;
    yield* rest;
  }
  for await (const chunk of rest) {
    // A file streams, so the guess waits until there is something to go by.
    if (named || isAscii(chunk)) {
      yield decode(chunk);
      continue;
    }
    const [head, whole] = await peek(from(chunk), chunk.length + SAMPLE_BYTES);
    decode = decoderOf(await guessEncoding(head, codePages));
    for await (const one of whole) yield decode(one);
  }
  yield decode(new Uint8Array(), true);
}

/**
 * A source's text in pieces. At the first character that is not text it gives what came before, and then
 * throws, asking `lineReached` where that is.
 */
export async function* textPieces(
  source: Source,
  codePages: CodePages | undefined,
  lineReached: () => number,
): AsyncGenerator<string> {
  for await (const { text, fault } of decoded(source, codePages)) {
    yield text;
    if (fault) throw new ReferentError({ ...fault, file: source.file, line: lineReached() });
  }
}
