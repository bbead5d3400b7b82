import type { ScriptPart, ScriptResult } from "referent";
import { inert, paint } from "../highlight.ts";
import {
  colourOf,
  labelOf,
  labelPainter,
  namesOf,
  speakerOptions,
  withSpeakerOptions,
} from "../text/speaker-options.ts";
import { TIME_COLUMNS, timeCells } from "../text/time-columns.ts";
import { textCommand } from "../text-command.ts";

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

export const script = withSpeakerOptions(
  textCommand({
    name: "script",
    description: "print the whole text in order, as narration and speeches with their speakers",
    examples: ["script chapter.txt", "script novel.epub --cast cast.yaml --csv > script.csv"],
    prepare: async (flags, several) => ({ options: await speakerOptions(flags, several) }),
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
);
