import { excerpt, ReferentError } from "@referent/common";
import { decodeText } from "@referent/common/decode";
import type { Steps } from "../steps.ts";
import { declaredEncoding } from "./encoding.ts";
import { type Attributes, parseMarkup } from "./parse-markup.ts";
import type { Zip } from "./zip.ts";

/** An EPUB or a Word file. */
export interface Archive {
  zip: Zip;
  /** The user's, for an EPUB's pages. */
  encoding?: string;
  file?: string;
}

/** One of its XML or XHTML files. */
export function* readXml({ zip, encoding, file }: Archive, path: string): Steps<string> {
  const bytes = yield* zip.read(path);
  try {
    return decodeText(bytes, encoding ?? declaredEncoding(bytes, "xml") ?? "utf-8");
  } catch (error) {
    if (!(error instanceof ReferentError) || error.code === "ENCODING_UNKNOWN") throw error;
    throw new ReferentError({
      code: "BOOK_DAMAGED",
      file,
      cause: `line ${error.fault.line} of ${excerpt(path)} is not text in its encoding, so it may be damaged or encrypted`,
      remedy:
        "Download or copy it again. If an EPUB's pages are in an old code page, name that with --encoding.",
    });
  }
}

/** Gives the attributes of an XML file's elements of one name, in order. */
export function* readElements({ zip, file }: Archive, path: string): Steps<(name: string) => Attributes[]> {
  const elements: [string, Attributes][] = [];
  const open = (name: string, attributes: Attributes): unknown => elements.push([name, attributes]);
  yield* parseMarkup(yield* readXml({ zip, file }, path), "xml", { open }, file);
  return (wanted) => elements.filter(([name]) => name === wanted).map(([, attributes]) => attributes);
}
