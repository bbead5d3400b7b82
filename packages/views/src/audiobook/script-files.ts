// A script as the files of a folder.
import { cleaned, toJson } from "@referent/common";
import { spanIndexAt } from "@referent/text";
import type { Table } from "../csv.ts";
import { slugOf } from "../pages/names.ts";
import type { ScriptChapter, ScriptPart } from "../script.ts";
import type { ScriptResult } from "./cast-sheet.ts";
import { isDoubtful } from "./doubts.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { castPage, chapterPage, labelOf } from "./script-pages.ts";
import { ssmlOf } from "./ssml.ts";

export type ScriptFormat = "ssml" | "html" | "txt" | "jsonl";

function textOf(chapter: ScriptChapter): string {
  const lineOf = (part: ScriptPart): string => {
    const label = part.kind === "speech" ? labelOf(part).replace(/\s+/g, " ") : part.kind;
    return cleaned(`[${label}] ${part.prose}\n`);
  };
  return paragraphsOf(chapter)
    .map((parts) => parts.map(lineOf).join(""))
    .join("\n");
}

function jsonLinesOf({ parts }: ScriptChapter, { characters, narration }: ScriptResult): string {
  const recordOf = (part: ScriptPart): object => ({
    ...part,
    voice: part.kind === "other" ? null : (characters[part.character ?? -1] ?? narration).voice,
    doubtful: isDoubtful(part),
  });
  return parts.map((part) => `${toJson(recordOf(part))}\n`).join("");
}

/** Numbered so that they sort in order. What comes before the first chapter is number 0. */
function fileNames({ chapters }: ScriptResult, format: ScriptFormat): (string | undefined)[] {
  const first = chapters.length > 1 && chapters[0].title === "" ? 0 : 1;
  const width = Math.max(2, String(chapters.length).length);
  return chapters.map(({ title, parts }, i) => {
    const name = [String(first + i).padStart(width, "0"), slugOf(title)].filter(Boolean).join("-");
    return format === "jsonl" || parts.some(({ kind }) => kind !== "other") ? `${name}.${format}` : undefined;
  });
}

/** A file for each chapter that has something to read out, and with HTML an index that has `name` as its title. */
export function scriptFiles(script: ScriptResult, format: ScriptFormat, name: string): Map<string, string> {
  const { chapters, doubts } = script;
  const names = fileNames(script, format);
  const parts = chapters.flatMap((chapter) => chapter.parts);
  const anchors = new Map(doubts.map(({ start }) => [parts[spanIndexAt(parts, start)].start, `at-${start}`]));
  const write = {
    ssml: (i: number) => ssmlOf(chapters[i], script),
    html: (i: number) => chapterPage(chapters[i], script, anchors, [names[i - 1], names[i + 1]]),
    txt: (i: number) => textOf(chapters[i]),
    jsonl: (i: number) => jsonLinesOf(chapters[i], script),
  }[format];
  const files = new Map(names.flatMap((file, i) => (file ? [[file, write(i)] as const] : [])));
  return format === "html" ? files.set("index.html", castPage(name, script, names)) : files;
}

/** How much of the text before a doubtful line is shown with it. */
const CONTEXT = 160;

/** The cast sheet and the doubtful lines, by the names of their files. */
export function scriptTables({ chapters, characters, doubts }: ScriptResult): Map<string, Table> {
  const parts = chapters.flatMap((chapter) => chapter.parts);
  const cast: Table = {
    columns: [
      "id",
      "name",
      "aliases",
      "gender",
      "voice",
      "lines",
      "words",
      "firstChapter",
      "maybe",
      "samples",
    ],
    rows: characters.map((role) => ({
      ...role,
      maybe: role.maybe.map(({ name, reasons }) => `${name} (${reasons.join(", and ")})`),
      samples: role.samples.join("\n"),
    })),
  };
  const rows = doubts.map((doubt) => {
    const index = spanIndexAt(parts, doubt.start);
    const before = parts.slice(Math.max(0, index - 3), index).map(({ prose }) => prose.slice(-2 * CONTEXT));
    const context = before.join(" ");
    return {
      ...doubt,
      chapter: chapters[doubt.chapter].title,
      score: doubt.score === null ? null : Number(doubt.score.toFixed(2)),
      worth: Number(doubt.worth.toFixed(2)),
      before: context.length > CONTEXT ? context.slice(-CONTEXT).replace(/^\S*\s/, "… ") : context,
      text: parts[index].prose,
      startTime: parts[index].time?.start,
    };
  });
  return new Map([
    ["cast.csv", cast],
    [
      "doubts.csv",
      { columns: ["start", "chapter", "speaker", "score", "worth", "before", "text", "startTime"], rows },
    ],
  ]);
}
