import { enforceLimit } from "@referent/common";
import type { Steps } from "../steps.ts";
import { fenceFinder } from "./code.ts";
import {
  type Draft,
  type DraftBlock,
  enforceParagraphs,
  leftOutOf,
  markupBetween,
  onOneLine,
  STEP,
} from "./draft.ts";
import { LONGEST_HEADING, labelOf, looksLikeTitle } from "./headings.ts";
import { addInlineMarkup } from "./inline.ts";
import { paragraphBreaks } from "./line-breaks.ts";
import type { Lines } from "./lines.ts";
import { proseLines } from "./printed-lines.ts";

const QUOTED = /^\s*(?:>(?: |$|(?=>)))*\s*/;
const HEADING = /^(#{1,6})\s+(?=\S)/;
const UNDERLINE = /^(={3,}|-{3,})$/;
const BULLET = /^(?:[-*+]\s+(?:\[[ xX]\] )?|[•◦▪‣]\s*)(?=\S)/;
const NUMBERED = /^\d{1,3}[.)][ \t]+(?=\S)/;
const TABLE_ROW = /^\|.*\|$/;

/** A line less its indentation and any `> ` marks. */
const wordsOf = (lines: Lines, i: number): string => lines.textOf(i).replace(QUOTED, "");

/** A row of stars or the like. Among lines of prose, underscores are a blank and dots an ellipsis. */
function isDivider(words: string, standsAlone: boolean): boolean {
  if (!/^[-*=~#•·_.⁂ \t\u00a0]+$/.test(words)) return false;
  return standsAlone ? words !== "___" : words.length >= 3 && !/[_.]/.test(words);
}

/** The bullet or number of a list item. A wrapped sentence may also have a dash or a number at a line's start. */
function itemMark(words: string, before: string, after: string, inList: boolean): string | undefined {
  const pattern = BULLET.test(words) ? BULLET : NUMBERED;
  const mark = pattern.exec(words)?.[0];
  if (!mark) return undefined;
  if (pattern === NUMBERED && before === "" && after === "" && labelOf(onOneLine(words))) return undefined;
  const opensList = before === "" || before.endsWith(":") || pattern.test(after);
  return inList || opensList || (pattern === BULLET && /[.!?]$/.test(before)) ? mark : undefined;
}

/** A line such as "CHAPTER IV" with prose straight after it, and no blank line between. */
function isCrowdedHeading(words: string, before: string, after: string): boolean {
  if (after === "" || words.length > LONGEST_HEADING || !/^(chap|part|book|pro|epi)/i.test(words))
    return false;
  const label = labelOf(onOneLine(words));
  if (!label || (before !== "" && !/[.!?"'”’]$/.test(before))) return false;
  if (labelOf(onOneLine(after))) return false;
  return label.isTitled
    ? /\p{Ll}/u.test(after) && /^["'“‘\p{Lu}]/u.test(after)
    : !looksLikeTitle(after) || before !== "";
}

/** Plain text, read in place. It may hold Markdown's fences, headings, bullets and emphasis. */
export function* readPlainText(text: string, file?: string): Steps<Draft> {
  enforceLimit("text", text.length, "the text has", { file });
  const lines = yield* proseLines(text);
  const breaksBefore = paragraphBreaks(lines);
  const closingFence = fenceFinder(lines, (i) => wordsOf(lines, i));
  const blocks: DraftBlock[] = [];
  let open: DraftBlock | undefined;

  for (let i = 0; i < lines.count; i++) {
    if (i % STEP === 0) yield;
    const words = wordsOf(lines, i);
    if (words === "") {
      open = undefined;
      continue;
    }
    const [before, after] = [open ? wordsOf(lines, i - 1) : "", wordsOf(lines, i + 1)];
    const fenceEnd = closingFence(i);
    if (fenceEnd !== undefined || TABLE_ROW.test(words) || isDivider(words, before + after === "")) {
      [open, i] = [undefined, fenceEnd ?? i];
      continue;
    }

    const line = lines.textOf(i);
    const end = lines.startOf(i) + line.length;
    const start = end - words.length;
    const begin = (kind: DraftBlock["kind"], mark = "", level?: number): DraftBlock => {
      const block = { kind, start: start + mark.length, end, level, markup: [] };
      enforceParagraphs(blocks.push(block), file);
      return block;
    };
    const hashes = HEADING.exec(words);
    const mark = itemMark(words, before, after, open?.kind === "item");
    if (hashes) {
      const closing = /[ \t]#{1,6}$/.exec(words.slice(hashes[0].length))?.[0] ?? "";
      begin("heading", hashes[0], hashes[1].length).end -= closing.length;
      open = undefined;
    } else if (!open && UNDERLINE.test(after) && words.length <= LONGEST_HEADING && !/[.!?"”]$/.test(words)) {
      begin("heading", "", after[0] === "=" ? 1 : 2);
    } else if (mark) open = begin("item", mark);
    else if (isCrowdedHeading(words, before, after)) {
      begin("paragraph");
      open = undefined;
    } else if (!open || breaksBefore(i)) open = begin("paragraph");
    else {
      open.markup.push(...markupBetween(text, open.end, start));
      open.end = end;
    }
  }
  yield* addInlineMarkup(text, blocks);
  return { text, blocks, warnings: leftOutOf(text, blocks, lines.startOf(0)) };
}
