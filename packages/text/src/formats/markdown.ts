import { enforceLimit, LIMITS } from "@referent/common";
import MarkdownIt from "markdown-it";
import type { Steps } from "../steps.ts";
import { type Draft, type DraftBlock, enforceParagraphs, type Markup } from "./draft.ts";
import { addInlineMarkup, type Notes } from "./inline.ts";
import { bodyLines, type Lines } from "./lines.ts";

// markdown-it, not micromark: that one takes quadratic time on emphasis and nested lists, and its build for
// browsers needs `document`, which a web worker lacks.
const blockParser = () => new MarkdownIt({ html: true, maxNesting: LIMITS.depth.most + 2 });
let parser: ReturnType<typeof blockParser> | undefined;

type Token = ReturnType<ReturnType<typeof blockParser>["parse"]>[number];

/** How many lines are parsed in one step, unless a single block is longer. */
const WINDOW = 1000;
/** Some keyboards and web pages put a no-break space after a heading's or an item's mark. */
const UNBROKEN_MARK = /^(#{1,6}|[-*+])\u00a0/;
const HTML_WITHOUT_PROSE = /^\s*<(!|\?|(script|style|pre|textarea|table|nav|svg)\b)/i;

/** Finds a token's content in the lines from `first` on. What precedes it on a later line, such as `> `, is markup. */
function blockOf(content: string, first: number, lines: Lines): Omit<DraftBlock, "kind"> | undefined {
  const markup: Markup[] = [];
  let [start, end] = [-1, -1];
  for (const [i, row] of content.split("\n").entries()) {
    const [words, line] = [row.trim(), lines.textOf(first + i)];
    if (words === "") continue;
    const column = Math.max(0, line.lastIndexOf(words));
    const lineStart = lines.startOf(first + i);
    if (start < 0) start = lineStart + column;
    else if (line.slice(0, column).trim() !== "") markup.push({ start: lineStart, end: lineStart + column });
    end = lineStart + column + words.length;
  }
  return start < 0 ? undefined : { start, end, markup };
}

function* blocksOf(tokens: Token[], first: number, lines: Lines, file?: string): Generator<DraftBlock> {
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
    const block = isProse && blockOf(content, line, lines);
    if (!block) continue;
    const tag = type === "inline" ? opener.tag : (/^\s*<(h[1-6])\b/i.exec(content)?.[1] ?? "p");
    if (tag === "p") yield { ...block, kind: items > 0 ? "item" : "paragraph" };
    else yield { ...block, kind: "heading", level: Number(tag[1]) };
  }
}

/** Parsing can start afresh at an outermost block, or at an item of an outermost list. */
const isFreshStart = ({ map, level, type }: Token): boolean =>
  map !== null && map[0] > 0 && (level === 0 || (level === 1 && type === "list_item_open"));

/** CommonMark with tables and front matter, read in place. */
export function* readMarkdown(text: string, file?: string): Steps<Draft> {
  parser ??= blockParser();
  const lines = yield* bodyLines(text);
  const notes: Notes = { references: {} };
  const blocks: DraftBlock[] = [];
  for (let [first, size] = [0, WINDOW]; first < lines.count; yield) {
    const length = Math.min(size, lines.count - first);
    const source = Array.from({ length }, (_, i) =>
      lines.textOf(first + i).replace(UNBROKEN_MARK, "$1 "),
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
    for (const block of blocksOf(tokens.slice(0, whole), first, lines, file)) blocks.push(block);
    enforceParagraphs(blocks.length, file);
    first += tokens[whole]?.map?.[0] ?? length;
    size = WINDOW;
  }
  yield* addInlineMarkup(text, blocks, notes.references);
  return { text, blocks };
}
