// Every mention that could be spelt out, and the words that could do it. A model then scores each wording.
import { type Entity, type EntityMention, holderOf, parseName, wordAt } from "@referent/cast";
import { flatMapInSteps, pennTokensOf, type Steps } from "@referent/text";
import { describer } from "./descriptions.ts";
import { refersToNothing } from "./empty-it.ts";
import { type Names, nameIn, namer } from "./names.ts";
import { rivalFinder } from "./rivals.ts";
import type { Reference, Tagged, Wording } from "./wording.ts";

const THIRD_PERSON = /^(he|she|it|they)$/;

/** In "The dog is a pest" and "Ann, the cook", the second noun says something of the first, and does not refer. */
function isPredicate(document: Tagged, { start }: EntityMention, previous?: EntityMention): boolean {
  if (!previous || holderOf(document.sentences, start) !== holderOf(document.sentences, previous.head))
    return false;
  return (
    start - previous.end < 2 ||
    /^(is|was|are|were|be|been|being|am|'s|'m|'re|became|as)$/.test(wordAt(document, start - 1))
  );
}

/** A name in brackets is an aside, as a foreign spelling is, and the text goes on with the one before it. */
function isInBrackets(document: Tagged, token: number): boolean {
  const { start } = document.sentences[holderOf(document.sentences, token)];
  return (
    pennTokensOf(document, { start, end: token }).findLast((word) => /^-[LR]RB-$/.test(word)) === "-LRB-"
  );
}

/** "Mr Panke" beside "Helmut Panke", or a plain "the firm". */
function isPartial(document: Tagged, mention: EntityMention, { full }: Names): boolean {
  const { kind, start, end, core, role } = mention;
  if (role === "vocative") return false;
  if (kind === "name")
    return (
      parseName(nameIn(document, mention)).words.length <
      parseName(full.words.replace(/^the /, "")).words.length
    );
  return (
    wordAt(document, start) === "the" &&
    core.start === start &&
    core.end === start + 2 &&
    end - core.end <= Number(role === "possessor")
  );
}

/** The references of a text, in order. */
export function* findReferences(document: Tagged): Steps<Reference[]> {
  const [namesOf, describe, hasRival] = [namer(document), describer(document), rivalFinder(document)];

  function* referencesOf(entity: Entity, id: number): Generator<Reference> {
    const names = namesOf(entity);
    const usual = names ? [names.full, ...(names.short ? [names.short] : [])] : [];
    let named = usual;
    let described: Wording | undefined;
    /** From a term of address or a change of topic, until the entity is next spoken of by a name or a noun. */
    let isInDoubt = false;
    for (const [i, mention] of entity.mentions.entries()) {
      const { kind, head } = mention;
      const [last, isPersonal] = [entity.mentions[i - 1], kind === "he" || kind === "she"];
      if (kind === "name" || kind === "noun") isInDoubt = mention.role === "vocative";
      else if (isPersonal)
        isInDoubt = mention.score < 1 && (isInDoubt || (last !== undefined && hasRival(mention, last)));
      if (isPersonal && isInDoubt) continue;
      let wordings: Wording[] = [];
      if (kind === "name" || kind === "noun") {
        // Two names that share nothing may have been joined wrongly, so a pronoun gets the one that it follows.
        const other = names?.otherAt(mention);
        if (kind === "name" && !(other && isInBrackets(document, head))) named = other ? [other] : usual;
        if ((described || names) && isPredicate(document, mention, last)) continue;
        if (names && named === usual && isPartial(document, mention, names)) wordings = [names.full];
        // Likewise, an earlier description stands in only for one with its own noun.
        const isAlike =
          described?.source && wordAt(document, described.source.head) === wordAt(document, head);
        described = kind === "noun" ? (describe(mention) ?? (isAlike ? described : undefined)) : undefined;
      } else if (kind === "clause") described = undefined;
      else if (/sel(f|ves)$/.test(wordAt(document, head))) continue;
      else if (THIRD_PERSON.test(kind) && !refersToNothing(document, head))
        // "The man who lost his hat" cannot have its own words inside it.
        wordings = described?.source && described.source.end <= head ? [...named, described] : named;
      else if ((kind === "i" || kind === "you") && holderOf(document.quotes, head) >= 0) wordings = named;
      if (wordings.length > 0) yield { mention, entity: id, wordings };
    }
  }

  const references = yield* flatMapInSteps(document.cast.entities.entries(), ([id, entity]) => [
    ...referencesOf(entity, id),
  ]);
  return references.sort((a, b) => a.mention.head - b.mention.head);
}
