// Who says each line and to whom, from a network's scores and within the limits of grammar.
import { clash, genderOf } from "../gender.ts";
import type { Mention, Story } from "../mentions/mention.ts";
import { NARRATOR_KEY } from "../people/names.ts";
import { type Bearer, kindOf, type People, type Person } from "../people/person.ts";

export interface LineScores {
  /** Indices in the cast. */
  candidates: number[];
  /** The chance that each says the line, and last that nobody does. */
  speakers: number[];
  /** The chance that it is said to each. */
  addressees: number[];
}

export interface Speech {
  /** `chance` is 1 where the caller or the file says who speaks. */
  speaker?: Bearer;
  /** The likeliest first. That one is the line's "you". */
  addressees: Bearer[];
  /** Whether the caller or the file settled the speaker, if only as nobody. */
  isSettled: boolean;
}

/** What is known beforehand, by line. */
export interface Settled {
  speakers: Map<number, Person | null>;
  addressees: Map<number, Person>;
  /** Those whom a line speaks of as "he" or "she". */
  others: Map<number, Person[]>;
  /** Whether only the caller's cast may speak. */
  closed?: boolean;
}

/** A speaker who is less likely than this, where nobody is likelier, is not offered. */
const LEAST_SPEAKER = 0.2;
/** A line that says "you" has an addressee, so less is asked of the likeliest than of any other. */
const LEAST_YOU = 0.05;

export const MOST_RIVALS = 4;

/** The others share what the best one's score leaves. */
function rivalsOf([best, ...others]: Bearer[], total: number, score: number): Bearer[] {
  const share = (1 - score) / (total - best.chance || 1);
  return others.slice(0, MOST_RIVALS).map(({ person, chance }) => ({ person, chance: chance * share }));
}

export const isAddress = ({ kind, role, line }: Mention): boolean =>
  line >= 0 && (kind === "you" || (kind === "noun" && role === "vocative"));

/** "I said" is the narrator, and "she said" is a woman who is not. */
function fitsTag(person: Person, tag: Mention | undefined, narrator: Person | undefined): boolean {
  if (!tag || tag.kind === "name") return true;
  return (tag.kind === "i") === (person === narrator) && !clash(tag.gender, genderOf(person.votes));
}

export function chooseSpeakers(
  { mentions, tagged }: Story,
  { cast, bearers }: People,
  scores: LineScores[],
  settled: Settled,
  calibrate: (chance: number) => number,
): Speech[] {
  const narrator = bearers.get(NARRATOR_KEY)?.[0].person;
  const addressing = new Set(mentions.filter(isAddress).map(({ line }) => line));
  return scores.map(({ candidates, speakers, addressees }, line): Speech => {
    const ranked = (chances: number[]): Bearer[] =>
      candidates
        .map((id, row) => ({ person: cast[id], chance: chances[row] }))
        .filter(
          ({ person }) => (!settled.closed || person.member) && !settled.others.get(line)?.includes(person),
        )
        .sort((a, b) => b.chance - a.chance);
    const [known, told] = [settled.speakers.get(line), settled.addressees.get(line)];
    const possible = ranked(speakers).filter(
      ({ person }) => person !== told && fitsTag(person, tagged[line], narrator),
    );
    const nobody = tagged[line]?.kind === "i" || settled.closed ? 0 : speakers[candidates.length];
    const total = possible.reduce((sum, { chance }) => sum + chance, nobody);
    const [best] = possible;
    const isOffered = best && best.chance >= Math.min(LEAST_SPEAKER * total, nobody);
    const score = isOffered ? calibrate(best.chance / (total || 1)) : 0;
    const guess = isOffered
      ? { person: best.person, chance: score, rivals: rivalsOf(possible, total, score) }
      : undefined;
    const speaker = known === undefined ? guess : known ? { person: known, chance: 1 } : undefined;

    const isPassing = ({ person, chance }: Bearer): boolean => kindOf(person) === "described" && chance < 0.2;
    const hearers = ranked(addressees).filter(
      (one) => one.person !== speaker?.person && one.person !== told && !isPassing(one),
    );
    const heard = hearers
      .filter(({ chance }, rank) => chance > (rank === 0 && !told && addressing.has(line) ? LEAST_YOU : 0.5))
      .map((one) => ({ ...one, rivals: hearers.filter((other) => other !== one).slice(0, MOST_RIVALS) }));
    return {
      speaker,
      addressees: [...(told ? [{ person: told, chance: 1 }] : []), ...(speaker ? heard : [])],
      isSettled: known !== undefined,
    };
  });
}
