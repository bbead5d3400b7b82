import type { SpeakersResult } from "./speakers.ts";

/** `source` says `weight` quotes to `target`. Both are characters' names. */
export interface Edge {
  source: string;
  target: string;
  weight: number;
}

/**
 * Who speaks to whom, as the edges of a directed graph, heaviest first.
 *
 * @example
 * speakerEdges(await speakers(novel)); // [{ source: "Holmes", target: "Watson", weight: 212 }, …]
 */
export function speakerEdges({ quotes, characters }: SpeakersResult): Edge[] {
  const edges = new Map<string, Edge>();
  for (const { character, addressees } of quotes) {
    if (character === null) continue;
    for (const addressee of addressees) {
      const key = `${character} ${addressee}`;
      const edge = edges.get(key) ?? {
        source: characters[character].name,
        target: characters[addressee].name,
        weight: 0,
      };
      edge.weight++;
      edges.set(key, edge);
    }
  }
  return [...edges.values()].sort((a, b) => b.weight - a.weight);
}
