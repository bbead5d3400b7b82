import type { CharactersResult, Tally } from "referent";
import { count, counted, table } from "../format.ts";
import { inert, paint } from "../highlight.ts";
import type { Preparation } from "../text/answer-files.ts";
import { castOption, withCorrections } from "../text/speaker-options.ts";
import { textCommand } from "../text-command.ts";
import { tierOption } from "../tier-option.ts";

const [ROWS, WIDEST_NAME] = [20, 32];
const LISTS = ["descriptions", "actions", "undergoes", "possessions", "attributes"] as const;

const commonest = (tallies: Tally[], most: number): string[] =>
  tallies.slice(0, most).map(({ word }) => word);

function summaryOf({ characters, edges }: CharactersResult): string {
  const speaks = edges.filter(({ kind }) => kind === "speaks").length;
  const networks = `${counted(speaks, "edge")} of who speaks to whom, and ${count(edges.length - speaks)} of who appears with whom`;
  return `${counted(characters.length, "character")}, ${networks}.`;
}

function describe(result: CharactersResult): string[] {
  if (result.characters.length === 0) return ["Found no characters."];
  const main = result.characters.toSorted((a, b) => b.mentions - a.mentions).slice(0, ROWS);
  const [heading, ...rows] = table([
    ["Character", "Gender", "Mentions", "Lines", "Words"],
    ...main.map(({ name, gender, mentions, lines, words }) => [
      inert(name).slice(0, WIDEST_NAME),
      gender ?? "",
      ...[mentions, lines, words].map((figure) => count(figure)),
    ]),
  ]);
  return [
    summaryOf(result),
    "",
    paint(`${heading}  Does`, "dim"),
    ...main.map(({ actions }, i) => `${rows[i]}  ${inert(commonest(actions, 4).join(", "))}`.trimEnd()),
  ];
}

async function prepare(
  { out, ...flags }: { out?: string; cast?: string },
  several: boolean,
): Promise<Preparation<CharactersResult>> {
  const options = await withCorrections(flags, several);
  if (out === undefined) return { options };
  const [{ writeCharacters }, { studyTables }, { shelfIn }] = await Promise.all([
    import("referent/node"),
    import("@referent/views/files"),
    import("../text/shelf.ts"),
  ]);
  const shelf = shelfIn<CharactersResult>(out, several, {
    write: (folder, result, file) => writeCharacters(folder, result, { file }),
    tables: studyTables,
    page: (name) => `${name}/index.html`,
    summary: summaryOf,
  });
  return { options, ...shelf };
}

export const characters = textCommand({
  name: "characters",
  description: "list everybody in a text, what each says, does and has, and who meets whom",
  examples: ["characters novel.epub", "characters library/ --out study", "characters library/ --csv"],
  prepare,
  describe,
  rows: (result) =>
    result.characters.map((one) => ({
      ...one,
      ...Object.fromEntries(LISTS.map((list) => [list, commonest(one[list], 10)])),
    })),
  columns: ["id", "name", "aliases", "gender", "kind", "mentions", "lines", "words", ...LISTS],
  placeless: true,
})
  .addOption(castOption())
  .addOption(tierOption())
  .option("--all", "also list groups of people, and those who are mentioned once or only by pronouns")
  .option("--out <folder>", "also write the tables, the networks as GEXF, and a page to look at");
