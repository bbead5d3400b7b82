// Whether a wording is right: its words must name the entity that the corpus gives the mention.
import { type EntityMention, isPronoun, pronounOf } from "@referent/cast";
import type { DocumentExample } from "@referent/corpus";
import { cleanTextOf, type Document } from "@referent/text";
import type { Wording } from "@referent/views";
import { labelsOf } from "../coref/labels.ts";

const keyOf = (phrase: string): string =>
  (
    phrase
      .toLowerCase()
      .replace(/['’]s?$/, "")
      .match(/[\p{L}\p{N}]+|['’]s?/gu) ?? []
  )
    .join(" ")
    .replaceAll("’", "'")
    .replace(/^(the|an?|this|that|these|those) /, "");

/** One starts or ends the other, and is more than its owner, as "Sam" is in "Sam's wife". */
function isSame(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (
    short === long ||
    long.endsWith(` ${short}`) ||
    (long.startsWith(`${short} `) && long[short.length + 1] !== "'")
  );
}

/** The judge gives nothing where the corpus is silent, as LitBank is on things. */
export function judgeOf(
  example: DocumentExample,
  document: Document,
): (mention: EntityMention, wording: Wording) => boolean | undefined {
  const { byHead, marks } = labelsOf(example, document);
  const phrases = new Map<number, Set<string>>();
  for (const { entity, start, end } of byHead.values()) {
    const key = keyOf(cleanTextOf(document, { start, end }));
    if (pronounOf(key) === undefined) phrases.set(entity, (phrases.get(entity) ?? new Set()).add(key));
  }
  return (mention, { words, source }) => {
    const entity = byHead.get(mention.head)?.entity;
    const sourceEntity = source && byHead.get(source.head)?.entity;
    if (marks === "few" || (marks === "some" && entity === undefined && sourceEntity === undefined))
      return undefined;
    if (entity === undefined) return false;
    // A name is always among its own fuller name's words, so only the two mentions can tell.
    if (!isPronoun(mention)) return sourceEntity === undefined ? undefined : entity === sourceEntity;
    const key = keyOf(words);
    return [...(phrases.get(entity) ?? [])].some((phrase) => isSame(phrase, key));
  };
}
