import MarkdownIt from "markdown-it";
import type { Steps } from "../steps.ts";
import type { DraftBlock, Markup } from "./draft.ts";

type Parser = ReturnType<typeof inlineParser>;
type Token = ReturnType<Parser["parse"]>[number];

/** A place where the parser tried its rules. */
interface Visit {
  at: number;
  /** Inside a link, where the link's words end. */
  limit: number;
  /** The index of the token that a rule would make here. */
  token: number;
}

/** The parser's notes on one text. `references` are the link targets that the document defines. */
export interface Notes {
  references?: object;
  visits?: Visit[];
  tokens?: Token[];
}

/** markdown-it's tokens have no offsets, so a rule that matches nothing notes each place that it is asked about. */
function inlineParser(rules: string[], isLink: (target: string) => boolean) {
  const parser = new MarkdownIt("zero", { html: true }).enable(rules).disable("fragments_join");
  parser.validateLink = isLink;
  parser.normalizeLink = (target) => target;
  parser.inline.ruler.before("text", "visit", ({ env, tokens, pending, pos, posMax }, isLookingAhead) => {
    const notes = env as Notes;
    if (isLookingAhead || tokens !== notes.tokens) return false;
    notes.visits?.push({ at: pos, limit: posMax, token: tokens.length + (pending ? 1 : 0) });
    return false;
  });
  return parser;
}

function markupAt(visit: Visit, next: Visit, tokens: Token[], source: string): Markup[] {
  const { at, token: first } = visit;
  const end = Math.min(next.at, visit.limit);
  const token = first < next.token ? tokens[first] : undefined;
  if (!token) return [];
  if (source[at] === "*" || source[at] === "_") {
    // Each mark of a run has a token, which stays text if the mark found no partner.
    return tokens
      .slice(first, first + end - at)
      .flatMap(({ type, content }, i) =>
        type === "text" && content ? [] : { start: at + i, end: at + i + 1 },
      );
  }
  if (token.type === "code_inline") return [{ start: at, end, isCode: true }];
  if (/^(link_open|image|html_inline|s_open|s_close)$/.test(token.type)) return [{ start: at, end }];
  const isEscape =
    token.type === "hardbreak" || (token.type === "text_special" && token.content !== token.markup);
  return isEscape && source[at] === "\\" ? [{ start: at, end: at + 1 }] : [];
}

function parsedMarkup(parser: Parser, source: string, references?: object): Markup[] {
  const notes: Required<Notes> = { references: references ?? {}, visits: [], tokens: [] };
  const { visits, tokens } = notes;
  parser.inline.parse(source, parser, notes as never, tokens);
  const last = { at: source.length, limit: source.length, token: tokens.length };
  return visits.flatMap((visit, i) => {
    const next = visits[i + 1] ?? last;
    const linkTarget = next.at > visit.limit ? [{ start: visit.limit, end: next.at }] : [];
    return [...markupAt(visit, next, tokens, source), ...linkTarget];
  });
}

const spansOf = (source: string, pattern: RegExp): Markup[] =>
  Array.from(source.matchAll(pattern), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
  }));

/** Hides characters from the parser behind others that it takes for ordinary punctuation. */
const masked = (source: string, pattern: RegExp): string =>
  source.replace(pattern, (match) => "'".repeat(match.length));

/** `___` is the blank that `fill` looks for, not emphasis. */
const BLANK = /(?<![\p{L}\p{N}_])_{3,}(?![\p{L}\p{N}_])/gu;
/** In plain text, stars also multiply numbers and censor words. */
const LITERAL_STARS = /(?<=\d)\*(?=\d)|(?<=\p{L})\*{2,}(?=\p{L})/gu;
/** Backticks around code, or else one that opens an old-fashioned quotation: `like this'. */
const BACKTICKS = /(?<![`\w])`[^`'\s](?:[^`'\n]{0,200}[^`'\s])?`(?![`\w])|(`+)/g;
/** Project Gutenberg's italics that Markdown lacks: `_some_body`, `any_thing_`, and those of several paragraphs. */
const LOOSE_ITALICS = [
  /(?<![\p{L}\d_])_(?=\p{L}{1,20}_\p{L}{1,20}(?![\p{L}\d_]))|(?<=(?<![\p{L}\d_])_\p{L}{1,20})_(?=\p{L}{1,20}(?![\p{L}\d_]))/gu,
  /_(?<=(?<![\p{L}\d_])\p{L}{1,20}_)(?=\p{L}{1,20}_(?![\p{L}\d_]))|_(?<=\p{L}_\p{L}{1,20}_)(?![\p{L}\d_])/gu,
  /^_(?=[\p{Lu}"“'‘])|(?<=[.,;!?"”'’])_$/gu,
];
/** What follows the `&` of `&amp;`, and pandoc's attributes, such as `{#intro .unnumbered}`. */
const MARKDOWN_EXTRAS = /(?<=&)amp;|\{[#.][\w-][^{}\n]{0,200}\}/g;

let parsers: { text: Parser; markdown: Parser } | undefined;

function markupOf(source: string, references: object | undefined): Markup[] {
  const common = ["emphasis", "link", "image", "backticks"];
  parsers ??= {
    text: inlineParser(common, (target) => /[./#]\w/.test(target)),
    markdown: inlineParser([...common, "escape", "autolink", "html_inline", "strikethrough"], () => true),
  };
  const safe = masked(source, BLANK);
  if (references)
    return [...parsedMarkup(parsers.markdown, safe, references), ...spansOf(safe, MARKDOWN_EXTRAS)];
  const plain = masked(safe, LITERAL_STARS).replace(BACKTICKS, (all, stray) =>
    stray ? "'".repeat(all.length) : all,
  );
  const italics = plain.includes("_") ? LOOSE_ITALICS.flatMap((pattern) => spansOf(plain, pattern)) : [];
  return [...parsedMarkup(parsers.text, plain), ...italics];
}

/** No real paragraph is longer. Reading one in pieces bounds the parser's time and memory. */
const PIECE = 20_000;

/** Adds emphasis marks, links and code to each block's markup. Markdown has `references`, and plain text none. */
export function* addInlineMarkup(text: string, blocks: DraftBlock[], references?: object): Steps<void> {
  for (const { start, end, markup } of blocks) {
    for (let from = start; from < end; ) {
      const piece = text.slice(from, Math.min(from + PIECE, end));
      const source = from + PIECE >= end ? piece : piece.slice(0, piece.lastIndexOf(" ") + 1 || PIECE);
      if (/[*_`[<\\~&{]/.test(source)) {
        for (const span of markupOf(source.replaceAll("\r", " "), references)) {
          markup.push({ ...span, start: from + span.start, end: from + span.end });
        }
        yield;
      }
      from += source.length;
    }
  }
}
