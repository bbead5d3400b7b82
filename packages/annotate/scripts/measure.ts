// Prints the rule annotators' figures, for docs/results.md.
import type { Passage } from "@referent/corpus";
import { annotatorFor, tokenize } from "../src/index.ts";
import { wordOf } from "../src/rules/word.ts";
import { allTexts } from "./data-files.ts";
import { describeScores, percent } from "./scores.ts";
import { readMasc } from "./treebanks.ts";

interface TaggedPassage extends Passage {
  tags: string[];
}

const lowerCased = (tokens: string[]): string[] => tokens.map((token) => token.toLowerCase());

async function linesOf(path: string): Promise<string[]> {
  const [text] = await allTexts(path);
  return text.trim().split(/\s*\n/);
}

/** Reads `word/TAG` items. */
function passageOf(items: string[]): TaggedPassage {
  const tokens = items.map((item) => item.slice(0, item.lastIndexOf("/")));
  const blank = tokens.indexOf("XXXXX");
  const tags = items.map((item) => item.slice(item.lastIndexOf("/") + 1));
  return { tokens, tags, blank: blank < 0 ? null : blank };
}

function rate(tokens: number, work: () => void): string {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return `${(tokens / (user + system)).toFixed(1)}M tokens per CPU second`;
}

// The lambada style, since the reference tags were made before CBT's retagging.
const annotator = await annotatorFor("lambada");

function measurePeople(name: string, passages: TaggedPassage[]): void {
  let [found, expected, agreed] = [0, 0, 0];
  for (const passage of passages) {
    const { entities } = annotator.annotate(passage);
    passage.tags.forEach((tag, i) => {
      if (i === passage.blank) return;
      if (entities[i]) found++;
      if (tag === "PERSON") expected++;
      if (tag === "PERSON" && entities[i]) agreed++;
    });
  }
  const tokens = passages.reduce((sum, passage) => sum + passage.tokens.length, 0);
  const speed = rate(5 * tokens, () => {
    for (let round = 0; round < 5; round++) for (const passage of passages) annotator.annotate(passage);
  });
  console.log(`PERSON, ${name}: ${describeScores(agreed, found, expected)}; ${speed}`);
}

const lambada = await linesOf("lambada/valid.txt.ner");
measurePeople(
  "LAMBADA",
  lambada.map((line) => passageOf(line.split(" ").slice(0, -1))),
);

const cbtLines = await linesOf("cbt/NE_valid.txt.ner.gz");
const cbt: TaggedPassage[] = [];
for (let i = 0; i < cbtLines.length; i += 22) {
  cbt.push(passageOf(cbtLines.slice(i, i + 21).flatMap((line) => line.split(" ").slice(1))));
}
measurePeople("CBT", cbt);
measurePeople(
  "CBT lower-cased",
  cbt.map((passage) => ({ ...passage, tokens: lowerCased(passage.tokens) })),
);

const heldOut = await readMasc("held-out");
for (const cased of [true, false]) {
  let [right, all] = [0, 0];
  for (const { tokens, tags } of heldOut) {
    const { pos } = annotator.annotate({ tokens: cased ? tokens : lowerCased(tokens), blank: null });
    // MASC's genres disagree about the tags of punctuation, which the tagger gives by rule.
    const words = [...tokens.keys()].filter((i) => wordOf(tokens[i]).shape !== "punctuation");
    right += words.filter((i) => pos[i] === tags[i]).length;
    all += words.length;
  }
  console.log(
    `Penn tags, held-out MASC, ${cased ? "cased" : "lower-cased"}: ${percent(right, all)} of ${all}`,
  );
}

const books = await allTexts("cbt/books");
const tokens = books.reduce((sum, book) => sum + tokenize(book).flat().length, 0);
const speed = rate(tokens, () => {
  for (const book of books) tokenize(book);
});
console.log(`Tokeniser, ${books.length} books, ${tokens} tokens: ${speed}`);
