// Whether a mention refers to one of those in view.
import {
  type Bearer,
  GENERIC_NOUNS,
  type Group,
  genderOf,
  KIN,
  KINDS,
  kindOf,
  latestOf,
  type Mention,
  nounKey,
  type ReferenceChoice,
  type Role,
  type Sort,
  wordAt,
} from "@referent/cast";
import { band, both, chanceBand, type Described, type Features } from "./features.ts";

const ROLES: Role[] = ["speaker", "vocative", "subject", "possessor", "object", "other"];
const DETERMINER = /^(the|an?|this|that|my|your|his|her|our|their|some|any|no|every|another|one|such)$/;

function chanceAmong(bearers: Bearer[], { person }: Group): number {
  for (const bearer of bearers) if (bearer.person === person) return bearer.chance;
  return 0;
}

function sharedOf({ story, mention, masses, owner, options }: ReferenceChoice): Features {
  const { kind, line, role, word, start, end, head, gender } = mention;
  const [first, isNoun] = [wordAt(story.document, start), kind === "noun"];
  let [linked, kept] = [0, 0];
  for (const [group, mass] of masses) {
    linked += mass;
    if (options.includes(group)) kept += mass;
  }
  const previous = wordAt(story.document, start - 1);
  return {
    kind: both(KINDS.indexOf(kind), line >= 0),
    role,
    word: kind === "name" ? "" : word,
    noun: isNoun && (KIN.has(word) ? "kin" : GENERIC_NOUNS.has(word) ? "generic" : "other"),
    determiner: isNoun && (DETERMINER.test(first) ? first : ""),
    extent: isNoun && both(band(head - start, 3), band(end - head - 1, 2)),
    previous: /^(,|and|of|is|was|be|am|are|as|like|that|but)$/.test(previous) ? previous : "",
    gendered: gender !== undefined,
    alone: both(isNoun, chanceBand(1 - linked)),
    ruledOut: chanceBand(linked - kept),
    chance: chanceBand(mention.chance),
    owner: owner && owner.person !== undefined,
  };
}

/** Where an earlier mention stands: in this sentence, this paragraph, or so many paragraphs back. */
function distance(mention: Mention, earlier: Mention | undefined): number {
  if (!earlier) return -1;
  const sentences = mention.sentence - earlier.sentence;
  const paragraphs = mention.paragraph - earlier.paragraph;
  return paragraphs === 0 ? Math.min(3, band(sentences)) : 3 + band(paragraphs, 7);
}

const SORTS: Sort[] = ["any", "named", "subject", "pronoun", "spokenOf"];

/** For each option, how many of the others have had such a mention since it did. */
function placesOf(options: Group[], sort: Sort): number[] {
  const indices = options.map((group) => latestOf(group)[sort]?.index ?? -1);
  return indices.map((own) => {
    let later = 0;
    for (const other of indices) if (other > own) later++;
    return own < 0 ? 9 : Math.min(4, later);
  });
}

export function describeReference(choice: ReferenceChoice): Described {
  const { mention, options, masses, bearers, leanings, owner, speech, nextSpeech, next } = choice;
  const isQuoted = mention.line >= 0;
  // Pronouns and nouns, in quotes and outside, each go by their own kind of nearness.
  const sort = 2 * Number(mention.kind === "noun" || mention.kind === "name") + Number(isQuoted);
  const genders = options.map(({ votes }) => genderOf(votes));
  const relation = nounKey(mention, owner);

  const [any, named, subject, pronoun, spokenOf] = SORTS.map((one) => placesOf(options, one));

  function optionOf(group: Group, i: number): Features {
    const [{ person, nouns, mentions }, last] = [group, latestOf(group)];
    const mass = chanceBand(masses.get(group));
    const isSpeaker = person !== undefined && speech?.speaker?.person === person;
    const isHeard = person !== undefined && speech?.addressees.some((one) => one.person === person) === true;
    const speaksNext = person !== undefined && nextSpeech?.speaker?.person === person;
    const kind = person
      ? ["named", "narrator", "described"].indexOf(kindOf(person))
      : last.named
        ? last.named.isPerson
          ? 3
          : 4
        : 5;
    return {
      mass: both(sort, mass),
      leaning: both(sort, chanceBand(chanceAmong(leanings, group))),
      bearer: both(KINDS.indexOf(mention.kind), chanceBand(chanceAmong(bearers, group))),
      kind: both(sort, kind),
      gender: both(sort, mention.gender === undefined ? 2 : genders[i] === mention.gender),
      uses: both(person !== undefined, band(mentions.length, 9)),
      place: both(sort, any[i]),
      distance: both(sort, distance(mention, last.any)),
      last:
        last.any &&
        both(KINDS.indexOf(last.any.kind), 2 * ROLES.indexOf(last.any.role) + Number(last.any.line >= 0)),
      lastRoles:
        last.any &&
        distance(mention, last.any) < 2 &&
        both(ROLES.indexOf(mention.role), 2 * ROLES.indexOf(last.any.role) + distance(mention, last.any)),
      named: both(sort, named[i]),
      namedAt: both(sort, distance(mention, last.named)),
      subject: both(sort, subject[i]),
      subjectAt: both(sort, distance(mention, last.subject)),
      pronoun: both(sort, pronoun[i]),
      pronounAt: both(sort, distance(mention, last.pronoun)),
      spokenOf: both(sort, spokenOf[i]),
      spokenOfAt: both(sort, distance(mention, last.spokenOf)),
      presentAt: both(sort, distance(mention, last.present)),
      scene: both(sort, 4 * Number(isSpeaker) + 2 * Number(isHeard) + Number(speaksNext)),
      noun:
        mention.kind === "noun" &&
        both(band(nouns?.get(mention.word) ?? 0, 5), last.named?.key === mention.key),
      relation: relation !== mention.word && band(nouns?.get(relation) ?? 0, 3),
      next: next?.group === group && both(sort, band(next.mention.sentence - mention.sentence, 3)),
    };
  }
  return { shared: sharedOf(choice), options: options.map(optionOf) };
}
