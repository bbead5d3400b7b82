// Model-written lists, all in lower case.
import { SPEECH_LEADS, SPEECH_VERBS } from "@referent/text";
import type { Gender } from "./names/word-lists.ts";

const words = (list: string): string[] => list.trim().split(/\s+/);

const gendered = (male: string, female: string): ReadonlyMap<string, Gender> =>
  new Map([
    ...words(male).map((word) => [word, "male"] as const),
    ...words(female).map((word) => [word, "female"] as const),
  ]);

export const NOUN_GENDERS = gendered(
  `man gentleman boy lad fellow youth father papa dad husband son brother uncle nephew grandfather master lord
  king prince duke baronet squire priest clergyman monk landlord host waiter butler footman policeman spokesman
  chairman businessman guy sir daddy chap widower bridegroom grandpa grandad granddad grandson`,
  `woman lady girl lass maid maiden mother mamma mama mum mom wife daughter sister aunt niece grandmother mistress
  ladyship queen princess duchess widow nun landlady hostess waitress housekeeper governess actress spokeswoman
  chairwoman businesswoman madam ma'am miss mummy mommy bride grandma granny granddaughter auntie`,
);

/** Nouns that fit so many people that they say nothing of which one is meant. */
export const GENERIC_NOUNS: ReadonlySet<string> = new Set(
  words("man woman gentleman lady boy girl lad fellow person one other"),
);

/** The verbs of speech tags, beside those that finding quotes needs. */
export const SAYING: ReadonlySet<string> = new Set([
  ...SPEECH_VERBS,
  ...SPEECH_LEADS,
  ...words(`returned sighed laughed spoke stated noted notes argued argues claimed claims recalled recalls
    commented conceded acknowledged confirmed reported testified tweeted posted described according sneered howled hazarded conjectured ventured drawled
    chuckled grunted scoffed countered confessed asserted interjected corrected`),
]);

/** Past tenses that do not end in -ed, and that make a tag after an unfinished quote: "went on", "put in". */
export const IRREGULAR_PAST: ReadonlySet<string> = new Set(
  words("went put broke cut burst sang read came took kept threw struck shot spat wept"),
);

/** Nouns for people, beside those that show a gender. */
export const PERSON_NOUNS: ReadonlySet<string> = new Set(
  words(`child stranger visitor guest companion friend servant clerk doctor nurse driver porter guard officer detective
    inspector constable sergeant captain soldier sailor lawyer judge teacher professor student cook farmer
    shopkeeper manager editor reporter artist painter poet vicar parson minister secretary assistant agent
    conductor pilot cashier receptionist bartender barman landowner innkeeper policeman cabman coachman waiter waitress butler footman maid landlord landlady
    barista mechanic librarian baker postman spokesperson official`),
);

/** Each of these is somebody's: who is meant depends on who is speaking, or on whose they are. */
export const KIN: ReadonlySet<string> = new Set(
  words(`father papa dad daddy pa mother mamma mama mum mom mummy mommy ma husband wife son daughter brother sister
    uncle aunt auntie aunty nephew niece cousin grandfather grandmother grandpa grandad granddad grandma granny grandson
    granddaughter child friend master mistress`),
);

/** Terms of address that anybody may be given. */
export const COURTESIES: ReadonlySet<string> = new Set(
  words(`sir madam madame ma'am miss mister monsieur dear dearest darling love honey sweetheart lord lady majesty highness
    excellency lordship ladyship`),
);
