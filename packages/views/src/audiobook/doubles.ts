// Which characters may be one person, and why. These are only hints: the cast has already kept them apart.
import { type Entity, EXCLUSIVE_TITLES, likenessOf, parseName } from "@referent/cast";
import { flatMapInSteps, type Steps } from "@referent/text";
import type { Character } from "../speakers.ts";
import { meetingsIn, type Turn } from "./turns.ts";

/** Somebody with more lines, who may be the same person. */
export interface Double {
  character: number;
  name: string;
  reasons: string[];
}

type Name = ReturnType<typeof parseName> & { text: string; id: number };

const LIKENESSES: Partial<Record<ReturnType<typeof likenessOf>, string>> = {
  same: "differ only by a title",
  full: "are forms of one name",
  given: "share a given name",
  surname: "share a surname",
  pet: "are a name and its pet form",
  short: "are a name and its short form",
  title: "share a title",
};
const MOST_DOUBLES = 2;
/** A name is compared with this many of those that start alike, and with this many of the main characters'. */
const COMPARED = 40;

/** "Mrs. Lee" is not "Miss Lee". */
function haveRivalTitles(a: Name, b: Name): boolean {
  const [own, other] = [a, b].map(({ titles }) => titles.find((title) => EXCLUSIVE_TITLES.has(title)));
  return own !== undefined && other !== undefined && own !== other;
}

function likenessInWords(a: Name, b: Name): string | undefined {
  const likeness = likenessOf(a, b);
  // "The Cat" is not short for "the Caterpillar".
  const isNoun = [a, b].some(({ text }) => /^the /i.test(text));
  return isNoun && (likeness === "short" || likeness === "pet") ? undefined : LIKENESSES[likeness];
}

/** For each character, how often each other one speaks two turns away, to the same partner. */
function standInsIn(conversations: Turn[][]): Map<number, Map<number, number>> {
  const pairs = conversations.flatMap((turns) =>
    turns.flatMap((turn, i) => {
      const [before, partner, other, after] = [-1, 1, 2, 3].map((away) => turns[i + away]?.character ?? null);
      const isExchange =
        other !== null && partner !== null && partner !== turn.character && partner !== other;
      return isExchange && partner === before && partner === after ? [[turn, turns[i + 2]]] : [];
    }),
  );
  return meetingsIn(pairs, 1);
}

/** By id. `kinds` says of each whether they have a name. */
export function findDoubles(
  characters: Character[],
  kinds: Entity["kind"][],
  conversations: Turn[][],
): Steps<Double[][]> {
  const [answers, standIns] = [meetingsIn(conversations, 1), standInsIn(conversations)];
  const main: Name[] = [];
  const byStem = new Map<string, Name[]>();
  return flatMapInSteps(characters, ({ id, name, aliases, gender, lines }) => {
    const reasons = new Map<number, string[]>();
    const names = [name, ...aliases].map((text) => ({ ...parseName(text.replace(/^the /i, "")), text, id }));
    for (const own of names) {
      const stems = [...own.titles, ...own.words].map((word) => word.slice(0, 3));
      for (const other of [...main, ...stems.flatMap((stem) => byStem.get(stem) ?? [])]) {
        const likeness = likenessInWords(own, other);
        const areNames = kinds[id] === kinds[other.id] || own.words.length === 0 || other.words.length === 0;
        if (likeness && areNames && other.id !== id && !reasons.has(other.id) && !haveRivalTitles(own, other))
          reasons.set(other.id, [`“${own.text}” and “${other.text}” ${likeness}`]);
      }
      if (kinds[id] === "described") continue;
      if (main.length < COMPARED) main.push(own);
      for (const stem of stems) byStem.set(stem, [...(byStem.get(stem) ?? []), own].slice(0, COMPARED));
    }
    for (const [other, times] of standIns.get(id) ?? []) {
      const isNameless = kinds[id] !== "named" || kinds[other] !== "named";
      if (other > id || !(isNameless || reasons.has(other))) continue;
      const reason = `they take the same side of a conversation ${times === 1 ? "once" : `${times} times`}`;
      reasons.set(other, [...(reasons.get(other) ?? []), reason]);
    }
    const timesOf = (counts: typeof answers, other: number): number => counts.get(id)?.get(other) ?? 0;
    const doubles = [...reasons]
      .filter(([other]) => !gender || (characters[other].gender ?? gender) === gender)
      // Those who answer each other are two, though a few such turns may be our own mistakes.
      .filter(([other]) => timesOf(answers, other) <= Math.min(timesOf(standIns, other) / 2, lines / 10))
      .sort(([a, one], [b, two]) => two.length - one.length || timesOf(standIns, b) - timesOf(standIns, a))
      .slice(0, MOST_DOUBLES)
      .map(([character, why]) => ({ character, name: characters[character].name, reasons: why }));
    return [doubles];
  });
}
