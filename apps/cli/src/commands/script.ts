import { UsageError } from "@referent/common";
import type { ScriptFormat } from "@referent/views/files";
import { Option } from "commander";
import type { ScriptPart, ScriptResult } from "referent";
import { positiveInteger } from "../command.ts";
import { counted } from "../format.ts";
import { inert, paint } from "../highlight.ts";
import type { Preparation } from "../text/answer-files.ts";
import {
  colourOf,
  labelOf,
  labelPainter,
  namesOf,
  type SpeakerFlags,
  speakerOptions,
  withSpeakerOptions,
} from "../text/speaker-options.ts";
import { TIME_COLUMNS, timeCells } from "../text/time-columns.ts";
import { textCommand } from "../text-command.ts";

interface Flags extends SpeakerFlags {
  out?: string;
  as?: ScriptFormat;
  voices?: number;
}

const label = (part: ScriptPart): string => (part.kind === "speech" ? labelOf(part) : "(narration)");

function describe({ chapters }: ScriptResult): string[] {
  const all = chapters.flatMap(({ parts }) => parts);
  const painted = labelPainter(all.map(label));
  const linesOf = (part: ScriptPart): string[] =>
    part.prose.split("\n").map((paragraph) => {
      const words =
        part.kind === "speech" ? paint(inert(paragraph), colourOf(part.character)) : inert(paragraph);
      return `${painted(label(part), part.character)}  ${words}`;
    });
  const lines = chapters.flatMap(({ title, parts }) => [
    ...(title === "" ? [] : ["", paint(`== ${inert(title)} ==`, "bold"), ""]),
    ...parts
      .filter(({ kind, prose }) => kind !== "other" && !(kind === "heading" && title.includes(prose)))
      .flatMap(linesOf),
  ]);
  const note = all.some(({ kind }) => kind === "speech") ? [] : ["Found no quotes."];
  return [...lines.slice(lines[0] === "" ? 1 : 0), ...note];
}

function summaryOf({ chapters, characters, doubts }: ScriptResult): string {
  const voices = new Set(characters.flatMap(({ voice, lines }) => (lines > 0 ? voice : [])));
  const speakers = characters.filter(({ lines }) => lines > 0);
  const read = chapters.filter(({ parts }) => parts.some(({ kind }) => kind !== "other"));
  const cast = `${counted(speakers.length, "speaker")} with ${counted(voices.size, "voice")}`;
  return `${counted(read.length, "chapter")}, ${cast}, and ${counted(doubts.length, "doubtful line")}.`;
}

async function prepare(flags: Flags, several: boolean): Promise<Preparation<ScriptResult>> {
  const { out, as = "html", voices } = flags;
  const options = { ...(await speakerOptions(flags, several)), voices };
  if (out === undefined) {
    if (flags.as === undefined) return { options };
    const remedy = "Name a folder for the chapters, as in --out script.";
    throw new UsageError({ code: "OPTION_INVALID", cause: "--as needs --out", remedy });
  }
  const [{ writeScript }, { scriptTables }, { shelfIn }] = await Promise.all([
    import("referent/node"),
    import("@referent/views/files"),
    import("../text/shelf.ts"),
  ]);
  const shelf = shelfIn<ScriptResult>(out, several, {
    write: (folder, result, file) => writeScript(folder, result, { as, file, fixed: options.fixed }),
    tables: scriptTables,
    page: as === "html" ? (name) => `${name}/index.html` : undefined,
    summary: summaryOf,
  });
  return { options, ...shelf, describe: (result) => [summaryOf(result)] };
}

export const script = withSpeakerOptions(
  textCommand({
    name: "script",
    description: "print the whole text in order, as narration and speeches with their speakers",
    examples: [
      "script chapter.txt",
      "script novel.epub --out draft --as html",
      "script novel.epub --cast draft/cast.yaml --out final --as ssml",
    ],
    prepare,
    describe,
    rows: ({ chapters, characters }) =>
      chapters.flatMap(({ parts }) =>
        parts.map((part) => ({
          ...part,
          ...timeCells(part),
          addressees: namesOf(part.addressees, characters),
        })),
      ),
    columns: ["kind", "speaker", "character", "score", "addressees", "prose", "text", ...TIME_COLUMNS],
  }),
)
  .option("--out <folder>", "write a file for each chapter, the cast sheet and the doubtful lines")
  .addOption(
    new Option("--as <format>", "with --out: of the chapters (default: html)").choices([
      "ssml",
      "html",
      "txt",
      "jsonl",
    ]),
  )
  .option("--voices <count>", "how many voices of each gender to deal (default: 4)", positiveInteger);
