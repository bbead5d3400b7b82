import { ReferentError } from "@referent/common";

export const FORMATS = ["text", "markdown", "html", "epub"] as const;
export type Format = (typeof FORMATS)[number];

const EXTENSIONS: Record<Format, RegExp> = {
  text: /\.(txt|text)$/i,
  markdown: /\.(md|markdown|mdown|mkd)$/i,
  html: /\.x?html?$/i,
  epub: /\.epub$/i,
};

/** The format that a file's extension names, in any letter case. */
export const formatOfName = (name: string): Format | undefined =>
  FORMATS.find((format) => EXTENSIONS[format].test(name));

const SAVE_AS = "Save it as plain text, HTML or EPUB. `pandoc FILE -o FILE.epub` reads most such files.";

/** Other kinds of document, by how they begin. */
const OTHERS: [opening: RegExp, kind: string, remedy: string][] = [
  [/^\s*%PDF-\d/, "a PDF", "Get its text first, as with `pdftotext FILE`, or find the book as an EPUB."],
  [/^ÐÏ.à¡±.á/s, "a Word or other Office file", SAVE_AS],
  [/^\{\\rtf\d/, "a Rich Text file from Word or TextEdit", SAVE_AS],
  [/^.{60}BOOKMOBI/s, "a Kindle book", "Convert it to EPUB, as with Calibre's `ebook-convert`."],
];

export function unsupportedFormat(kind: string, file: string | undefined, remedy = SAVE_AS): ReferentError {
  const cause = `this is ${kind}, which Referent cannot read`;
  return new ReferentError({ code: "FORMAT_UNSUPPORTED", file, cause, remedy });
}

/** Refuses a PDF, a Word file and the like, given its first characters. */
export function refuseOtherDocuments(opening: string, file?: string): void {
  const other = OTHERS.find(([pattern]) => pattern.test(opening));
  if (other) throw unsupportedFormat(other[1], file, other[2]);
}

/** The first bytes, each as one character. */
export const openingOf = (bytes: Uint8Array, length: number): string =>
  String.fromCharCode(...bytes.subarray(0, length));

/** The format that a file's first bytes show, whatever it is called. A PDF, a Word file and the like are refused. */
export function formatOfBytes(bytes: Uint8Array, file?: string): Format | undefined {
  const opening = openingOf(bytes, 256);
  refuseOtherDocuments(opening, file);
  return opening.startsWith("PK\x03\x04") || opening.startsWith("PK\x05\x06") ? "epub" : undefined;
}
