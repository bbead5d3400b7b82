// Who speaks to whom, and who appears with whom.
import { flatMapInSteps, type Steps, spanIndexAt } from "@referent/text";
import type { CastDocument } from "../span.ts";

export const NETWORKS = ["speaks", "appears"] as const;

/** Between two characters, by their ids. */
export interface CharacterEdge {
  /** `speaks` is directed, and its weight counts quotes. `appears` is not, and its weight counts paragraphs. */
  kind: (typeof NETWORKS)[number];
  source: number;
  target: number;
  weight: number;
}

/** In a paragraph that lists a crowd, each is joined to only this many before them. */
const COMPANY = 20;

/**
 * Somebody appears in a paragraph if they speak there, are spoken to, or are mentioned outside speech: to be
 * talked about is not to be there. `ids` gives the character of an entity. The heaviest edges come first.
 */
export function* findEdges(document: CastDocument, ids: Map<number, number>): Steps<CharacterEdge[]> {
  const { paragraphs, quotes, cast } = document;
  const edges = new Map<string, CharacterEdge>();
  function join(kind: CharacterEdge["kind"], source: number, target: number): void {
    const key = `${kind} ${source} ${target}`;
    const edge = edges.get(key) ?? { kind, source, target, weight: 0 };
    edge.weight++;
    edges.set(key, edge);
  }
  const present = paragraphs.map((): { id: number; token: number }[] => []);
  const appear = (id: number, token: number): number =>
    present[spanIndexAt(paragraphs, token)].push({ id, token });

  yield* flatMapInSteps(cast.quotes.entries(), ([i, { speaker, addressees }]) => {
    const source = ids.get(speaker ?? -1);
    if (source === undefined) return [];
    appear(source, quotes[i].start);
    for (const target of addressees.flatMap((one) => ids.get(one) ?? [])) {
      appear(target, quotes[i].start);
      join("speaks", source, target);
    }
    return [];
  });
  yield* flatMapInSteps(ids, ([entity, id]) => {
    for (const { head } of cast.entities[entity].mentions) {
      const quote = spanIndexAt(quotes, head);
      if (!(quotes[quote]?.start <= head && cast.quotes[quote].speech)) appear(id, head);
    }
    return [];
  });
  yield* flatMapInSteps(present, (appearances) => {
    const here = [...new Set(appearances.sort((a, b) => a.token - b.token).map(({ id }) => id))];
    for (const [i, one] of here.entries())
      for (const other of here.slice(Math.max(0, i - COMPANY), i))
        join("appears", Math.min(one, other), Math.max(one, other));
    return [];
  });
  const heaviest = [...edges.values()].sort((a, b) => b.weight - a.weight);
  return NETWORKS.flatMap((network) => heaviest.filter(({ kind }) => kind === network));
}
