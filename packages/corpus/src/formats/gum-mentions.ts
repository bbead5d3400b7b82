import { excerpt } from "@referent/common";
import type { Span } from "@referent/text";
import { type ConlluDocument, invalidConllu } from "./conllu.ts";

export interface Mention {
  chain: string;
  /** More than one where it is discontinuous. A mention of an empty node has an empty piece. */
  pieces: Span[];
}

/** `(3-…` opens, `3)` closes, and `(3-…)` does both. */
const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/gy;
/** `3[2/2]` is the second of two pieces of a mention of chain 3. */
const PIECE = /^(.*)\[(\d+)\/\d+\]$/;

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
  const { chainField, bracketsOf } = entityLayout(document);
  const mentions: Mention[] = [];
  const latest = new Map<string, Mention>();
  /** The pieces that have not closed, innermost last. */
  const open = new Map<string, { piece: Span; line: number }[]>();

  for (const { line, position, empty, fields } of rows) {
    const value = bracketsOf(fields);
    const brackets = [...value.matchAll(BRACKET)];
    if (brackets.map(([text]) => text).join("") !== value) {
      throw invalidConllu({ file, line }, `cannot read the brackets of Entity=${excerpt(value)}`);
    }
    for (const [, opening, closesToo, closing] of brackets) {
      const id = closing ?? opening.split("-")[chainField] ?? "";
      if (opening !== undefined) {
        const [, chain = id, part = "1"] = PIECE.exec(id) ?? [];
        const piece = { start: position, end: position };
        const mention = (part !== "1" && latest.get(chain)) || { chain, pieces: [] };
        if (mention.pieces.push(piece) === 1) mentions.push(mention);
        latest.set(chain, mention);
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
  return mentions;
}
