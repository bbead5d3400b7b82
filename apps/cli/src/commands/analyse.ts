import { basename } from "node:path";
import type { Book } from "@referent/web";
import { answerRows } from "@referent/web/answer-rows";
import type { AnalyseResult } from "referent";
import { count, counted, table } from "../format.ts";
import { inert } from "../highlight.ts";
import type { Preparation } from "../text/answer-files.ts";
import { type SpeakerFlags, speakerOptions } from "../text/speaker-options.ts";
import { toFolder, withFolderOptions } from "../text/to-folder.ts";
import { textCommand } from "../text-command.ts";
import { tierOption } from "../tier-option.ts";

interface Flags extends SpeakerFlags {
  anaphors: boolean;
  html?: string;
}

const ROWS = 12;

function summaryOf({ chapters, entities, quotes, characters, anaphors }: AnalyseResult): string {
  const counts = [
    counted(chapters.length, "chapter"),
    `${count(entities.length)} ${entities.length === 1 ? "entity" : "entities"}`,
    counted(characters.length, "character"),
    counted(quotes.length, "quote"),
    counted(anaphors.length, "anaphor"),
  ];
  return `${counts.join(", ")}.`;
}

function describe(result: AnalyseResult): string[] {
  const { entities, characters } = result;
  const ofCharacters = new Set(characters.flatMap((character) => character.entities));
  const mentionsOf = (ids: number[]): string =>
    count(ids.reduce((sum, id) => sum + entities[id].mentions.length, 0));
  const others = entities
    .filter(({ id, mentions }) => mentions.length > 1 && !ofCharacters.has(id))
    .sort((a, b) => b.mentions.length - a.mentions.length);
  const section = (heading: string[], rows: string[][]): string[] =>
    rows.length > 0 ? ["", ...table([heading, ...rows.slice(0, ROWS)])] : [];
  return [
    summaryOf(result),
    ...section(
      ["Character", "Quotes", "Mentions"],
      characters.map((one) => [inert(one.name), count(one.lines), mentionsOf(one.entities)]),
    ),
    ...section(
      ["Entity", "Type", "Mentions"],
      others.map(({ id, name, type }) => [inert(name).slice(0, 40), type, mentionsOf([id])]),
    ),
    "",
    "--json and --csv give every answer, and --html FILE a page to read them in.",
  ];
}

async function prepare(flags: Flags, several: boolean): Promise<Preparation<AnalyseResult>> {
  const { html, anaphors } = flags;
  const { tier, cast, fixed, narration } = await speakerOptions(flags, several);
  if (html === undefined) return { options: { tier, cast, fixed, anaphors } };
  const [{ writeAtomic }, { openLayout }, { offlinePage }, { blame, startReview }, { shelfIn }] =
    await Promise.all([
      import("@referent/common/node"),
      import("@referent/text"),
      import("@referent/web"),
      import("referent/review"),
      import("../text/shelf.ts"),
    ]);
  const corrections = { cast, fixed, narration };
  /** Of the text that was read last. */
  let book: Omit<Book, "name">;
  const shelf = shelfIn<AnalyseResult>(html, several, {
    extension: ".html",
    write: async (path, _, file) => writeAtomic(path, await offlinePage({ ...book, name: basename(file) })),
    page: (name) => name,
    summary: summaryOf,
  });
  return {
    options: {},
    ...shelf,
    async call(input, { onProgress, ...reading }) {
      const layout = await openLayout(input, reading);
      const inFile = (error: unknown): Promise<never> => Promise.reject(blame(error, reading.file));
      const reviewer = await startReview(layout, { tier, anaphors, onProgress }).catch(inFile);
      const answers = await reviewer.answers(corrections).catch(inFile);
      book = { text: layout.text, answers, corrections, saved: reviewer.save() };
      const { edits, ...asked } = answers.analysis;
      return asked;
    },
  };
}

export const analyse = withFolderOptions(
  textCommand({
    name: "analyse",
    description: "find chapters, entities, speakers and anaphors in one pass",
    examples: [
      "analyse novel.epub --html novel.html",
      "analyse library/ --out results/",
      "analyse library/ --out results/ --queue redis://localhost:6379",
    ],
    divert: toFolder("analyse", "Analysed"),
    prepare,
    describe,
    rows: answerRows,
    columns: ["kind", "text", "answer", "score"],
  })
    .addOption(tierOption())
    .option("--cast <file>", "the characters and the fixed quotes, as `speakers --save-cast` writes them")
    .option("--no-anaphors", "leave those out, which is faster")
    .option(
      "--html <file>",
      "also write a page that can be read offline; for several texts, a folder of them",
    ),
);
