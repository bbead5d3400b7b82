// How often a keyword search for a person's name finds each chunk that mentions them, as the chunk was written and as
// `chunks` rewrites it. Both are cut at the same places.
// referent prepare documents DATA/gum/dev --out gum.jsonl
// node tooling/bench/search.js gum.jsonl [--size 500] [--tier base]

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { pronounOf } from "../../packages/cast/dist/index.js";
import { chunks } from "../../packages/referent/dist/index.js";
import { printHeading, printRow } from "../figures.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string", default: "500" }, tier: { type: "string", default: "small" } },
});

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
const TITLE = /^(mr|mrs|ms|miss|dr|sir)$/;

/** Each person who has a name, with the words of their longest. */
function peopleOf({ text, entities }) {
  return entities
    .filter(({ type }) => type === "person")
    .flatMap(({ mentions }) => {
      const [name] = mentions
        .map(({ start, end }) => text.slice(start, end))
        .filter(
          (one) => /^\p{Lu}[\p{L}.-]+( \p{Lu}[\p{L}.-]*){0,2}$/u.test(one) && !pronounOf(one.toLowerCase()),
        )
        // A word that is also written in lower case has a capital only for opening a sentence.
        .filter((one) => one.includes(" ") || !text.includes(` ${one.toLowerCase()} `))
        .map((one) => wordsOf(one).filter((word) => !TITLE.test(word)))
        .sort((a, b) => b.length - a.length);
      return name?.length ? { name, mentions } : [];
    });
}

const SEARCHES = {
  "Every word of the name": (name, words) => name.every((word) => words.has(word)),
  "Any word of the name": (name, words) => name.some((word) => words.has(word)),
};

const tallies = new Map();
for (const line of readFileSync(positionals[0], "utf8").trim().split("\n")) {
  const example = JSON.parse(line);
  const people = peopleOf(example);
  for (const style of ["replace", "note"]) {
    const found = await chunks(example.text, { size: Number(options.size), tier: options.tier, style });
    for (const { text, start, end } of found.chunks) {
      const versions = {
        ...(style === "replace" && { plain: example.text.slice(start, end) }),
        [style]: text,
      };
      for (const [search, finds] of Object.entries(SEARCHES)) {
        for (const [version, written] of Object.entries(versions)) {
          const [key, words] = [`${search}|${version}`, new Set(wordsOf(written))];
          const tally = tallies.get(key) ?? { about: 0, hits: 0, right: 0 };
          tallies.set(key, tally);
          for (const { name, mentions } of people) {
            const [isAbout, isHit] = [
              mentions.some((one) => start <= one.start && one.start < end),
              finds(name, words),
            ];
            tally.about += isAbout;
            tally.hits += isHit;
            tally.right += isAbout && isHit;
          }
        }
      }
    }
  }
}

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
printHeading(["Search", "Chunks"], ["About the person", "Found", "Hits that are right"]);
for (const search of Object.keys(SEARCHES)) {
  for (const version of ["plain", "replace", "note"]) {
    const { about, hits, right } = tallies.get(`${search}|${version}`);
    printRow([search, version, about, percent(right, about), percent(right, hits)]);
  }
}
