// The mentions of single people that PDNC's quotations show: those that it labels, each "I", and tags' pronouns.
import { excerpt } from "@referent/common";
import type { Span } from "@referent/text";
import type { MarkedReference } from "../documents/example.ts";

interface Quotation {
  cells: Record<string, string | undefined>;
  parts: Span[];
  refuse(cause: string): Error;
}

const FIRST_PERSON = /(?<![\p{L}\p{N}_])(I|[Mm]e|[Mm]y|myself)(?![\p{L}\p{N}_])/gu;
const YOU = /^(you|your|yourself|yours)$/;
const HE = /^(he|him|his|himself|she|her|herself)$/;
const PLURAL = /^(we|us|our|they|them|their)$/;
/** In characters: how far from its quotation a speech tag is looked for. */
const TAG_REACH = 80;

const STRING = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** The strings of a Python list or set. */
export const stringsOf = (cell: string): string[] =>
  Array.from(cell.matchAll(STRING), ([, single, double]) => (single ?? double).replace(/\\(.)/g, "$1"));

/** A list for each part of a quotation, and in it a list for each mention. Gives the innermost. */
function listsOf({ cells, refuse }: Quotation, column: string): unknown[][] {
  const cell = cells[column] || "[]";
  try {
    const parts: unknown[][][] = JSON.parse(cell.replace(STRING, (one) => JSON.stringify(stringsOf(one)[0])));
    return parts.flat().map((list) => [...list]);
  } catch {
    throw refuse(`expected lists of lists in ${column}, and found ${excerpt(cell)}`);
  }
}

function labelledIn(quotation: Quotation, text: string, offsets: number[]): MarkedReference[] {
  const owners = listsOf(quotation, "mentionEntitiesList");
  return listsOf(quotation, "mentionSpansList").flatMap((span, i) => {
    const [start, end] = span.map((offset) => offsets[Number(offset)]);
    if (!(start <= end)) throw quotation.refuse(`the mention at ${span} does not fit the novel's text`);
    const word = text.slice(start, end).toLowerCase();
    if (start === end || owners[i]?.length !== 1 || owners[i][0] === "" || PLURAL.test(word)) return [];
    const kind = YOU.test(word) ? "you" : HE.test(word) ? "he" : "noun";
    return { start, end, character: String(owners[i][0]), kind };
  });
}

/** The corpus gives a tag's words and not its place, so it is sought between the parts, after them, and before. */
function tagPronoun({ cells, parts }: Quotation, text: string): Span | undefined {
  const words = cells.referringExpression?.split(/\s+/).filter(Boolean) ?? [];
  const pronouns = new Set(words.map((word) => word.toLowerCase()).filter((word) => /^s?he$/.test(word)));
  if (cells.quoteType?.toLowerCase() !== "anaphoric" || pronouns.size !== 1) return undefined;
  const tag = new RegExp(words.map((word) => word.replace(/\W/g, "\\$&")).join("\\s+"));
  const [{ start }, { end }] = [parts[0], parts[parts.length - 1]];
  const gaps = [
    ...parts.slice(1).map((part, i) => [parts[i].end, part.start]),
    [end, end + TAG_REACH],
    [Math.max(0, start - TAG_REACH), start],
  ];
  for (const [from, to] of gaps) {
    const found = tag.exec(text.slice(from, to));
    const pronoun = found && /\bs?he\b/i.exec(found[0]);
    if (!pronoun) continue;
    const first = from + found.index + pronoun.index;
    return { start: first, end: first + pronoun[0].length };
  }
  return undefined;
}

/** In order. Each `character` is as the corpus spells it. `offsets` turns code points into UTF-16 units. */
export function referencesOf(quotations: Quotation[], text: string, offsets: number[]): MarkedReference[] {
  const found = new Map<string, MarkedReference>();
  const keyOf = ({ start, end }: Span): string => `${start}-${end}`;
  for (const quotation of quotations.filter(({ parts }) => parts.length > 0)) {
    const character = quotation.cells.speaker || "_unknowable";
    for (const part of quotation.parts) {
      for (const { index, 0: word } of text.slice(part.start, part.end).matchAll(FIRST_PERSON)) {
        const span = { start: part.start + index, end: part.start + index + word.length };
        found.set(keyOf(span), { ...span, character, kind: "I" });
      }
    }
    for (const one of labelledIn(quotation, text, offsets))
      if (!found.has(keyOf(one))) found.set(keyOf(one), one);
    const pronoun = tagPronoun(quotation, text);
    if (pronoun) found.set(keyOf(pronoun), { ...pronoun, character, kind: "tag" });
  }
  return [...found.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}
