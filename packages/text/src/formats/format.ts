import { ReferentError } from "@referent/common";

export const FORMATS = [
  "text",
  "markdown",
  "html",
  "epub",
  "docx",
  "pdf",
  "srt",
  "vtt",
  "fountain",
  "transcript",
] as const;
export type Format = (typeof FORMATS)[number];

/** The formats that are read from bytes, and never from a string. */
const BINARY = { epub: "an EPUB", docx: "a Word file", pdf: "a PDF" };
export type BinaryFormat = keyof typeof BINARY;
export const isBinary = (format: string | undefined): format is BinaryFormat =>
  format !== undefined && Object.hasOwn(BINARY, format);

/** Whether offsets index the text that is made of a file, and not the file itself. */
export const isConverted = (format: Format | undefined): boolean => format === "html" || isBinary(format);

const EXTENSIONS: Record<string, Format | undefined> = {
  txt: "text",
  text: "text",
  md: "markdown",
  markdown: "markdown",
  mdown: "markdown",
  mkd: "markdown",
  htm: "html",
  html: "html",
  xhtm: "html",
  xhtml: "html",
  epub: "epub",
  docx: "docx",
  pdf: "pdf",
  srt: "srt",
  vtt: "vtt",
  fountain: "fountain",
  spmd: "fountain",
};

/** Every extension that names a format, with its dot. */
export const FORMAT_EXTENSIONS: string[] = Object.keys(EXTENSIONS).map((one) => `.${one}`);

/** The format that a file's extension names, in any letter case. */
export function formatOfName(name: string): Format | undefined {
  const extension = FORMAT_EXTENSIONS.find((one) => name.toLowerCase().endsWith(one));
  return extension === undefined ? undefined : EXTENSIONS[extension.slice(1)];
}

const SAVE_AS = "Save it as DOCX, EPUB, HTML or plain text.";

const OFFICE = /^ÐÏ.à¡±.á/s;
/** Other kinds of document, by how they begin. */
const OTHERS: [opening: RegExp, kind: string, remedy: string][] = [
  [OFFICE, "an old Word or other Office file", SAVE_AS],
  [/^\{\\rtf\d/, "a Rich Text file from Word or TextEdit", SAVE_AS],
  [/^.{60}BOOKMOBI/s, "a Kindle book", "Convert it to EPUB, as with Calibre's `ebook-convert`."],
];

export function unsupportedFormat(kind: string, file: string | undefined, remedy = SAVE_AS): ReferentError {
  const cause = `this is ${kind}, which Referent cannot read`;
  return new ReferentError({ code: "FORMAT_UNSUPPORTED", file, cause, remedy });
}

export function damagedBook(file: string | undefined, cause: string): ReferentError {
  const remedy = "Download or copy it again. If another program opens it, save a new copy from there.";
  return new ReferentError({ code: "BOOK_DAMAGED", file, cause, remedy });
}

export function encryptedBook(file: string | undefined, cause: string): ReferentError {
  const remedy = "Referent does not unlock files. Use a copy that has no DRM or password.";
  return new ReferentError({ code: "BOOK_ENCRYPTED", file, cause, remedy });
}

export function emptyBook(file: string | undefined, cause: string): ReferentError {
  const remedy =
    "If it shows pictures of pages, run OCR on them. If a script writes its text, save it from a browser.";
  return new ReferentError({ code: "BOOK_EMPTY", file, cause, remedy });
}

/** The first bytes, each as one character. */
export const openingOf = (bytes: Uint8Array, length: number): string =>
  String.fromCharCode(...bytes.subarray(0, length));

/** What a file's first characters show. A Kindle book, an old Word file and the like are refused. */
function binaryFormatOf(opening: string, file?: string): BinaryFormat | undefined {
  const other = OTHERS.find(([pattern]) => pattern.test(opening));
  if (other) throw unsupportedFormat(other[1], file, other[2]);
  if (/^\s*%PDF-\d/.test(opening)) return "pdf";
  if (!opening.startsWith("PK\x03\x04") && !opening.startsWith("PK\x05\x06")) return undefined;
  // The name of a zip archive's first file starts here.
  return /^(\[Content_Types]|_rels\/|word\/|docProps\/|customXml\/)/.test(opening.slice(30))
    ? "docx"
    : "epub";
}

/** Word puts a file with a password inside its old format, whose list of parts has entries of 128 bytes. */
function isLockedWordFile(bytes: Uint8Array): boolean {
  const name = [..."EncryptedPackage"].join("\0");
  for (let at = 512; at < bytes.length; at += 128)
    if (openingOf(bytes.subarray(at), name.length) === name) return true;
  return false;
}

/** The format that a file's first bytes show, whatever it is called. Other kinds of document are refused. */
export function formatOfBytes(bytes: Uint8Array, file?: string): BinaryFormat | undefined {
  const opening = openingOf(bytes, 256);
  if (OFFICE.test(opening) && isLockedWordFile(bytes))
    throw encryptedBook(file, "the document is locked with a password");
  return binaryFormatOf(opening, file);
}

/** A page may come through a pipe, or be saved without an extension. */
export const isWebPage = (text: string): boolean =>
  /^\s*(<\?xml[^<>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html)\b/is.test(text.slice(0, 1000));

const SUBTITLES = /^\s*(?:(WEBVTT)(?!\S)|(?:\d+\s+)?\d+:\d+:\d+[,.]\d+ *--> *\d)/i;

/** The format of a string. Subtitles are known by their first line, even where they are said to be plain text. */
export function formatOfText(
  text: string,
  format: Format = "text",
  file?: string,
): Exclude<Format, BinaryFormat> {
  const opening = text.slice(0, 256);
  const shown = binaryFormatOf(opening, file);
  if (shown || isBinary(format)) {
    const cause = `${BINARY[shown ?? (format as BinaryFormat)]} cannot be read from a string`;
    const remedy = "Pass its bytes, as a Uint8Array or a Buffer.";
    throw new ReferentError({ code: "TEXT_INVALID", file, cause, remedy });
  }
  const subtitles = (format === "text" || format === "transcript") && SUBTITLES.exec(opening);
  return subtitles ? (subtitles[1] ? "vtt" : "srt") : format;
}
