export { REFERENCE_SORTS } from "./calibration.ts";
export type { Cast, Entity, EntityMention, Rival } from "./cast.ts";
export { type Group, latestOf, nounKey, type Sort } from "./choices/group.ts";
export { followLinks, TELLING_PRONOUNS } from "./choices/link-weight.ts";
export type { ReferenceChoice } from "./choices/references.ts";
export { misfitOf } from "./choices/settle.ts";
export type { LineScores } from "./choices/speakers.ts";
export {
  type CastMember,
  type Corrections,
  correctionsSchema,
  type FixedMention,
  type FixedQuote,
} from "./corrections.ts";
export {
  createDecoder,
  type Decoder,
  type Guidance,
  type LineScorer,
  type Scene,
  type Scorers,
  setScene,
} from "./decoder.ts";
export { genderOf } from "./gender.ts";
export { joinLinks, linkJoiner, linksIn } from "./mentions/join-links.ts";
export {
  type Candidate,
  candidateAt,
  chanceOfMention,
  chanceOfPronoun,
  chanceOfType,
  emptyLinks,
  type Link,
  type Linked,
  type LinkedCandidate,
  linksAt,
  linksFrom,
  massOf,
  packLinks,
  reachOfLinks,
  rowAt,
  rowFrom,
} from "./mentions/linked.ts";
export type { Mention, Role, Story } from "./mentions/mention.ts";
export { AGREEMENTS, isPossessive, isPronoun, KINDS, type Kind, pronounOf } from "./mentions/pronouns.ts";
export { likenessOf, mayBeGiven } from "./names/likeness.ts";
export { aliasKey, headOf, isDescription, NARRATOR, parseName } from "./names/parse-name.ts";
export { EXCLUSIVE_TITLES, type Gender, MILITARY_RANKS } from "./names/word-lists.ts";
export { bearersOf } from "./people/leanings.ts";
export { keyOf, type Name } from "./people/names.ts";
export type { Namesake } from "./people/namesakes.ts";
export type { NameChoice } from "./people/people.ts";
export { aliasesOf, type Bearer, kindOf, type Person, usesOf } from "./people/person.ts";
export { findLines, type Line } from "./speech/lines.ts";
export { closingMark, type SpeechTag } from "./speech/speech-tags.ts";
export { holderOf, isCapitalisedAt, isQuoteMarkAt, type TaggedDocument, wordAt } from "./tagged-document.ts";
export { GENERIC_NOUNS, KIN, PERSON_NOUNS } from "./word-lists.ts";
