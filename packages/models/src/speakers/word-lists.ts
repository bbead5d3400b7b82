// Model-written lists, all in lower case.
import { SPEECH_LEADS, SPEECH_VERBS } from "@referent/text";
import type { Gender } from "../names/word-lists.ts";

const words = (list: string): string[] => list.trim().split(/\s+/);

const gendered = (male: string, female: string): ReadonlyMap<string, Gender> =>
  new Map([
    ...words(male).map((word) => [word, "male"] as const),
    ...words(female).map((word) => [word, "female"] as const),
  ]);

export const PRONOUN_GENDERS = gendered("he him his himself", "she her hers herself");

export const NOUN_GENDERS = gendered(
  `man gentleman boy lad fellow youth father papa dad husband son brother uncle nephew grandfather master lord
  king prince duke baronet squire priest clergyman monk landlord host waiter butler footman policeman spokesman
  chairman businessman guy`,
  `woman lady girl lass maid maiden mother mamma mama mum mom wife daughter sister aunt niece grandmother mistress
  ladyship queen princess duchess widow nun landlady hostess waitress housekeeper governess actress spokeswoman
  chairwoman businesswoman`,
);

/** Nouns that fit so many people that they say nothing of which one is meant. */
export const GENERIC_NOUNS: ReadonlySet<string> = new Set(
  words("man woman gentleman lady boy girl fellow person one other"),
);

export const FIRST_PERSON: ReadonlySet<string> = new Set(words("i me my myself"));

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

/** What is said of places and not of people: "in Bath", "came to Bath". */
export const PLACE_PREPOSITIONS: ReadonlySet<string> = new Set(words("in into near throughout across"));
export const PLACE_NOUNS: ReadonlySet<string> = new Set(
  words(
    "hall house park street square road lane manor abbey castle lodge school college hotel inn court farm news",
  ),
);
export const TRAVELLING: ReadonlySet<string> = new Set(
  words(`go goes going gone went come comes coming came return returned returning back moved drove flew sailed
    travelled traveled journey trip way road train arrived arrive lived live living stay stayed staying`),
);

/** Nouns for people, beside those that show a gender. "The clerk" may speak even if no tag says so. */
export const PERSON_NOUNS: ReadonlySet<string> = new Set(
  words(`child stranger visitor guest companion friend servant clerk doctor nurse driver porter guard officer detective
    inspector constable sergeant captain soldier sailor lawyer judge teacher professor student cook farmer
    shopkeeper manager editor reporter artist painter poet vicar parson minister secretary assistant agent
    conductor pilot cashier receptionist bartender barman landowner innkeeper policeman cabman coachman waiter waitress butler footman maid landlord landlady
    barista mechanic librarian baker postman spokesperson official`),
);
