import { createHash } from "node:crypto";

export type SampleFile = [path: string, content: string];
export type Rules = Record<string, string[]>;

export interface Chance {
  next(): number;
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
}

/** Draws fixed by `key`. They are hashes, so the sample keeps its bytes whatever generator training uses. */
export function chance(key: string): Chance {
  let counter = 0;
  const next = (): number =>
    createHash("md5").update(`${key} ${counter++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number): number => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)] };
}

/** Fills a template: `[a|b]` is one of its options, and `{name}` is one of `rules[name]`, itself a template. */
export function expand(template: string, rules: Rules, random: Chance): string {
  return template
    .replace(/\[([^\]]*)\]/g, (_, options: string) => random.pick(options.split("|")))
    .replace(/\{(\w+)\}/g, (_, name) => expand(random.pick(rules[name]), rules, random));
}

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

export const numbered = (i: number): string => String(i + 1).padStart(2, "0");

/** Penn-style tokens as ordinary text. */
export function detokenise(text: string): string {
  return text
    .replace(/ ([,.?!]|'s|n't)(?= |$)/g, "$1")
    .replace(/`` /g, '"')
    .replace(/ ''/g, '"');
}
