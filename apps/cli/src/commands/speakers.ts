import type { SpeakersResult } from "referent";
import { inert, paint } from "../highlight.ts";
import type { Preparation } from "../text/answer-files.ts";
import { lineCounter } from "../text/places.ts";
import {
  colourOf,
  labelOf,
  labelPainter,
  namesOf,
  refuseSeveral,
  type SpeakerFlags,
  speakerOptions,
  withSpeakerOptions,
} from "../text/speaker-options.ts";
import { TIME_COLUMNS, timeCells } from "../text/time-columns.ts";
import { textCommand } from "../text-command.ts";

interface Flags extends SpeakerFlags {
  saveCast?: string;
  edges?: string;
}

/** In a text with fewer quotes, the list of them shows the cast well enough. */
const CAST_FROM = 20;

function describeCast({ characters }: SpeakersResult): string[] {
  const speaking = characters.filter(({ lines }) => lines > 0);
  const painted = labelPainter(speaking.map(({ name }) => inert(name)));
  return speaking.map(({ id, name, aliases, gender, lines }) => {
    const cells = [
      String(lines).padStart(5),
      painted(inert(name), id),
      (gender ?? "").padEnd(6),
      inert(aliases.join(", ")),
    ];
    return cells.join("  ").trimEnd();
  });
}

function describe(result: SpeakersResult, text: string): string[] {
  const { quotes } = result;
  if (quotes.length === 0) return ["Found no quotes."];
  const labels = quotes.map((quote) => (quote.speech ? labelOf(quote) : "(not speech)"));
  const painted = labelPainter(labels);
  const lineOf = lineCounter(text);
  const places = quotes.map(({ start }) => `line ${lineOf(start)}`);
  const lines = quotes.map(({ character, text: said }, i) => {
    const place = paint(places[i].padEnd(places[places.length - 1].length), "dim");
    return `${place}  ${painted(labels[i], character)}  ${paint(inert(said), colourOf(character))}`;
  });
  const showsCast = quotes.length >= CAST_FROM && quotes.some(({ score }) => score !== null);
  return showsCast ? [...lines, "", paint("Lines  Character", "bold"), ...describeCast(result)] : lines;
}

async function prepare(flags: Flags, several: boolean): Promise<Preparation<SpeakersResult>> {
  const { saveCast, edges } = flags;
  const options = await speakerOptions(flags, several);
  const outputs = [saveCast, edges].filter((file) => file !== undefined);
  if (outputs.length === 0) return { options };
  if (several && saveCast !== undefined) refuseSeveral("--save-cast");
  const [{ refuseExisting, writeAtomic }, { speakerEdges }, { writeCast }, { toCsv }] = await Promise.all([
    import("@referent/common/node"),
    import("referent"),
    import("referent/node"),
    import("@referent/views/csv"),
  ]);
  for (const file of outputs) refuseExisting(file);
  const books: string[] = [];
  return {
    options,
    async save(result, _, file): Promise<undefined> {
      if (saveCast !== undefined) await writeCast(saveCast, { ...options, cast: result.characters });
      const book = several ? [file] : [];
      const rows = speakerEdges(result).map((one) => [
        one.source,
        one.target,
        "Directed",
        one.weight,
        ...book,
      ]);
      books.push(toCsv(rows));
    },
    async finish() {
      const header = toCsv([["Source", "Target", "Type", "Weight", ...(several ? ["File"] : [])]]);
      if (edges !== undefined && books.length > 0) await writeAtomic(edges, [header, ...books]);
    },
  };
}

export const speakers = withSpeakerOptions(
  textCommand({
    name: "speakers",
    description: "find the quotes of a text, who says each, and the cast",
    examples: [
      "speakers chapter.txt",
      "speakers novel.epub --save-cast cast.yaml --edges edges.csv",
      "speakers novel.epub --cast cast.yaml --csv",
    ],
    prepare,
    describe,
    rows: ({ quotes, characters }) =>
      quotes.map((quote) => ({
        ...quote,
        ...timeCells(quote),
        addressees: namesOf(quote.addressees, characters),
      })),
    columns: ["speaker", "text", "character", "score", "speech", "addressees", ...TIME_COLUMNS],
  }),
)
  .option("--save-cast <file>", "write the cast, to edit and give to --cast")
  .option("--edges <file>", "write who speaks to whom, as a CSV edge list for Gephi");
