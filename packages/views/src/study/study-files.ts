// What is known of a book's characters, as the files of a folder.
import type { Table } from "../csv.ts";
import { gexfOf } from "./gexf.ts";
import { NETWORKS } from "./networks.ts";
import type { CharactersResult } from "./profiles.ts";
import { RELATIONS } from "./relations.ts";
import { studyPage } from "./study-page.ts";

/** The two networks, and a page that has `name` as its title. */
export const studyFiles = (result: CharactersResult, name: string): Map<string, string> =>
  new Map([
    ...NETWORKS.map((network) => [`${network}.gexf`, gexfOf(result, network)] as const),
    ["index.html", studyPage(result, name)],
  ]);

/** By the names of their files. A row is one observation, and `id` joins it to its character. */
export function studyTables({ characters, edges, chapters }: CharactersResult): Map<string, Table> {
  const presence = characters.flatMap(({ id, name, chapters: counts }) =>
    counts.flatMap((mentions, chapter) =>
      mentions > 0 ? { id, name, chapter, title: chapters[chapter].title, mentions } : [],
    ),
  );
  const words = characters.flatMap((one) =>
    (["descriptions", ...RELATIONS] as const).flatMap((relation) =>
      one[relation].map(({ word, count }) => ({ id: one.id, name: one.name, relation, word, count })),
    ),
  );
  const networks = NETWORKS.map((network): [string, Table] => {
    const rows = edges
      .filter(({ kind }) => kind === network)
      .map((edge) => ({
        ...edge,
        sourceName: characters[edge.source].name,
        targetName: characters[edge.target].name,
      }));
    return [`${network}.csv`, { columns: ["source", "target", "weight", "sourceName", "targetName"], rows }];
  });
  const columns = ["id", "name", "aliases", "gender", "kind", "mentions", "lines", "words"];
  return new Map([
    ["characters.csv", { columns, rows: characters }],
    ["presence.csv", { columns: ["id", "name", "chapter", "title", "mentions"], rows: presence }],
    ["words.csv", { columns: ["id", "name", "relation", "word", "count"], rows: words }],
    ...networks,
  ]);
}
