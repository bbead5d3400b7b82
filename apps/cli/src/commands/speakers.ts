import { Option } from "commander";
import type { SpeakersResult } from "referent";
import { inert, paint, type Style } from "../highlight.ts";
import { lineCounter } from "../text/places.ts";
import { textCommand } from "../text-command.ts";

const COLOURS: Style[] = ["cyan", "yellow", "green", "magenta", "blue", "red"];
const UNKNOWN = "(unknown)";
const WIDEST_NAME = 24;

function describe({ quotes }: SpeakersResult, text: string): string[] {
  if (quotes.length === 0) return ["Found no quotes."];
  const names = [...new Set(quotes.map(({ speaker }) => speaker ?? UNKNOWN))];
  const colours = new Map(names.map((name, i) => [name, COLOURS[i % COLOURS.length]]));
  const width = Math.min(
    names.reduce((widest, { length }) => Math.max(widest, length), 0),
    WIDEST_NAME,
  );
  const lineOf = lineCounter(text);
  const places = quotes.map(({ start }) => `line ${lineOf(start)}`);
  return quotes.map(({ speaker, text: said }, i) => {
    const colour = (speaker !== null && colours.get(speaker)) || "dim";
    const place = paint(places[i].padEnd(places[places.length - 1].length), "dim");
    return `${place}  ${paint(inert(speaker ?? UNKNOWN).padEnd(width), "bold", colour)}  ${paint(inert(said), colour)}`;
  });
}

export const speakers = textCommand({
  name: "speakers",
  description: "find the quotes of a text, and who says each",
  examples: ["speakers chapter.txt", "speakers chapter.txt --rule pronouns --json"],
  describe,
  rows: ({ quotes }) => quotes,
  columns: ["speaker", "text"],
})
  .addOption(
    new Option("--rule <rule>", "paper: only names speak; pronouns: so do he, she, they, we and I")
      .choices(["paper", "pronouns"])
      .default("paper"),
  )
  .option("--model <model>", "a tagger to find names with, in place of the built-in rules");
