import { enforceLimit, ReferentError } from "@referent/common";
import type { Steps } from "../steps.ts";
import { type Draft, type DraftBlock, enforceParagraphs, STEP } from "./draft.ts";
import { type HtmlParagraph, readPage } from "./html-page.ts";
import { readPlainText } from "./plain-text.ts";

/** A table's cell with more characters than this holds prose: the table is there to lay out the page. */
const LONGEST_CELL = 200;

function isProse({ text, context }: HtmlParagraph): boolean {
  return !context.isAside && !context.inPre && (!context.inCell || text.length > LONGEST_CELL);
}

/** Paragraphs as plain text, with a blank line between them. `starts` has the offset of each. */
export function* asPlainText(
  paragraphs: HtmlParagraph[],
  file?: string,
): Steps<Draft & { starts: number[] }> {
  enforceParagraphs(paragraphs.length, file);
  const blocks: DraftBlock[] = [];
  const starts: number[] = [];
  let start = 0;
  for (const paragraph of paragraphs) {
    const { text, context, code } = paragraph;
    if (isProse(paragraph)) {
      const markup = code.map((span) => ({ ...span, start: start + span.start, end: start + span.end }));
      blocks.push({ kind: context.kind, level: context.level, start, end: start + text.length, markup });
    }
    if (starts.push(start) % STEP === 0) yield;
    start += text.length + 2;
  }
  const text = `${paragraphs.map((paragraph) => paragraph.text).join("\n\n")}\n`;
  enforceLimit("text", text.length, "the text has", { file });
  return { text, blocks, starts };
}

export function emptyBook(file: string | undefined, cause: string): ReferentError {
  const remedy =
    "If it shows pictures of pages, run OCR on them. If a script writes its text, save it from a browser.";
  return new ReferentError({ code: "BOOK_EMPTY", file, cause, remedy });
}

const lengthOf = (paragraphs: HtmlParagraph[]): number =>
  paragraphs.reduce((sum, { text }) => sum + text.length, 0);

/** A web page as plain text, less its banner, sidebars and footer. */
export function* readHtml(html: string, file?: string): Steps<Draft> {
  enforceLimit("html", html.length, "the page has", { file });
  const { paragraphs: all } = yield* readPage(html, file);
  const main = all.filter(({ context }) => context.inMain);
  const body = (main.length > 0 ? main : all).filter(
    ({ context }) => !context.isFurniture || context.level === 1,
  );
  const paragraphs = body.length > 0 ? body : all;
  if (paragraphs.length === 0) throw emptyBook(file, "the page has no text");
  const draft = yield* asPlainText(paragraphs, file);
  // Some pages are only a wrapper around a plain text.
  const preformatted = paragraphs.filter(({ context }) => context.inPre && !context.inCode);
  return lengthOf(preformatted) > 0.9 * lengthOf(paragraphs) ? yield* readPlainText(draft.text, file) : draft;
}
