// The user's corrections, laid over an analysis that stays as the models gave it.
import type { AnalyseResult, Edit, Quote } from "referent";

/** They name characters and not ids, so that they outlast a new analysis. A rename to another's name is a merge. */
export type Correction =
  { kind: "speaker"; quote: number; name: string | null } | { kind: "rename"; from: string; to: string };

type Character = AnalyseResult["characters"][number];

/** A speaker whose score is below this is a guess. */
export const SURE = 0.7;

export const isUnsure = ({ speech, score }: Quote): boolean => speech && (score ?? 0) < SURE;

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The cast after the corrections, what became of each old id, and the speakers that were set by quote. */
function recast(characters: Character[], corrections: Correction[]) {
  const cast = characters.map((character) => ({ ...character }));
  const heirs = new Map<Character, Character>();
  const heirOf = (one: Character): Character => (heirs.has(one) ? heirOf(heirs.get(one) as Character) : one);
  const living = (): Character[] => cast.filter((one) => !heirs.has(one));
  const named = (name: string): Character | undefined => living().find((one) => isSameName(one.name, name));
  const known = (name: string): Character | undefined =>
    named(name) ?? living().find(({ aliases }) => aliases.some((alias) => isSameName(alias, name)));
  const added = (name: string): Character =>
    cast[cast.push({ id: -1, name, aliases: [], gender: null, lines: 0, entities: [] }) - 1];
  const speakers = new Map<number, Character | null>();
  const renamed = new Set<Character>();
  for (const correction of corrections) {
    if (correction.kind === "speaker") {
      const { quote, name } = correction;
      speakers.set(quote, name === null ? null : (known(name) ?? added(name)));
      continue;
    }
    const [from, other] = [known(correction.from), named(correction.to)];
    if (!from) continue;
    const to = other ?? from;
    const names = [...to.aliases, from.name, ...from.aliases];
    if (to === from) to.name = correction.to;
    else heirs.set(from, to);
    to.aliases = [...new Set(names)].filter((alias) => alias !== to.name);
    to.entities = [...new Set([...to.entities, ...from.entities])];
    to.gender ??= from.gender;
    renamed.add(to);
  }
  return { cast, living: living(), heirOf, speakers, renamed };
}

/** A pronoun is replaced by its character's new name, and keeps its possessive. */
function withNames(edits: Edit[], names: Map<number, string>): Edit[] {
  let shift = 0;
  return edits.map((edit) => {
    const name = names.get(edit.start);
    const possessive = /['’]s?$/.test(edit.replacement)
      ? `${edit.replacement.includes("’") ? "’" : "'"}s`
      : "";
    const spelt =
      name && /^\p{Lu}/u.test(edit.text) ? name.replace(/^./u, (first) => first.toUpperCase()) : name;
    const replacement = spelt === undefined ? edit.replacement : spelt + possessive;
    const outputStart = edit.outputStart + shift;
    shift += replacement.length - edit.replacement.length;
    return { ...edit, replacement, outputStart, outputEnd: outputStart + replacement.length };
  });
}

/** The analysis as it would be had the models agreed with the user. A speaker that was set has a score of 1. */
export function corrected(analysis: AnalyseResult, corrections: Correction[]): AnalyseResult {
  if (corrections.length === 0) return analysis;
  const { cast, living, heirOf, speakers, renamed } = recast(analysis.characters, corrections);
  for (const [id, character] of living.entries()) Object.assign(character, { id, lines: 0 });
  const quotes = analysis.quotes.map((quote): Quote => {
    const set = speakers.get(quote.start);
    const first = set === undefined ? cast[quote.character ?? -1] : set;
    const speaker = first && heirOf(first);
    if (speaker) speaker.lines++;
    const addressees = [...new Set(quote.addressees.map((id) => heirOf(cast[id]).id))].filter(
      (id) => id !== speaker?.id,
    );
    const voice = { speaker: speaker?.name ?? null, character: speaker?.id ?? null, addressees };
    if (set === undefined) return { ...quote, ...voice };
    const isConfirmed = quote.character !== null && heirOf(cast[quote.character]) === speaker;
    return {
      ...quote,
      ...voice,
      score: set && 1,
      speech: set !== null,
      mention: isConfirmed ? quote.mention : null,
    };
  });
  const names = new Map(
    living
      .filter((one) => renamed.has(one))
      .flatMap(({ name, entities }) => entities.map((id) => [id, name] as const)),
  );
  const mentioned = [...names].flatMap(([id, name]) =>
    analysis.entities[id].mentions.map(({ start }) => [start, name] as const),
  );
  let next = 0;
  const script = analysis.script?.map((chapter) => ({
    ...chapter,
    parts: chapter.parts.map((part) => {
      while (quotes[next]?.end <= part.start) next++;
      const quote = quotes[next];
      if (part.kind !== "speech" || !quote) return part;
      const { speaker, character, score, addressees, speech } = quote;
      return {
        ...part,
        kind: speech ? part.kind : ("narration" as const),
        speaker,
        character,
        score,
        addressees,
      };
    }),
  }));
  return {
    ...analysis,
    quotes,
    characters: living,
    entities: analysis.entities.map((entity) =>
      names.has(entity.id) ? { ...entity, name: names.get(entity.id) as string } : entity,
    ),
    script,
    edits: analysis.edits && withNames(analysis.edits, new Map(mentioned)),
  };
}
