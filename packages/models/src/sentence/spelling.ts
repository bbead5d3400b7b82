import { memoize, scramble } from "@referent/common";
import { idsOf } from "../vocabulary.ts";

export const SHAPE_BUCKETS = 256;

/** Positive for a prefix's length, and negative for a suffix's. */
export const AFFIXES = [2, 3, -1, -2, -3, -4];

/** What the vocabulary lists: lower case, and every digit alike. */
export const formOf = (token: string): string => token.toLowerCase().replace(/\d/g, "0");

/** Gives a function that finds tokens' ids in a vocabulary of forms. */
export function formIds(forms: readonly string[]): (tokens: readonly string[]) => Int32Array {
  const idOf = idsOf(forms);
  const known = memoize((token) => idOf(formOf(token)));
  return (tokens) => new Int32Array(tokens.length).map((_, i) => known(tokens[i]));
}

/** `McCoy-2` is `XxXx-0`, and a word of a script without capitals is `x`. */
export function shapeOf(token: string): string {
  if (/^-[lr][rsc]b-$/i.test(token)) return "(";
  return token
    .replace(/[\p{Ll}\p{Lm}\p{Lo}\p{M}]+/gu, "x")
    .replace(/[\p{Lu}\p{Lt}]{2,}/gu, "XX")
    .replace(/[\p{Lu}\p{Lt}]/gu, "X")
    .replace(/\p{N}+/gu, "0")
    .replace(/[^xX0.'-]+/g, "*")
    .slice(0, 6);
}

/** Stored weights depend on this function, so it must never change. */
function bucket(text: string, salt: number, buckets: number): number {
  let hash = scramble(salt);
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
  return hash % buckets;
}

export const shapeId = (token: string): number => bucket(shapeOf(token), 0, SHAPE_BUCKETS);

export function affixIds(form: string, buckets: number): number[] {
  return AFFIXES.map((size) => bucket(size > 0 ? form.slice(0, size) : form.slice(size), size, buckets));
}
