// A file's bytes become what a reader takes, in the same way for the command line, the page and a call.
import { enforceLimit } from "@referent/common";
import { decodeText, guessEncoding } from "@referent/common/decode";
import { declaredEncoding } from "./encoding.ts";
import { type Format, formatOfBytes, formatOfName, isBinary, isWebPage } from "./format.ts";
import type { LayoutOptions } from "./layout.ts";

/** The bytes of an EPUB, a Word file or a PDF, and the text of anything else. */
export interface Content {
  input: string | Uint8Array;
  format: Format;
}

export interface FileOptions extends LayoutOptions {
  /** Whose extension tells the format, where that is not `file`. */
  name?: string;
}

/** What the user, the first bytes and the name say of a file, in that order. Any of them may say nothing. */
function signsOf(bytes: Uint8Array, options: FileOptions): Pick<LayoutOptions, "format" | "encoding"> {
  const { file, name = file ?? "" } = options;
  enforceLimit("wholeFile", bytes.length, "the file has", { file });
  const shown = formatOfBytes(bytes, file);
  const isPage = isWebPage(String.fromCharCode(...bytes.subarray(0, 1000)));
  const format = options.format ?? shown ?? formatOfName(name) ?? (isPage ? "html" : undefined);
  const syntax = format !== "html" ? "text" : /\.xhtml?$/i.test(name) ? "xml" : "html";
  return { format, encoding: options.encoding ?? declaredEncoding(bytes, syntax) };
}

/** Text that declares no encoding is taken for UTF-8. */
export function contentOf(bytes: Uint8Array, options: FileOptions): Content {
  const { format, encoding = "utf-8" } = signsOf(bytes, options);
  if (isBinary(format)) return { input: bytes, format };
  const input = decodeText(bytes, encoding, options.file);
  return { input, format: format ?? (isWebPage(input) ? "html" : "text") };
}

/** Text that declares no encoding has it detected. */
export async function detectedContentOf(bytes: Uint8Array, options: FileOptions): Promise<Content> {
  const { format, encoding } = signsOf(bytes, options);
  return contentOf(bytes, {
    ...options,
    encoding: isBinary(format) ? encoding : (encoding ?? (await guessEncoding(bytes))),
  });
}
