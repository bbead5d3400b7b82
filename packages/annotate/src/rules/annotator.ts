import { memoize } from "@referent/common";
import { type Annotation, type Annotator, BLANK, type Passage } from "@referent/corpus";
// Not imported on demand, as Vite 7 cannot split a worker into chunks. Unpacking waits for the first use.
import nameData from "@referent/pretrained/frozen/names.js";
import tagData from "@referent/pretrained/frozen/tagger.js";
import { findMarks } from "./marks.ts";
import { type NameOdds, unpackNameModel } from "./name-model.ts";
import { findPeople, retagForCbt } from "./people.ts";
import { attribute, findQuotes } from "./quotes.ts";
import { findSentences } from "./sentences.ts";
import { type Tagger, type TaggerEntry, unpackTagger } from "./tagger.ts";
import { isCased, type Word, wordOf } from "./word.ts";

export type AnnotatorStyle = "lambada" | "cbt";

const PERSON = "PERSON";
const STYLES: readonly AnnotatorStyle[] = ["lambada", "cbt"];

/** Models name their annotator, so any change to the rules or to their tables needs a new version here. */
const idOf = (style: AnnotatorStyle): string => `rules-${style}@1`;

/** All that is known of a token out of context, kept together because a look-up is the dearest step. */
interface Entry {
  word: Word;
  tagging: TaggerEntry;
  odds: NameOdds;
}

interface Models {
  tagger: Tagger;
  lookUp(token: string): Entry;
}

let models: Promise<Models> | undefined;

async function loadModels(): Promise<Models> {
  const tagger = unpackTagger(JSON.parse(tagData));
  // Each table takes tens of milliseconds to unpack, so the rest of the program gets a turn between them.
  await new Promise((resolve) => setTimeout(resolve));
  const oddsOf = unpackNameModel(JSON.parse(nameData));
  const lookUp = memoize((token) => {
    const word = wordOf(token);
    return { word, tagging: tagger.entryOf(word), odds: oddsOf(word.form) };
  });
  return { tagger, lookUp };
}

/** Whatever stands at the blank is read as a blank, so an answer left there cannot leak. */
function blanked({ tokens, blank }: Passage): string[] {
  return tokens.map((token, i) => (i === blank ? BLANK : token));
}

function annotate(passage: Passage, style: AnnotatorStyle, { tagger, lookUp }: Models): Annotation {
  const entries = blanked(passage).map(lookUp);
  const words = entries.map(({ word }) => word);
  const tagging = entries.map((entry) => entry.tagging);
  const odds = entries.map((entry) => entry.odds);
  const cased = isCased(words);
  const marks = findMarks(words);
  const sentences = findSentences(words, cased, marks);

  const pos: string[] = [];
  for (const [i, start] of sentences.entries()) {
    for (const tag of tagger.tag(tagging.slice(start, sentences[i + 1]), cased)) pos.push(tag);
  }
  for (const { position, opens } of marks) pos[position] = opens ? "``" : "''";

  const named = findPeople(words, odds, cased);
  for (const position of named) pos[position] = "NNP";
  const people = style === "cbt" ? retagForCbt(words, named) : named;
  const entities: Annotation["entities"] = {};
  for (const position of people) entities[position] = PERSON;

  const quotes = attribute(words, findQuotes(words, marks), people);
  return { annotator: idOf(style), pos, entities, sentences, quotes };
}

/** The built-in annotator. `cbt` keeps one token of a longer name, and counts "the fox" as a person. */
export async function annotatorFor(style: AnnotatorStyle): Promise<Annotator> {
  models ??= loadModels();
  const loaded = await models;
  return { id: idOf(style), annotate: (passage) => annotate(passage, style, loaded) };
}

/** The annotator that a model or an example names, if this version of the package has it. */
export async function findAnnotator(id: string): Promise<Annotator | undefined> {
  const style = STYLES.find((candidate) => idOf(candidate) === id);
  return style && annotatorFor(style);
}

/** `annotator`'s annotation with another tool's entity tags, less the blank's, and speakers to match. */
export function withEntities(
  annotator: Annotator,
  passage: Passage,
  entities: Annotation["entities"],
  id: string,
): Annotation {
  const annotation = annotator.annotate(passage);
  const kept: Annotation["entities"] = {};
  const people: number[] = [];
  for (let i = 0; i < passage.tokens.length; i++) {
    if (i === passage.blank || entities[i] === undefined) continue;
    kept[i] = entities[i];
    if (entities[i] === PERSON) people.push(i);
  }
  const quotes = attribute(blanked(passage).map(wordOf), annotation.quotes, people);
  return { ...annotation, annotator: id, entities: kept, quotes };
}
