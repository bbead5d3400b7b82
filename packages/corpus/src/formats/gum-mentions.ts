import { excerpt } from "@referent/common";
import type { Span } from "../anaphora/tree.ts";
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

/** The mentions of a document's `Entity=` annotation, in the order in which they open. */
export function readMentions({ file, globals, columns, rows }: ConlluDocument): Mention[] {
  const names = (globals.get("Entity") ?? "").split("-");
  const chainField = Math.max(0, names.indexOf("GRP"), names.indexOf("eid"));
  const misc = columns.indexOf("MISC");
  const mentions: Mention[] = [];
  const open: { id: string; piece: Span; line: number }[] = [];

  for (const { line, position, empty, fields } of rows) {
    const value = /(?:^|\|)Entity=([^|]*)/.exec(fields[misc] ?? "")?.[1] ?? "";
    const brackets = [...value.matchAll(BRACKET)];
    if (brackets.map(([text]) => text).join("") !== value) {
      throw invalidConllu({ file, line }, `cannot read the brackets of Entity=${excerpt(value)}`);
    }
    for (const [, opening, closesToo, closing] of brackets) {
      const id = closing ?? opening.split("-")[chainField] ?? "";
      if (opening !== undefined) {
        const [, chain = id, part = "1"] = PIECE.exec(id) ?? [];
        const piece = { start: position, end: position };
        const continued = part === "1" ? undefined : mentions.findLast((mention) => mention.chain === chain);
        if (continued) continued.pieces.push(piece);
        else mentions.push({ chain, pieces: [piece] });
        open.push({ id, piece, line });
        if (!closesToo) continue;
      }
      const at = open.findLastIndex((entry) => entry.id === id);
      if (at < 0) throw invalidConllu({ file, line }, `a mention of ${excerpt(id)} closes, and none is open`);
      open.splice(at, 1)[0].piece.end = empty ? position : position + 1;
    }
  }
  if (open.length > 0) {
    throw invalidConllu({ file, line: open[0].line }, `a mention of ${excerpt(open[0].id)} never closes`);
  }
  return mentions;
}
