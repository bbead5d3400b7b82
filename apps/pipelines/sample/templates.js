import { createHash } from "node:crypto";

/** Draws fixed by `key`. They come from Node alone, so that the sample can be written before anything is built. */
export function chance(key) {
  let counter = 0;
  const next = () => createHash("md5").update(`${key} ${counter++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)] };
}

/** Fills a template: `[a|b]` is one of its options, and `{name}` is one of `rules[name]`, itself a template. */
export function expand(template, rules, random) {
  return template
    .replace(/\[([^\]]*)\]/g, (_, options) => random.pick(options.split("|")))
    .replace(/\{(\w+)\}/g, (_, name) => expand(random.pick(rules[name]), rules, random));
}

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export const numbered = (i) => String(i + 1).padStart(2, "0");

/** Penn-style tokens as ordinary text. */
export function detokenise(text) {
  return text
    .replace(/ ([,.?!]|'s|n't)(?= |$)/g, "$1")
    .replace(/`` /g, '"')
    .replace(/ ''/g, '"');
}
