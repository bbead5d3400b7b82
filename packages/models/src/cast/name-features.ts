// Whether a name is one of the people so far. No feature holds a word of a name, so no book is learnt by heart.
import {
  EXCLUSIVE_TITLES,
  genderOf,
  headOf,
  KIN,
  likenessOf,
  MILITARY_RANKS,
  mayBeGiven,
  type Name,
  type NameChoice,
  type Namesake,
  usesOf,
} from "@referent/cast";
import type { Described, Features } from "./features.ts";

function titleOf({ titles: [title] }: Name): string {
  if (title === undefined) return "none";
  if (/^(mr|mrs|miss|sir|lady|dr)$/.test(title)) return title;
  return MILITARY_RANKS.has(title) ? "rank" : KIN.has(title) ? "kin" : "other";
}

const shapeOf = (name: Name): string =>
  name.kind === "named" ? `${titleOf(name)} ${Math.min(2, name.words.length)}` : name.kind;

/** Evidence means one thing for names that are alike, another for those that are not, and so on. */
const scopeOf = ({ kind }: Name, { likeness }: Namesake): string =>
  kind === "narrator"
    ? kind
    : `${kind === "described" ? "described " : ""}${likeness === "none" ? "unlike" : "alike"}`;

const rankOf = ({ titles }: Name): string | undefined => titles.find((title) => EXCLUSIVE_TITLES.has(title));
const sumOf = (names: Name[], of: (name: Name) => number): number =>
  names.reduce((sum, one) => sum + of(one), 0);
const quarters = (part: number, whole: number): number => Math.round((4 * part) / Math.max(1, whole));
/** One feature for each step that a value reaches. Few names are labelled, so what is learnt of a step holds above it. */
function steps(name: string, scope: unknown, value: number, edges: number[]): Features {
  return Object.fromEntries(edges.map((edge) => [`${name} ${edge}`, value >= edge && String(scope)]));
}

/** Whether it is, or opens with, a given name: one that stands first in a full name, or is listed. */
function isGiven(name: Name, kindred: NameChoice["kindred"]): boolean {
  if (name.kind !== "named" || name.words.length === 0 || !mayBeGiven(name, kindred(name))) return false;
  const likenesses = kindred(name).map((other) => other.words.length > 1 && likenessOf(name, other));
  return (
    name.words.length > 1 ||
    likenesses.includes("given") ||
    (name.likelyGender !== undefined && !likenesses.includes("surname"))
  );
}

function sharedOf({ name, kindred, options }: NameChoice): Features {
  const { mentions, narrated, text, key } = name;
  return {
    shape: `${shapeOf(name)} ${isGiven(name, kindred)}`,
    ...steps("uses", name.kind, mentions.length, [2, 8, 40]),
    narrated: `${name.kind} ${quarters(narrated, mentions.length)}`,
    article: /^(the|my) /.exec(text)?.[1],
    kin: KIN.has(headOf(key)),
    namesakes: Math.min(3, options.filter(({ likeness }) => likeness !== "none").length),
  };
}

