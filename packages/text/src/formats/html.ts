import { enforceLimit } from "@referent/common";
import type { Steps } from "../steps.ts";
import { asPlainText, lengthOf } from "./converted.ts";
import type { Draft } from "./draft.ts";
import { emptyBook } from "./format.ts";
import { type HtmlParagraph, readPage } from "./html-page.ts";
import { endsSentence, splitAtLines } from "./line-breaks.ts";
import { readPlainText } from "./plain-text.ts";

/** What sites say around an article, in whole sentences. */
const NOTICE = /\b(cookies|copyright|all rights reserved|newsletter|subscribe|javascript|sign (in|up))\b|©/i;

const readsAsProse = ({ text, linked, notProse }: HtmlParagraph): boolean =>
  !notProse && endsSentence(text) && text.includes(" ") && linked < text.length / 2 && !NOTICE.test(text);

/** What lies in `<main>`, and the prose outside it with its headings. Without `<main>`, all but the furniture. */
function bodyOf(all: HtmlParagraph[]): HtmlParagraph[] {
  const body = all.filter(({ context }) => !context.isFurniture || context.level === 1);
  if (!body.some(({ context }) => context.inMain)) return body;
  const isKept = body.map((paragraph) => paragraph.context.inMain || readsAsProse(paragraph));
  for (let i = body.length - 2; i >= 0; i--) {
    const leadsOn = isKept[i + 1] && !body[i + 1].context.inMain;
    isKept[i] ||= leadsOn && body[i].linked === 0 && (body[i].kind === "heading" || isKept[i - 1]);
  }
  return body.filter((_, i) => isKept[i]);
}

/** A web page as plain text, less its banner, sidebars and footer. */
export function* readHtml(html: string, file?: string): Steps<Draft> {
  enforceLimit("html", html.length, "the page has", { file });
  const all = (yield* readPage(html, file)).paragraphs.filter(({ text }) => text !== "");
  const body = bodyOf(all);
  const paragraphs = body.length > 0 ? body : all;
  if (paragraphs.length === 0) throw emptyBook(file, "the page has no text");
  const draft = yield* asPlainText(paragraphs, file, lengthOf(all) - lengthOf(paragraphs));
  // Some pages are only a wrapper around a plain text.
  const preformatted = paragraphs.filter(({ context }) => context.inPre && !context.inCode);
  if (lengthOf(preformatted) > 0.9 * lengthOf(paragraphs)) return yield* readPlainText(draft.text, file);
  return yield* splitAtLines(draft, file);
}
