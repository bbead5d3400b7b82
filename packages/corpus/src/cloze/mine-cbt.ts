import { type Random, type Skips, seeded, skip } from "@referent/common";
import type { Section } from "../formats/books.ts";
import { CBT_CONTEXT_SENTENCES } from "../formats/cbt.ts";
import { ENTITY_CLASSES, type WordClass, wordClasses } from "./cbt-word-classes.ts";
import { type Annotator, BLANK } from "./example.ts";
import type { Miner } from "./mine.ts";
import { TOKEN_LIMITS } from "./truncate.ts";

const CANDIDATES = 10;
/** The share of rare nouns that compete with names as candidates. All of them would crowd the names out. */
const RARE_NOUN_SHARE = 0.4;

const isEntity = (wordClass: WordClass): boolean => ENTITY_CLASSES.some((one) => one === wordClass);

interface Choices {
  entities: Set<string>;
  nouns: Set<string>;
}

function choicesIn(sentences: string[][], classes: WordClass[][], random: Random): Choices {
  const choices: Choices = { entities: new Set(), nouns: new Set() };
  for (const [index, sentence] of sentences.entries()) {
    for (const [at, wordClass] of classes[index].entries()) {
      if (wordClass === "other") continue;
      const isNoun = wordClass === "noun" || (wordClass === "rare noun" && random.next() >= RARE_NOUN_SHARE);
      choices[isNoun ? "nouns" : "entities"].add(sentence[at]);
    }
  }
  return choices;
}

/** The answer and up to nine others that differ in more than case. Sorted, so the order tells nothing. */
function drawCandidates(answer: string, { entities, nouns }: Choices, random: Random): string[] {
  const drawn = new Map([[answer.toLowerCase(), answer]]);
  for (const word of [...random.shuffle([...entities]), ...random.shuffle([...nouns])]) {
    if (drawn.size === CANDIDATES) break;
    if (!drawn.has(word.toLowerCase())) drawn.set(word.toLowerCase(), word);
  }
  return [...drawn.values()].sort();
}

/** CBT-NE questions: 21 sentences, with a blank for each entity of the last that occurs in the others. */
export function cbtMiner(annotator: Annotator, seed: number): Miner {
  return function* ({ document, sentences, carried, offset }: Section, skips: Skips) {
    const classes = wordClasses(sentences, annotator);
    const random = seeded(seed, "cbt", document, offset);
    for (let index = Math.max(carried, CBT_CONTEXT_SENTENCES); index < sentences.length; index++) {
      const query = sentences[index];
      const entities = [...query.keys()].filter((at) => isEntity(classes[index][at]));
      if (entities.length === 0) continue;
      const first = index - CBT_CONTEXT_SENTENCES;
      const context = sentences.slice(first, index);
      const choices = choicesIn(context, classes.slice(first, index), random);
      const asked = new Set<string>();
      for (const at of random.shuffle(entities)) {
        const answer = query[at];
        if (asked.has(answer) || !(choices.entities.has(answer) || choices.nouns.has(answer))) continue;
        asked.add(answer);
        const id = `${document}:${offset + index + 1}:${at + 1}`;
        const tokens = ([] as string[]).concat(...context, query.with(at, BLANK));
        const candidates = drawCandidates(answer, choices, random);
        if (tokens.length > TOKEN_LIMITS.cbt) skip(skips, `passage over ${TOKEN_LIMITS.cbt} tokens`, id);
        else if (candidates.length < CANDIDATES) skip(skips, "fewer than ten candidates", id);
        else {
          const blank = tokens.length - query.length + at;
          yield { id, document, sort: classes[index][at], tokens, blank, answer, candidates };
        }
      }
    }
  };
}
