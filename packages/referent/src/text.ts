import { type Call, defineLayoutCall } from "./calling/call.ts";
import { type CallOptions, callOptionsSchema } from "./calling/options.ts";

export interface TextResult {
  /** What the offsets of every other call index: HTML, EPUB, DOCX and PDF as plain text, and any other as given. */
  text: string;
  /** In order. Each runs from its heading to the end of its prose. */
  chapters: { title: string; start: number; end: number }[];
}

/**
 * Reads a text or a file's bytes, in any format, and finds its chapters. It loads no model.
 *
 * @example
 * await text("<h1>The Gate</h1><p>Ann left.</p>", { format: "html" });
 * // { text: "The Gate\n\nAnn left.\n", chapters: [{ title: "The Gate", start: 0, end: 19 }] }
 */
export const text: Call<CallOptions, TextResult> = defineLayoutCall(callOptionsSchema, async (layout) => ({
  text: layout.text,
  chapters: layout.chapters,
}));
