import type { Block, Layout, Steps } from "./layout.ts";

export const FORMATS = ["text", "markdown", "html", "epub"] as const;
export type Format = (typeof FORMATS)[number];

export interface LayoutOptions {
  /** By default `text` for a string, and `epub` for bytes. */
  format?: Format;
  /** Names the input in errors. */
  file?: string;
}

/** The layout of a text, or of an EPUB's bytes, in steps of a few milliseconds. */
export function* layoutSteps(input: string | Uint8Array, _options: LayoutOptions = {}): Steps<Layout> {
  const text = String(input);
  const blocks: Block[] = [];
  for (const { 0: paragraph, index } of text.matchAll(/\S.*(?:\r?\n[ \t]*\S.*)*/g)) {
    blocks.push({ kind: "paragraph", start: index, end: index + paragraph.trimEnd().length });
    yield;
  }
  return { text, chapters: [], blocks, markup: [] };
}

/** The same, without a pause. */
export function readLayout(input: string | Uint8Array, options: LayoutOptions = {}): Layout {
  const steps = layoutSteps(input, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