/** What the names' own words say. */
function wordsOf({ name, options, kindred }: NameChoice, option: Namesake): Features {
  const { person, likeness, closest, bridge } = option;
  const [gender, theirGender] = [genderOf(name.votes), genderOf(person.votes)];
  const scope = scopeOf(name, option);
  const alike = options.filter((other) => other !== option && other.likeness !== "none");
  const ranks = person.names.flatMap((one) => rankOf(one) ?? []);
  const givenNames = person.names.filter((one) => isGiven(one, kindred));
  const isSameGiven = (one: Name): boolean =>
    likenessOf({ titles: [], words: [name.words[0]] }, one) !== "none";
  const hasSurname = person.names.some(
    (one) => one.words.length > 1 || (one.words.length === 1 && !isGiven(one, kindred)),
  );
  const sameTitle = person.names.filter(({ titles }) => titles.length > 0 && titles[0] === name.titles[0]);
  const rivalTitles = kindred(name).filter(
    (one) => one.titles.length > 0 && !person.names.includes(one) && one.gender === theirGender,
  );
  // How many given names the text sets before the surname that ties the two.
  const surname = bridge?.words.at(-1) ?? (likeness === "surname" ? name.words.at(-1) : undefined);
  const bearers = [name, closest]
    .flatMap((one) => [one, ...kindred(one)])
    .filter(({ words }) => words.at(-1) === surname);
  const relatives = new Set(bearers.flatMap(({ words }) => (words.length > 1 ? words[0][0] : [])));
  const isTitled = [name, closest].some(({ titles }) => titles.length > 0);
  return {
    likeness,
    scope,
    shaped: `${likeness} ${shapeOf(name)}`,
    titles: scope === "alike" && [titleOf(name), titleOf(closest)].sort().join(" "),
    halves: `${scope} ${isGiven(name, kindred)} ${name.words.length > 1} ${givenNames.length > 0} ${hasSurname}`,
    otherGiven: isGiven(name, kindred) && givenNames.length > 0 && !givenNames.some(isSameGiven),
    otherSurname:
      name.words.length > 1 &&
      hasSurname &&
      !person.names.some(({ words }) => words.includes(name.words[name.words.length - 1])) &&
      theirGender,
    family: surname !== undefined && `${likeness} ${isTitled} ${Math.min(3, relatives.size)}`,
    genders: `${scope} ${gender ? "known" : "open"} ${theirGender}`,
    bareSurname: scope === "alike" && name.titles.length === 0 && !isGiven(name, kindred) && theirGender,
    ranks: rankOf(name) && ranks.length > 0 ? `${scope} ${ranks.includes(rankOf(name) ?? "")}` : false,
    sameTitle: sameTitle.length > 0 && likeness,
    rivals:
      scope === "alike" &&
      `${Math.min(2, alike.length)} ${alike.some((other) => usesOf(other.person) > usesOf(person))}`,
    rivalTitles: scope === "alike" && rivalTitles.length > 0,
    ...steps("bridge", scope, bridge?.mentions.length ?? 0, [1, 2, 5]),
  };
}

/** What the text does with the two. Counts are set against the uses of the rarer. */
function usageOf({ name, options }: NameChoice, option: Namesake): Features {
  const { person, evidence } = option;
  const scope = scopeOf(name, option);
  const theirs = (of: (one: Name) => number): number => sumOf(person.names, of);
  const fewer = Math.max(1, Math.min(name.mentions.length, usesOf(person)));
  const calls = name.addressed + theirs((one) => one.addressed);
  const speaks = Math.min(
    name.speaks,
    theirs((one) => one.speaks),
  );
  const leads = (of: (one: Namesake) => number): boolean =>
    of(option) > 0 && options.every((other) => other === option || of(other) < of(option));
  const bothNarrated = Math.min(
    name.narrated,
    theirs((one) => one.narrated),
  );
  const titled = name.titles.length > 0 !== person.names[0].titles.length > 0;
  return {
    ...steps("uses", scope, usesOf(person), [2, 8, 40, 200]),
    ...steps("bothNarrated", `${scope} ${titled}`, bothNarrated, [1, 5, 20, 60]),
    ...steps("linked", scope, evidence.linked / fewer, [0.03, 0.1, 0.25, 0.5]),
    mostLinked: leads((one) => one.evidence.linked) && scope,
    ...steps("answers", scope, evidence.answers, [1, 3, 8]),
    ...steps("answered", scope, evidence.answers / Math.max(1, calls), [0.1, 0.3]),
    mostAnswered: leads((one) => one.evidence.answers) && scope,
    ...steps("apposed", scope, evidence.apposed, [1]),
    ...steps("near", scope, evidence.near / fewer, [0.1, 0.4, 1]),
    ...steps("meet", scope, evidence.meet / fewer, [0.01, 0.04, 0.1, 0.25]),
    ...steps("meetings", "", evidence.meet, [3, 10]),
    ...steps("listed", "", evidence.listed, [1, 3]),
    ...steps("converse", "", evidence.converse, [1, 3, 8]),
    ...steps("conversing", "", evidence.converse / Math.max(1, speaks), [0.05, 0.2, 0.5]),
    neverTalk: speaks > 3 && evidence.converse === 0 && scope,
    ...steps("names", "", evidence.names, [1, 3]),
    ...steps("naming", scope, evidence.names / fewer, [0.03, 0.15]),
  };
}

export const describeName = (choice: NameChoice): Described => ({
  shared: sharedOf(choice),
  options: choice.options.map((option) => ({ ...wordsOf(choice, option), ...usageOf(choice, option) })),
});
