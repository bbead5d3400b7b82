import { flatMapInSteps, type Steps } from "@referent/text";
import { clash, genderOf } from "../gender.ts";
import { linksOf, type Mention, type Story } from "../mentions/mention.ts";
import { keyOf } from "./names.ts";
import { type Bearer, kindOf, type People, type Person } from "./person.ts";

/** For each mention, whom its links lead back to, by every path. No choice has been made, so no error carries on. */
export type Leanings = Bearer[][];

const LEAST_CHANCE = 0.02;
const NOBODY: Bearer[] = [];

export function bearersOf({ bearers, heirs }: People, mention: Mention): Bearer[] {
  const key = keyOf(mention) ?? "";
  const heir = heirs.get(key);
  return heir && mention.head >= heir.from ? [heir] : (bearers.get(key) ?? []);
}

export function* findLeanings(story: Story, people: People): Steps<Leanings> {
  const genders = people.cast.map(({ votes }) => genderOf(votes));
  const certain = people.cast.map((person) => [{ person, chance: 1 }]);
  const leanings: Leanings = [];
  function leaningOf(mention: Mention): Bearer[] {
    const [bearer] = bearersOf(people, mention);
    if (bearer && mention.kind !== "noun") return certain[bearer.person.id];
    if (!mention.isPerson) return NOBODY;
    const leaning: Bearer[] = [];
    function lean(person: Person, chance: number): void {
      for (const known of leaning) {
        if (known.person !== person) continue;
        known.chance += chance;
        return;
      }
      leaning.push({ person, chance });
    }
    let [possible, linked] = [1, 0];
    for (const { antecedent, probability } of linksOf(story, mention)) {
      linked += probability;
      const isApart = mention.apart.includes(antecedent);
      for (const { person, chance } of leanings[antecedent.index]) {
        if (isApart || clash(mention.gender, genders[person.id])) possible -= probability * chance;
        else lean(person, probability * chance);
      }
    }
    // A description that has no antecedent brings in the character of that description.
    if (bearer)
      lean(bearer.person, (kindOf(bearer.person) === "described" ? 1 : bearer.chance) * (1 - linked));
    for (const one of leaning) one.chance /= Math.max(possible, 0.25);
    const likely = leaning.filter(({ chance }) => chance >= LEAST_CHANCE);
    // A copy has no spare room.
    return likely.length > 0 ? likely.slice() : NOBODY;
  }
  yield* flatMapInSteps(story.mentions, (mention) => {
    leanings.push(leaningOf(mention));
    return [];
  });
  return leanings;
}
