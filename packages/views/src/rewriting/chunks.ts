import { cleanTextOf, offsetsOf, type Span, type Steps, spanIndexAt } from "@referent/text";
import { type Cut, findCuts, RANKS } from "./cuts.ts";
import { createEditor, type Manner } from "./editor.ts";
import { applied, type Edit } from "./edits.ts";
import type { WordedDocument } from "./wording.ts";

/** A piece of a text that can be read alone. */
export interface Chunk {
  /** The source from `start` to `end`, with `edits` made. */
  text: string;
  start: number;
  end: number;
  /** The title of its chapter, and the last heading at or before its start. Each may be empty. */
  chapter: string;
  heading: string;
  /** The names of the people, places and things that it surely refers to. */
  entities: string[];
  /** `start` and `end` index the source, and `outputStart` and `outputEnd` this chunk's `text`. */
  edits: Edit[];
}

/** A paragraph's end is preferred to a later sentence's if it leaves a piece at least this full. */
const LEAST_FILL = 0.4;

/** The best of the cuts after `start` and up to `limit`. */
function bestCut(cuts: Cut[], start: number, limit: number): number | undefined {
  const near = cuts.slice(spanIndexAt(cuts, start + 1), spanIndexAt(cuts, limit + 1));
  const isFull = (cut: Cut): boolean => cut.start - start >= LEAST_FILL * (limit - start);
  const cut =
    near.findLast((one) => one.rank === RANKS.paragraph && isFull(one)) ??
    near.findLast(({ rank }) => rank >= RANKS.sentence) ??
    near.at(-1);
  return cut?.start;
}

/** Inside a sentence or a block of code: at a line's end, or else a space, or else between two characters. */
function roughCut(text: string, start: number, limit: number): number {
  const piece = text.slice(start, limit + 1);
  const line = piece.lastIndexOf("\n");
  const space = line >= LEAST_FILL * piece.length ? line : piece.search(/\s\S*$/);
  if (space > 0) return start + space;
  return limit - Number(limit - 1 > start && /[\udc00-\udfff]/.test(text[limit]));
}

/** The furthest offset that a piece can reach in `size` characters, once its edits are made. */
function reach(start: number, size: number, edits: Edit[]): number {
  let shift = 0;
  for (const edit of edits) {
    if (edit.outputEnd > size) return Math.min(edit.start, start + size - shift);
    shift = edit.outputEnd - (edit.end - start);
  }
  return start + size - shift;
}

/** Cuts a text into pieces of at most `size` characters. Only white space lies between them. */
export function* chunksOf(
  document: WordedDocument,
  { size, ...manner }: Manner & { size: number },
): Steps<Chunk[]> {
  const { text, tokens, chapters, paragraphs } = document;
  const editor = yield* createEditor(document, manner);
  const cuts = yield* findCuts(document);
  const sections = cuts.filter(({ rank }) => rank === RANKS.section);
  const headings = paragraphs
    .filter(({ kind }) => kind === "heading")
    .map((run) => ({ run, start: run.start, end: run.start + 1 }));
  const runOf = ({ start, end }: Span): Span => ({
    start: spanIndexAt(tokens, start),
    end: spanIndexAt(tokens, end),
  });

  function pieceAt(start: number): Chunk {
    const section = sections[spanIndexAt(sections, start + 1)]?.start ?? text.length;
    const furthest = { start, end: Math.min(section, start + size) };
    // An edit hangs only on what comes before it, so a shorter piece keeps the edits that lie in it.
    const wanted = editor.once(runOf(furthest)).filter((run) => offsetsOf(document, run).start >= start);
    const { edits } = applied(document, wanted, furthest);
    // An edit that alone overfills a piece is given up.
    const isRoomy = reach(start, size, edits) > start;
    const limit = Math.min(furthest.end, isRoomy ? reach(start, size, edits) : start + size);
    const cut = limit === section ? limit : (bestCut(cuts, start, limit) ?? roughCut(text, start, limit));
    const split = isRoomy
      ? edits.find((edit) => start < edit.start && edit.start < cut && cut < edit.end)
      : undefined;
    const piece = { start, end: start + text.slice(start, split?.start ?? cut).trimEnd().length };
    const made = applied(document, isRoomy ? wanted : [], piece);
    const run = runOf(piece);
    const chapter = chapters[spanIndexAt(chapters, tokens[run.start]?.start ?? start)];
    const heading = headings[spanIndexAt(headings, run.start + Number(run.end > run.start)) - 1];
    return {
      text: made.text,
      ...piece,
      chapter: chapter && chapter.start < piece.end ? chapter.title : "",
      heading: heading ? cleanTextOf(document, heading.run) : "",
      entities: editor.namesIn(run),
      edits: made.edits,
    };
  }

  const chunks: Chunk[] = [];
  const visible = /\S/g;
  for (let next = visible.exec(text); next; next = visible.exec(text)) {
    chunks.push(pieceAt(next.index));
    visible.lastIndex = chunks[chunks.length - 1].end;
    yield;
  }
  return chunks;
}
