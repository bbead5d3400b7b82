import { flatMapInSteps, type Steps } from "@referent/text";
import { clash, genderOf } from "../gender.ts";
import type { Mention, Story } from "../mentions/mention.ts";
import { keyOf } from "./names.ts";
import { type Bearer, kindOf, type People } from "./person.ts";

/** For each mention, whom its links lead back to, by every path. No choice has been made, so no error carries on. */
export type Leanings = Bearer[][];

const LEAST_CHANCE = 0.02;

export function bearersOf({ bearers, heirs }: People, mention: Mention): Bearer[] {
  const key = keyOf(mention) ?? "";
  const heir = heirs.get(key);
  return heir && mention.head >= heir.from ? [heir] : (bearers.get(key) ?? []);
}

export function* findLeanings({ mentions }: Story, people: People): Steps<Leanings> {
  const genders = people.cast.map(({ votes }) => genderOf(votes));
  const leanings: Leanings = [];
  function leaningOf(mention: Mention): Bearer[] {
    const [bearer] = bearersOf(people, mention);
    if (bearer && mention.kind !== "noun") return [{ person: bearer.person, chance: 1 }];
    if (!mention.isPerson) return [];
    const chances = new Map<number, number>();
    let [possible, linked] = [1, 0];
    for (const { antecedent, probability } of mention.links) {
      linked += probability;
      for (const { person, chance } of leanings[antecedent.index]) {
        const isRuledOut = clash(mention.gender, genders[person.id]) || mention.apart.includes(antecedent);
        if (isRuledOut) possible -= probability * chance;
        else chances.set(person.id, (chances.get(person.id) ?? 0) + probability * chance);
      }
    }
    // A description that has no antecedent brings in the character of that description.
    const own = bearer && (kindOf(bearer.person) === "described" ? 1 - linked : bearer.chance * (1 - linked));
    if (bearer) chances.set(bearer.person.id, (chances.get(bearer.person.id) ?? 0) + own);
    return [...chances]
      .map(([id, chance]) => ({ person: people.cast[id], chance: chance / Math.max(possible, 0.25) }))
      .filter(({ chance }) => chance >= LEAST_CHANCE);
  }
  yield* flatMapInSteps(mentions, (mention) => {
    leanings.push(leaningOf(mention));
    return [];
  });
  return leanings;
}
