// The other networks learnt how far to trust one model's links. A better model's are given a say of their own.
import type { Mention, Story } from "../mentions/mention.ts";
import type { Leanings } from "../people/leanings.ts";
import type { Scorer } from "../people/people.ts";
import type { ReferenceChoice } from "./references.ts";
import type { LineScores } from "./speakers.ts";

/** What the links leave to an answer that they know nothing of. */
const UNLINKED = { reference: 0.02, line: 0.1 };

/** A line's later pronouns only follow these, and in a long speech their chain drifts. */
export const TELLING_PRONOUNS = 4;

/** The chances that the links and the name alone give each option, and somebody new. They need not sum to 1. */
export function followLinks({ mention, options, masses, bearers }: ReferenceChoice): number[] {
  let linked = 0;
  for (const mass of masses.values()) linked += mass;
  const own = options.map(
    (group) =>
      (masses.get(group) ?? 0) + (bearers.find(({ person }) => person === group.person)?.chance ?? 0) / 2,
  );
  return [...own, Math.max(0, 1 - linked) * (mention.kind === "noun" ? 1 : 0.2)];
}

export function weighReferences(score: Scorer<ReferenceChoice>, weight: number): Scorer<ReferenceChoice> {
  if (weight === 0) return score;
  return (choice) => {
    const chances = score(choice);
    // The two rest on the same evidence, so their plain product would be too sure.
    return followLinks(choice).map(
      (linked, i) => (chances[i] * (UNLINKED.reference + linked) ** weight) ** (1 / (1 + weight)),
    );
  };
}

/** A line's tag and its "I" lean to its speaker, and its "you" to its addressee. */
export function weighLines(
  { mentions, tagged }: Story,
  leanings: Leanings,
  scores: LineScores[],
  weight: number,
): LineScores[] {
  if (weight === 0) return scores;
  // The speaker network knows turns better than any links do, so theirs is never the greater say.
  const say = Math.min(1, weight);
  const own = tagged.map((tag) => ({ i: tag ? [tag] : [], you: [] as Mention[] }));
  for (const mention of mentions) {
    const some =
      mention.kind === "i" || mention.kind === "you" ? own[mention.line]?.[mention.kind] : undefined;
    if (some && some.length < TELLING_PRONOUNS) some.push(mention);
  }
  function factorOf(some: Mention[], id: number | undefined): number {
    const chances = some.map(
      ({ index }) => leanings[index].find(({ person }) => person.id === id)?.chance ?? 0,
    );
    return (1 + chances.reduce((sum, one) => sum + one, 0) / (some.length || 1) / UNLINKED.line) ** say;
  }
  return scores.map(({ candidates, speakers, addressees }, line) => ({
    candidates,
    speakers: speakers.map((chance, row) => chance * factorOf(own[line].i, candidates[row])),
    addressees: addressees.map((chance, row) => {
      const weighed = chance * factorOf(own[line].you, candidates[row]);
      return weighed / (weighed + 1 - chance);
    }),
  }));
}
