import { finishWith, type Wait } from "../steps.ts";
import type { Draft } from "./draft.ts";
import type { Content, FileOptions } from "./file-content.ts";
import { formatOfText } from "./format.ts";
import type { Layout, LayoutOptions } from "./layout.ts";
import { layoutOf } from "./layout-of.ts";
import { readMarkdown } from "./markdown.ts";
import { readPlainText } from "./plain-text.ts";

/** A reader is loaded when its format is first met, so a page downloads only those that it needs. */
const READERS = {
  text: async () => readPlainText,
  transcript: async () => readPlainText,
  markdown: async () => readMarkdown,
  html: async () => (await import("./html.ts")).readHtml,
  srt: async () => (await import("./turns/subtitles.ts")).readSubtitles,
  vtt: async () => (await import("./turns/subtitles.ts")).readSubtitles,
  fountain: async () => (await import("./turns/fountain.ts")).readFountain,
};

/** A file's format, and its text or, for EPUB, DOCX and PDF, its bytes. */
export async function openContent(bytes: Uint8Array, options: FileOptions = {}): Promise<Content> {
  return (await import("./file-content.ts")).detectedContentOf(bytes, options);
}

async function openDraft(given: string | Uint8Array, options: LayoutOptions, wait: Wait): Promise<Draft> {
  const { file } = options;
  const { input, format } =
    typeof given === "string" ? { ...options, input: given } : await openContent(given, options);
  if (typeof input === "string") {
    const read = await READERS[formatOfText(input, format, file)]();
    return finishWith(read(input, file), wait);
  }
  if (format === "pdf") return (await import("./pdf/pdf.ts")).readPdf(input, file, wait);
  return finishWith((await import("./book.ts")).readBook(input, { ...options, format }), wait);
}

/** The layout of a text or of a file's bytes, in any format. `wait` is awaited every few milliseconds. */
export async function openLayout(
  input: string | Uint8Array,
  options: LayoutOptions = {},
  wait: Wait = async () => {},
): Promise<Layout> {
  return finishWith(layoutOf(await openDraft(input, options, wait), options), wait);
}
