import type { Span } from "../span.ts";
import type { Steps } from "../steps.ts";
import { type Draft, type DraftBlock, hasProse, STEP, tidied, trimmed } from "./draft.ts";

/** The line that ends Project Gutenberg's header, which a long title may wrap, or the one that starts its licence. */
const GUTENBERG =
  /^[ \t*\\#\ufeff]{0,20}(?:(start of th(?:e|is) project gutenberg(?:[^*]{0,200}\*\*\*|.*)|end\W{1,3}the small print.*)|end of (?:the |this )?project gutenberg)/gim;
const CREDIT =
  /^(produced by|e-?text prepared by|this e-?(book|text) was (produced|prepared)|transcribed from)\b/i;

/** `[4]`, `[2, 3]`, `[^note]`, `[Illustration: …]` and the like. */
const NOTE =
  /\[(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[*†‡]|note \d{1,3}|edit|Pg \d{1,4})\](?![(\p{L}])|\[\^[\w-]{1,40}\]:?|\[(?:Illustration|Picture|Sidenote|Footnote|Transcriber)[^[\]]{0,2000}\]/gu;

/** Raised digits after a word or a stop, as in "Kemp¹²". After a shorter word they are a power. */
const RAISED = /[⁰¹²³⁴-⁹]{1,3}(?<=(?:\p{L}{3}|\p{L}[.,;:!?]["”’]?|[”’])[⁰¹²³⁴-⁹]{1,3})/gu;
/** Every fifth line of a poem may have its number in the margin. */
const LINE_NUMBER = /\d{0,3}[05](?<=[\p{L}\p{P}](?: {3,80}|\t{1,9})\d{1,4})(?=[ \t]*(?:[\r\n]|$))/gu;
/** Markdown's footnote. */
const NOTE_ITSELF = /^\[\^[\w-]{1,40}\]:/;

/** The marks of notes in a block, and the numbers of its lines, where those count up in fives or tens. */
function marksIn(source: string): RegExpExecArray[] {
  const numbers = source.includes("\n") ? [...source.matchAll(LINE_NUMBER)] : [];
  const counts = numbers.every(
    ({ 0: number }, i) => i === 0 || [5, 10].includes(Number(number) - Number(numbers[i - 1][0])),
  );
  const isVerse = counts && !/\d/.test(source.replace(LINE_NUMBER, ""));
  return [...source.matchAll(NOTE), ...source.matchAll(RAISED), ...(isVerse ? numbers : [])];
}

/** The parts of a text that lie between Project Gutenberg's headers and licences. Without those, all of it. */
function bodies(text: string): Span[] {
  const found: Span[] = [];
  let open: number | undefined = 0;
  for (const { 0: marker, 1: header, index } of text.matchAll(GUTENBERG)) {
    if (!header && open !== undefined) found.push({ start: open, end: index });
    open = header ? index + marker.length : undefined;
  }
  return open === undefined ? found : [...found, { start: open, end: text.length }];
}

/**
 * The blocks that the author wrote, with tidy markup. Project Gutenberg's header and licence are left out, and
 * footnote marks and editors' notes become markup.
 */
export function* withoutEditorial({ text, blocks }: Draft): Steps<DraftBlock[]> {
  const parts = bodies(text);
  const kept: DraftBlock[] = [];
  let part = 0;
  let isFirst = true;
  for (const [i, block] of blocks.entries()) {
    if (i % STEP === 0) yield;
    for (; part < parts.length && parts[part].end <= block.start; part++) isFirst = true;
    const body = parts[part];
    if (!body || block.end <= body.start) continue;
    const span = trimmed(text, {
      start: Math.max(block.start, body.start),
      end: Math.min(block.end, body.end),
    });
    const source = text.slice(span.start, span.end);
    const isCredit = isFirst && body.start > 0 && CREDIT.test(source);
    isFirst &&= source === "";
    for (const { 0: note, index } of marksIn(source)) {
      block.markup.push({ start: span.start + index, end: span.start + index + note.length });
    }
    const own = { ...block, ...span, markup: tidied(block.markup, span) };
    if (!isCredit && !NOTE_ITSELF.test(source) && hasProse(text, own)) kept.push(own);
  }
  return kept;
}
