// The words of a passage, for the base tier's transformer.
import { range } from "@referent/engine";
import type { Span } from "@referent/text";
import type { Pieces, PretrainedEncoder } from "../encoder/pretrained.ts";
import { type Dialogue, mentionsBetween } from "./dialogue.ts";
import type { Passage } from "./passages.ts";

/** Words, each with the column, row or cell that it counts towards. */
export interface Links {
  words: number[];
  owners: number[];
}

export interface Wording {
  pieces: Pieces;
  /** For each column: its first and last words, the subject of its tag, and all its words. */
  columns: Links[];
  /** Each candidate's mentions. */
  rows: Links;
  /** Those before each line, inside it and after it. */
  cells: Links[];
  /** The transformer's states, where they were computed ahead in short steps. */
  encoded?: Float32Array;
}

/** How many tokens are kept at the start and at the end. The middle of a long run says little about who speaks. */
const KEPT = { line: [8, 6], narration: [20, 28] };

function endsOf({ start, end }: Span, [first, last]: number[]): number[] {
  return end - start <= first + last
    ? [...range(start, end)]
    : [...range(start, start + first), ...range(end - last, end)];
}

export function wordingOf(dialogue: Dialogue, passage: Passage, { tokeniser }: PretrainedEncoder): Wording {
  const { document, mentions } = dialogue;
  const lines = dialogue.lines.slice(passage.start, passage.end);
  const gapBefore = (i: number): Span => ({
    start: dialogue.lines[passage.start + i - 1]?.end ?? 0,
    end: dialogue.lines[passage.start + i]?.start ?? document.tokens.length,
  });
  const kept = [
    ...lines.flatMap((line, i) => [...endsOf(gapBefore(i), KEPT.narration), ...endsOf(line, KEPT.line)]),
    ...endsOf(gapBefore(lines.length), [KEPT.narration[0], 0]),
  ];
  const wordOf = new Map(kept.map((token, word) => [token, word]));
  const none = (): Links => ({ words: [], owners: [] });
  const [columns, rows, cells] = [[none(), none(), none(), none()], none(), [none(), none(), none()]];
  function link({ words, owners }: Links, token: number, owner: number): void {
    const word = wordOf.get(token);
    if (word === undefined) return;
    words.push(word);
    owners.push(owner);
  }
  for (const [column, line] of lines.entries()) {
    const tokens = [
      [line.start],
      [line.end - 1],
      line.tag ? [line.tag.subject.end - 1] : [],
      endsOf(line, KEPT.line),
    ];
    for (const [i, some] of tokens.entries()) for (const token of some) link(columns[i], token, column);
    for (const [zone, { start, end }] of [gapBefore(column), line, gapBefore(column + 1)].entries()) {
      for (const mention of mentionsBetween(mentions, start, end)) {
        const row = passage.candidates.indexOf(mention.character ?? -1);
        if (row < 0) continue;
        link(cells[zone], mention.end - 1, row * lines.length + column);
        link(rows, mention.end - 1, row);
      }
    }
  }
  return { pieces: tokeniser.split(kept.map((token) => document.tokens[token])), columns, rows, cells };
}
