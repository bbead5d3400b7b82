import { excerpt } from "@referent/common";
import type { Span } from "@referent/text";
import { type ConlluDocument, invalidConllu } from "./conllu.ts";

export interface Mention {
  chain: string;
  /** Such as `person`, where the corpus has types. */
  type?: string;
  /** More than one where it is discontinuous. A mention of an empty node has an empty piece. */
  pieces: Span[];
}

/** `(3-…` opens, `3)` closes, and `(3-…)` does both. */
const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/gy;
/** `3[2/2]` is the second of two pieces of a mention of chain 3. */
const PIECE = /^(.*)\[(\d+)\/(\d+)\]$/;

/** A discontinuous mention that lacks some of its `count` pieces so far. */
interface Unfinished {
  mention: Mention;
  count: number;
  line: number;
}

/** How a document's `Entity=` annotation is laid out. `typeField` is -1 where entities have no types. */
export function entityLayout({ globals, columns }: ConlluDocument): {
  chainField: number;
  typeField: number;
  bracketsOf(fields: string[]): string;
} {
  const names = (globals.get("Entity") ?? "").split("-");
  const misc = columns.indexOf("MISC");
  return {
    chainField: Math.max(0, names.indexOf("GRP"), names.indexOf("eid")),
    typeField: names.indexOf("etype"),
    bracketsOf: (fields) => /(?:^|\|)Entity=([^|]*)/.exec(fields[misc] ?? "")?.[1] ?? "",
  };
}

/** The mentions of a document's `Entity=` annotation, in the order in which they open. */
export function readMentions(document: ConlluDocument): Mention[] {
  const { file, rows } = document;
  const { chainField, typeField, bracketsOf } = entityLayout(document);
  const mentions: Mention[] = [];
  /** By chain, innermost last. Other mentions of the chain may lie in the gaps between the pieces. */
  const unfinished = new Map<string, Unfinished[]>();
  /** The pieces that have not closed, innermost last. */
  const open = new Map<string, { piece: Span; line: number }[]>();

  function mentionFor(id: string, line: number): Mention {
    const [, chain = id, part = "1", parts = "1"] = PIECE.exec(id) ?? [];
    const [number, count] = [Number(part), Number(parts)];
    const waiting = unfinished.get(chain) ?? [];
    unfinished.set(chain, waiting);
    if (number === 1) {
      const mention = { chain, pieces: [] };
      mentions.push(mention);
      if (count > 1) waiting.push({ mention, count, line });
      return mention;
    }
    const at = waiting.findLastIndex(
      (one) => one.count === count && one.mention.pieces.length === number - 1,
    );
    if (at < 0) throw invalidConllu({ file, line }, `${excerpt(id)} follows no piece ${number - 1}`);
    const { mention } = waiting[at];
    if (number === count) waiting.splice(at, 1);
    return mention;
  }

  for (const { line, position, empty, fields } of rows) {
    const value = bracketsOf(fields);
    const brackets = [...value.matchAll(BRACKET)];
    if (brackets.map(([text]) => text).join("") !== value) {
      throw invalidConllu({ file, line }, `cannot read the brackets of Entity=${excerpt(value)}`);
    }
    for (const [, opening, closesToo, closing] of brackets) {
      const id = closing ?? opening.split("-")[chainField] ?? "";
      if (opening !== undefined) {
        const piece = { start: position, end: position };
        const mention = mentionFor(id, line);
        mention.pieces.push(piece);
        if (typeField >= 0) mention.type ??= opening.split("-")[typeField];
        const pieces = open.get(id) ?? [];
        open.set(id, pieces);
        pieces.push({ piece, line });
        if (!closesToo) continue;
      }
      const closed = open.get(id)?.pop();
      if (!closed)
        throw invalidConllu({ file, line }, `a mention of ${excerpt(id)} closes, and none is open`);
      closed.piece.end = empty ? position : position + 1;
    }
  }
  for (const [id, [first]] of open) {
    if (first) throw invalidConllu({ file, line: first.line }, `a mention of ${excerpt(id)} never closes`);
  }
  for (const [chain, [first]] of unfinished) {
    if (!first) continue;
    const cause = `a mention of ${excerpt(chain)} has ${first.mention.pieces.length} of its ${first.count} pieces`;
    throw invalidConllu({ file, line: first.line }, cause);
  }
  return mentions;
}
