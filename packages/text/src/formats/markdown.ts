import { enforceLimit, LIMITS } from "@referent/common";
import MarkdownIt from "markdown-it";
import type { Steps } from "../steps.ts";
import { fenceFinder, looksLikeCode, opensProse } from "./code.ts";
import {
  type Draft,
  type DraftBlock,
  enforceParagraphs,
  leftOutOf,
  type Markup,
  markupBetween,
  STEP,
} from "./draft.ts";
import { addInlineMarkup, type Notes } from "./inline.ts";
import { splitAtLines, startsSmall } from "./line-breaks.ts";
import type { Lines } from "./lines.ts";
import { proseLines } from "./printed-lines.ts";

// markdown-it, not micromark: that one takes quadratic time on emphasis and nested lists, and its build for
// browsers needs `document`, which a web worker lacks.
function blockParser() {
  const made = new MarkdownIt({ html: true, maxNesting: LIMITS.depth.most + 2 });
  const paragraph = made.block.ruler.getRules("").at(-1);
  // Writers indent their paragraphs, which CommonMark would take for code. So each is judged by itself.
  made.block.ruler.at("code", (state, line, end) => {
    const isIndented = (i: number): boolean => !state.isEmpty(i) && state.sCount[i] - state.blkIndent >= 4;
    if (!isIndented(line)) return false;
    const words = state.src.slice(state.bMarks[line], state.eMarks[line]);
    const notes = state.env as { indentsProse?: boolean };
    notes.indentsProse =
      opensProse(words) || (notes.indentsProse && !looksLikeCode(words) && !startsSmall(words));
    if (notes.indentsProse) return paragraph?.(state, line, end, false) === true;
    for (state.line = line + 1; state.line < end && isIndented(state.line); ) state.line++;
    return true;
  });
  return made;
}
let parser: ReturnType<typeof blockParser> | undefined;

type Token = ReturnType<ReturnType<typeof blockParser>["parse"]>[number];

/** How many lines are parsed in one step, unless a single block is longer. */
const WINDOW = 1000;
/** Some keyboards and web pages put a no-break space after a heading's or an item's mark. */
const UNBROKEN_MARK = /^(#{1,6}|[-*+])\u00a0/;
const HTML_WITHOUT_PROSE = /^\s*<(!|\?|(script|style|pre|textarea|table|nav|svg)\b)/i;

/** Finds a token's content in the lines from `first` on. What precedes it on a later line, such as `> `, is markup. */
function blockOf(
  text: string,
  content: string,
  first: number,
  lines: Lines,
): Omit<DraftBlock, "kind"> | undefined {
  const markup: Markup[] = [];
  let [start, end] = [-1, -1];
  for (const [i, row] of content.split("\n").entries()) {
    const [words, line] = [row.trim(), lines.textOf(first + i)];
    if (words === "") continue;
    const column = Math.max(0, line.lastIndexOf(words));
    const lineStart = lines.startOf(first + i);
    if (start < 0) start = lineStart + column;
    else markup.push(...markupBetween(text, end, lineStart + column));
    end = lineStart + column + words.length;
  }
  return start < 0 ? undefined : { start, end, markup };
}

function* blocksOf(
  text: string,
  tokens: Token[],
  first: number,
  lines: Lines,
  file?: string,
): Generator<DraftBlock> {
  let items = 0;
  for (const [i, { type, map, level, content, nesting }] of tokens.entries()) {
    if (type.startsWith("list_item")) items += nesting;
    if (!map) continue;
    const line = first + map[0];
    if (type !== "inline") enforceLimit("depth", level, "the text has", { file, line: line + 1 });
    const opener = tokens[i - 1];
    const isProse =
      type === "inline"
        ? /^(paragraph|heading)_open$/.test(opener.type)
        : type === "html_block" && !HTML_WITHOUT_PROSE.test(content);
    const block = isProse && blockOf(text, content, line, lines);
    if (!block) continue;
    const tag = type === "inline" ? opener.tag : (/^\s*<(h[1-6])\b/i.exec(content)?.[1] ?? "p");
    if (tag === "p") yield { ...block, kind: items > 0 ? "item" : "paragraph" };
    else yield { ...block, kind: "heading", level: Number(tag[1]) };
  }
}

/** Parsing can start afresh at an outermost block, or at an item of an outermost list. */
const isFreshStart = ({ map, level, type }: Token): boolean =>
  map !== null && map[0] > 0 && (level === 0 || (level === 1 && type === "list_item_open"));

/** The lines that CommonMark would take for a fence, and that divide prose: rows of tildes, and stray backticks. */
function* dividersOf(lines: Lines): Steps<Set<number>> {
  const wordsOf = (i: number): string => lines.textOf(i).trimStart();
  const closingFence = fenceFinder(lines, wordsOf);
  const dividers = new Set<number>();
  for (let i = 0; i < lines.count; i++) {
    if (i % STEP === 0) yield;
    const words = wordsOf(i);
    if (!/^(```|~~~)/.test(words)) continue;
    const isBare = /^(`+|[~ ]+)$/.test(words);
    const isProseNext = opensProse(wordsOf(i + 1) || wordsOf(i + 2));
    const close = closingFence(i);
    if (close !== undefined) i = close;
    else if (isBare && (words[0] === "~" || isProseNext)) dividers.add(i);
    else if (!isBare) {
      // A fence with more than a language after it runs to the next row of its marks.
      const [fence] = /^(`+|~+)/.exec(words) as RegExpExecArray;
      if (words.endsWith(fence[0])) continue;
      do i++;
      while (i < lines.count && !wordsOf(i).startsWith(fence));
    }
  }
  return dividers;
}

/** CommonMark with tables and front matter, read in place. */
export function* readMarkdown(text: string, file?: string): Steps<Draft> {
  parser ??= blockParser();
  enforceLimit("text", text.length, "the text has", { file });
  const lines = yield* proseLines(text);
  const dividers = yield* dividersOf(lines);
  const notes: Notes = { references: {} };
  const blocks: DraftBlock[] = [];
  for (let [first, size] = [0, WINDOW]; first < lines.count; yield) {
    const length = Math.min(size, lines.count - first);
    const source = Array.from({ length }, (_, i) =>
      dividers.has(first + i) ? "***" : lines.textOf(first + i).replace(UNBROKEN_MARK, "$1 "),
    ).join("\n");
    const tokens: Token[] = [];
    parser.block.parse(source, parser, notes as never, tokens);
    // The window may end inside its last block, which is then read again with the next.
    const whole =
      first + length === lines.count || tokens.length === 0
        ? tokens.length
        : tokens.findLastIndex(isFreshStart);
    if (whole < 0) {
      enforceParagraphs(tokens.length, file);
      size *= 2;
      continue;
    }
    for (const block of blocksOf(text, tokens.slice(0, whole), first, lines, file)) blocks.push(block);
    enforceParagraphs(blocks.length, file);
    first += tokens[whole]?.map?.[0] ?? length;
    size = WINDOW;
  }
  yield* addInlineMarkup(text, blocks, notes.references);
  return yield* splitAtLines(
    { text, blocks, warnings: leftOutOf(text, blocks, lines.startOf(0)) },
    file,
    lines,
  );
}
