import { aliasKey } from "@referent/cast";
import type { DocumentExample, MarkedQuotation } from "@referent/corpus";
import { groupBy } from "../batching.ts";
import type { Dialogue } from "./dialogue.ts";
import { acceptedNames, bareName, indexOver, linesBySpeaker } from "./gold.ts";
import type { LabelledGrid } from "./loss.ts";
import type { Passage } from "./passages.ts";

/** Which of the corpus's characters goes by a name: as it is written, or else without its titles. */
export function bearerFinder(
  example: DocumentExample,
  match?: "exact",
): (name: string) => number | undefined {
  const { characters = [], quotations = [] } = example;
  const lines = linesBySpeaker(quotations);
  const accepted = acceptedNames(example);
  const fewestFirst = [...characters.keys()].sort((a, b) => (lines.get(a) ?? 0) - (lines.get(b) ?? 0));
  const exact = new Map(
    fewestFirst.flatMap((i) =>
      [characters[i].name, ...characters[i].aliases].map((alias) => [aliasKey(alias), i] as const),
    ),
  );
  const bare = new Map(fewestFirst.flatMap((i) => [...accepted[i]].map((name) => [name, i] as const)));
  return (name) =>
    exact.get(aliasKey(name)) ??
    (!match && bareName(name) === aliasKey(name) ? bare.get(bareName(name)) : undefined);
}

/** The value that more than `share` of the votes are for. */
export function majority(votes: number[], share = 0.5): number | undefined {
  const [most] = [...groupBy(votes, (vote) => vote).values()].sort((a, b) => b.length - a.length);
  return most?.length > share * votes.length ? most[0] : undefined;
}

/** Gives the right rows for the passages of a dialogue, which may be an excerpt of the example. */
export function labeller(
  dialogue: Dialogue,
  quotations: MarkedQuotation[],
  bearerOf: (name: string) => number | undefined,
): (passage: Passage) => Omit<LabelledGrid, "grid"> {
  const { document, lines, cast } = dialogue;
  const marked = new Map(
    quotations.flatMap((quotation) =>
      quotation.parts.map((part) => [indexOver(document, lines, part), quotation] as const),
    ),
  );
  const tagged = groupBy(lines.keys(), (line) => lines[line].tagged?.character);
  // The tags that name one of our characters show who it is better than the corpus's aliases do.
  const identities = cast.map(({ name, kind }, character) => {
    const votes = (tagged.get(character) ?? []).flatMap((line) => marked.get(line)?.speaker ?? []);
    if (kind === "described") return undefined;
    return votes.length > 2 ? (majority(votes) ?? bearerOf(name)) : (bearerOf(name) ?? majority(votes));
  });

  return ({ start, end, candidates }) => {
    const columns = Array.from({ length: end - start }, (_, i) => start + i);
    const rowsWhere = (test: (character: number) => boolean): number[] =>
      candidates.flatMap((character, row) => (test(character) ? row : []));
    /** A description is right only for somebody whom no candidate names. */
    function rowsOf(person: number): number[] {
      const named = rowsWhere((character) => identities[character] === person);
      const theirs = columns.filter((line) => marked.get(line)?.speaker === person);
      const isTheirs = (character: number): boolean =>
        theirs.some((line) => lines[line].tagged?.character === character) ||
        cast[character].aliases.some((alias) => bearerOf(alias) === person);
      return named.length > 0 ? named : rowsWhere(isTheirs);
    }
    const speakers = columns.map((line) => {
      const speaker = marked.get(line)?.speaker;
      if (speaker === undefined) return [];
      const rows =
        speaker === null ? rowsWhere((one) => one === lines[line].tagged?.character) : rowsOf(speaker);
      return rows.length > 0 ? rows : [candidates.length];
    });
    return { speakers, addressees: columns.map((line) => marked.get(line)?.addressees?.flatMap(rowsOf)) };
  };
}
