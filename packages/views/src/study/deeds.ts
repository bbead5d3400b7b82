// Counts, for each character, the words for what they do, have and are, and for what is done to them.
import { aliasKey, type EntityMention } from "@referent/cast";
import { cleanTextOf, flatMapInSteps, offsetsOf, type Span, type Steps, type Tree } from "@referent/text";
import lemmatizer from "wink-lemmatizer";
import type { CastDocument } from "../span.ts";
import { RELATIONS, type Relation, relationsIn } from "./relations.ts";

/** A word, and each place where it is said of a character. */
export interface Tally {
  word: string;
  count: number;
  /** The word's offsets, and where the mention of the character starts. */
  uses: (Span & { mention: number })[];
}

/** Each has the commonest word first. */
export interface Deeds {
  /** The phrases besides names that stand for them: "the old man". */
  descriptions: Tally[];
  /** The verbs that they are the subject of, in their plain forms: "give up", "not go". */
  actions: Tally[];
  /** The verbs that they are the object of, or the subject of in the passive. */
  undergoes: Tally[];
  /** "Hat" in "her hat" and "Ann's hats". */
  possessions: Tally[];
  /** What they are said to be: "poor" in "poor Ann", and "doctor" in "she was a doctor". */
  attributes: Tally[];
}

export type ParsedDocument = CastDocument & { trees: Tree[] };

/** A noun that is less surely theirs is too often somebody else, or a thing. */
const SURE_DESCRIPTION = 0.8;

function wordingOf({ tokens }: Tree, { kind, word, particle, isNegated }: Relation): string {
  const form = tokens[word.start].toLowerCase().replace(/^'(ve|d)$/, "have");
  const isVerb = kind === "actions" || kind === "undergoes";
  const isInflected = isVerb ? !/^VBP?$/.test(word.tag) : word.tag === "NNS";
  const lemma = !isInflected ? form : isVerb ? lemmatizer.verb(form) : lemmatizer.noun(form);
  return [isNegated && "not", lemma, particle && tokens[particle].toLowerCase()].filter(Boolean).join(" ");
}

/** By the index of each of `entities`. */
export function* findDeeds(document: ParsedDocument, entities: number[]): Steps<Map<number, Deeds>> {
  const tallies = new Map<string, Tally>();
  const deeds = new Map<number, Deeds>();
  function count(entity: number, kind: keyof Deeds, word: string, at: Span, mention: EntityMention): void {
    const key = `${entity} ${kind} ${word}`;
    const tally = tallies.get(key) ?? { word, count: 0, uses: [] };
    if (tally.count++ === 0) deeds.get(entity)?.[kind].push(tally);
    tally.uses.push({ ...offsetsOf(document, at), mention: document.tokens[mention.start].start });
    tallies.set(key, tally);
  }

  /** A parser may take any word of a name for its head. */
  const byToken = new Map<number, { entity: number; mention: EntityMention }>();
  yield* flatMapInSteps(entities, (entity) => {
    deeds.set(entity, { descriptions: [], actions: [], undergoes: [], possessions: [], attributes: [] });
    const { name, mentions } = document.cast.entities[entity];
    for (const mention of mentions) {
      const { kind, core, head, score } = mention;
      byToken.set(head, { entity, mention });
      const words = kind === "noun" && score >= SURE_DESCRIPTION ? cleanTextOf(document, core) : name;
      if (aliasKey(words) !== aliasKey(name))
        count(entity, "descriptions", words.toLowerCase(), core, mention);
      for (let token = core.start; kind === "name" && token < core.end; token++)
        if (!byToken.has(token)) byToken.set(token, { entity, mention });
    }
    return [];
  });

  yield* flatMapInSteps(document.trees.entries(), ([i, tree]) => {
    const first = document.sentences[i].start;
    for (const relation of relationsIn(tree)) {
      const { entity, mention } = byToken.get(first + relation.about) ?? {};
      if (entity === undefined || !mention) continue;
      const at = { start: first + relation.word.start, end: first + relation.word.end };
      // A parser may take "said Ann" for a verb and its object.
      const isTag = mention.role === "speaker" && relation.kind === "undergoes" && at.end <= mention.start;
      const isOwnName = byToken.get(at.start)?.mention.kind === "name" && relation.kind === "attributes";
      if (!isOwnName)
        count(entity, isTag ? "actions" : relation.kind, wordingOf(tree, relation), at, mention);
    }
    return [];
  });
  for (const own of deeds.values())
    for (const kind of ["descriptions", ...RELATIONS] as const) own[kind].sort((a, b) => b.count - a.count);
  return deeds;
}
