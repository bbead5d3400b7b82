// Gender is a vote. Whatever shows it adds weight to one side, and this file alone counts the votes.
import type { Gender } from "./names/word-lists.ts";

export type Votes = Record<Gender, number>;

/** What each kind of evidence weighs. A pronoun that is only linked to somebody weighs that link's chance. */
export const WEIGHTS = { told: 1e9, title: 1e4, givenName: 4, word: 2 };

export const noVotes = (): Votes => ({ male: 0, female: 0 });

export function addVotes(votes: Votes, { male, female }: Votes): void {
  votes.male += male;
  votes.female += female;
}

/** The side that leads by one word's weight, and by two to one. */
export function genderOf({ male, female }: Votes): Gender | undefined {
  const more = Math.max(male, female);
  const fewer = Math.min(male, female);
  if (more - fewer < WEIGHTS.word || more < 2 * fewer) return undefined;
  return male > female ? "male" : "female";
}

export const clash = (a: Gender | undefined, b: Gender | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;
