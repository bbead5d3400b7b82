import { ReferentError } from "../errors.ts";
import { decode, decodeAs, type LegacyEncoding } from "./decode.ts";
import type { Bytes } from "./decompress.ts";
import type { Source } from "./sources.ts";

const NAME_IT = "name its encoding with --encoding, as in --encoding utf-16le or --encoding windows-1252";

const NOT_TEXT = {
  code: "FILE_NOT_TEXT",
  cause: "this is binary data, or UTF-16 without a byte-order mark",
  remedy: `Check that this is the right file, and unpack a zip archive first. If it is text, ${NAME_IT}.`,
};

const UNDECODABLE = {
  code: "FILE_UNDECODABLE",
  cause: "some bytes here are not in the encoding of the rest of the file",
  remedy: `Save the whole file as UTF-8, or ${NAME_IT}.`,
};

/** U+FFFD in UTF-8 and UTF-16, a character a byte. Decoders write it for a bad byte, but some corpora hold it too. */
const SPELT_REPLACEMENT = /\xef\xbf\xbd|\xfd\xff|\xff\xfd/;

let chosenEncoding: string | undefined;

/** Sets the encoding of every file that this process reads from now on, unless its source names one. */
export function useEncoding(encoding: string | undefined): void {
  chosenEncoding = encoding;
}

/**
 * A source's text in pieces. At the first character that is not text it gives what came before, and then
 * throws, asking `lineReached` where that is.
 */
export async function* textPieces(
  source: Source,
  legacy: LegacyEncoding,
  lineReached: () => number,
): AsyncGenerator<string> {
  let spellsReplacement = false;
  async function* watched(): Bytes {
    let recent = "";
    for await (const chunk of source.bytes()) {
      recent = recent.slice(-2) + Buffer.from(chunk).toString("latin1");
      spellsReplacement ||= SPELT_REPLACEMENT.test(recent);
      yield chunk;
    }
  }
  const encoding = source.encoding ?? chosenEncoding;
  for await (const piece of encoding ? decodeAs(watched(), encoding) : decode(watched(), legacy)) {
    const bad = piece.search(spellsReplacement ? /\0/ : /[\0\ufffd]/);
    yield bad < 0 ? piece : piece.slice(0, bad);
    if (bad < 0) continue;
    const fault = piece[bad] === "\0" ? NOT_TEXT : UNDECODABLE;
    throw new ReferentError({ ...fault, file: source.file, line: lineReached() });
  }
}
