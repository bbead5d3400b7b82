// Fountain, read in place. fountain-js gives no offsets, so an answer could not point into the file.
import { enforceLimit } from "@referent/common";
import type { Span } from "../../span.ts";
import type { Steps } from "../../steps.ts";
import { type Draft, type DraftBlock, enforceParagraphs, leftOutWarnings, partOf, STEP } from "../draft.ts";
import { addInlineMarkup } from "../inline.ts";
import { allLines } from "../lines.ts";
import { isCapitals } from "./labels.ts";
import { SCREEN_HEADING, TRANSITION } from "./scenes.ts";

const TITLE_KEY =
  /^(title|credit|authors?|source|notes|draft ?date|date|contact|copyright|revisions?|format):/i;
/** A section, a synopsis, a page break, or a forced transition. */
const UNPRINTED = /^(#|=|>(?!.*<$))/;
const CHARACTER = /^(@?)([^()^]{1,80}?)\s*(?:\([^()]*\)\s*){0,3}\^?$/;

/** The boneyard, between slashes and stars, and notes, in double brackets. One that never closes is text. */
function commentsOf(text: string): Span[] {
  const comments: Span[] = [];
  const closings = new Map([
    ["/*", "*/"],
    ["[[", "]]"],
  ]);
  for (const { 0: opening, index: start } of text.matchAll(/\/\*|\[\[/g)) {
    const closing = closings.get(opening);
    if (!closing || start < (comments.at(-1)?.end ?? 0)) continue;
    const at = text.indexOf(closing, start + 2);
    if (at < 0) closings.delete(opening);
    else comments.push({ start, end: at + 2 });
  }
  return comments;
}

function characterOf(words: string): string | undefined {
  const [, forced, name = ""] = CHARACTER.exec(words.slice(0, 200).replace(/^[*_]+|[*_]+$/g, "")) ?? [];
  return forced || (isCapitals(name) && !/^[!~>]/.test(name)) ? name.trim().normalize() : undefined;
}

/** Dialogue has its character's turn, action is narration, and scene headings are headings. */
export function* readFountain(text: string, file?: string): Steps<Draft> {
  enforceLimit("text", text.length, "the text has", { file });
  const comments = commentsOf(text);
  const kept = comments.map(
    ({ start, end }, i) => text.slice(comments[i - 1]?.end ?? 0, start) + " ".repeat(end - start),
  );
  const printed = kept.join("") + text.slice(comments.at(-1)?.end ?? 0);
  const lines = yield* allLines(printed);
  const rawOf = (i: number): string =>
    text.slice(lines.startOf(i), lines.startOf(i + 1)).replace(/[\r\n]+$/, "");

  const blocks: DraftBlock[] = [];
  let open: DraftBlock | undefined;
  let turn: DraftBlock["turn"];
  let [isAfterBlank, inTitle, isFirst] = [true, false, true];
  for (let i = 0; i < lines.count; i++) {
    if (i % STEP === 0) yield;
    const line = lines.textOf(i);
    const words = line.trimStart();
    if (words === "") {
      // Two spaces, or a note, keep a speech going.
      if (turn && (rawOf(i) === "  " || rawOf(i).trim() !== "")) continue;
      [open, turn, isAfterBlank, inTitle] = [undefined, undefined, true, false];
      continue;
    }
    inTitle ||= isFirst && TITLE_KEY.test(words);
    const [startsParagraph, endsParagraph] = [
      isAfterBlank,
      lines.textOf(i + 1) === "" && (i + 1 >= lines.count || rawOf(i + 1).trim() === ""),
    ];
    [isAfterBlank, isFirst] = [false, false];
    if (inTitle) continue;
    if (!turn && (UNPRINTED.test(words) || (startsParagraph && endsParagraph && TRANSITION.test(words)))) {
      [open, isAfterBlank] = [undefined, true];
      continue;
    }
    const end = lines.startOf(i) + line.length;
    const start = end - words.length;
    if (startsParagraph && (/^\.[\p{L}\d]/u.test(words) || SCREEN_HEADING.test(words.toUpperCase()))) {
      const number = /\s?#[\w.-]{1,20}#$/.exec(words)?.[0] ?? "";
      blocks.push({
        kind: "heading",
        level: 2,
        start: start + Number(words[0] === "."),
        end: end - number.length,
        markup: [],
      });
      isAfterBlank = true;
      continue;
    }
    const label = startsParagraph && !endsParagraph ? characterOf(words) : undefined;
    if (label) {
      turn = { label };
      continue;
    }
    if (!open) {
      open = { kind: "paragraph", start, end, markup: [], turn };
      enforceParagraphs(blocks.push(open), file);
    }
    open.end = end;
    // The marks of forced action, lyrics and centred text.
    if (/^[!~>]/.test(words)) open.markup.push({ start, end: start + 1 });
    if (/^>.*<$/.test(words)) open.markup.push({ start: end - 1, end });
  }
  for (const block of blocks)
    block.markup = [...block.markup, ...partOf(text, { ...block, markup: comments }, block).markup];
  yield* addInlineMarkup(printed, blocks, {});
  const unprinted = comments.reduce((sum, { start, end }) => sum + end - start, 0);
  return { text, blocks, isPlay: true, warnings: leftOutWarnings(unprinted, text.length - unprinted) };
}
