// The one place where bytes become text, in Node and in a browser. It is an entry of its own, so that a page loads
// the tables of code pages only when it opens a file.
import iconv from "iconv-lite";
import { type Fault, ReferentError, UsageError } from "./errors.ts";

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

/** The code pages that a file which is not Unicode may be taken for. */
const CODE_PAGES = { windows: ["cp1252", "cp1250", "cp1251"], macintosh: ["mac-roman"] };
export type CodePages = keyof typeof CODE_PAGES;

/** How many bytes a guess rests on, from the first that is not ASCII. */
export const SAMPLE_BYTES = 1 << 14;

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);

/**
 * jschardet takes UTF-8 with one bad byte for a code page, which would garble every other accent without a word.
 * lines.test.ts has the case.
 */
function isDamagedUtf8(sample: Uint8Array): boolean {
  const others = iconv.decode(sample, "utf-8").match(/\P{ASCII}/gu) ?? [];
  return others.filter((one) => one === "\ufffd").length <= others.length / 2;
}

/** The encoding of bytes that declare none. jschardet, not chardet: that one garbles short texts in UTF-8. */
export async function guessEncoding(bytes: Uint8Array, codePages: CodePages = "windows"): Promise<string> {
  const first = bytes.findIndex((byte) => byte > 127);
  if (first < 0) return "utf-8";
  const sample = bytes.subarray(Math.max(0, first - 200), first + SAMPLE_BYTES);
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(sample, {
    includeEncodings: ["utf-8", "utf-16", "utf-32", ...CODE_PAGES[codePages]],
    noMatchEncoding: "utf-8",
    compatNames: false,
  });
  return encoding === null || (!encoding.startsWith("utf") && isDamagedUtf8(sample)) ? "utf-8" : encoding;
}

/** Takes a file's chunks in order. With a `fault`, `text` stops before the first thing that is not text. */
export type Decoder = (chunk: Uint8Array, isLast?: boolean) => { text: string; fault?: Fault };

export function decoderOf(encoding: string): Decoder {
  if (!isEncoding(encoding)) {
    throw new UsageError({
      code: "ENCODING_UNKNOWN",
      cause: `there is no encoding "${encoding}"`,
      remedy: "Name one such as utf-8, utf-16le, windows-1252, latin2 or shift_jis.",
    });
  }
  // The strict one knows a bad byte from a U+FFFD that the file really holds, and the lenient one shows where it is.
  let decoders: ReturnType<typeof iconv.getDecoder>[] | undefined;
  return (chunk, isLast) => {
    // "utf-16" leaves the order of its bytes to the mark.
    const defaultEncoding = chunk[0] === 0xfe ? "utf-16be" : undefined;
    decoders ??= [false, true].map((fatal) => iconv.getDecoder(encoding, { fatal, defaultEncoding }));
    const [lenient, strict] = decoders;
    const run = (decoder: typeof strict): string => decoder.write(chunk) + ((isLast && decoder.end()) || "");
    const text = run(lenient);
    let bad = text.indexOf("\0");
    try {
      run(strict);
    } catch {
      if (bad < 0) bad = Math.max(0, text.indexOf("\ufffd"));
    }
    if (bad < 0) return { text };
    return { text: text.slice(0, bad), fault: text[bad] === "\0" ? NOT_TEXT : UNDECODABLE };
  };
}

/** A whole file's text, less a byte-order mark. */
export function decodeText(bytes: Uint8Array, encoding: string, file?: string): string {
  const { text, fault } = decoderOf(encoding)(bytes, true);
  if (fault) throw new ReferentError({ ...fault, file, line: text.split(/\r\n?|\n/).length });
  return text;
}
