import { Option } from "commander";
import type { FillResult } from "referent";
import { positiveInteger } from "../command.ts";
import { gauge, inert, marked, paint, type Style, surroundings } from "../highlight.ts";
import { textCommand } from "../text-command.ts";
import { tierOption } from "../tier-option.ts";

/** How many characters are shown on each side of the blank. */
const REACH = 300;
/** A word of the text with a lower score is not written into the blank, if the answer is probably elsewhere. */
const DOUBTFUL = 0.2;
const HINT = "--tier base can answer with any word.";

function styleOf(weight: number): Style[] {
  if (weight >= 0.25) return ["bold", "underline", "yellow"];
  return weight >= 0.05 ? ["yellow"] : [];
}

/** The small tier's candidates are all words of the text, so their attention sums to 1. */
const isFromText = ({ attention }: FillResult): boolean =>
  attention.reduce((sum, { weight }) => sum + weight, 0) > 0.999;

/** The passage with the best word in its blank, unless that word is probably wrong. In colour, the words that drew attention stand out. */
function passage({ blank, attention, candidates }: FillResult, text: string, isLost: boolean): string {
  const shown = attention.filter(({ start, end }) => start > blank.start - REACH && end < blank.end + REACH);
  const pieces = [
    { ...blank, text: marked(isLost ? blank.text : candidates[0].word, "bold", "inverse") },
    ...shown.map((token) => ({ ...token, text: paint(inert(token.text), ...styleOf(token.weight)) })),
  ].sort((a, b) => a.start - b.start);
  const whole = { text: "", start: pieces[0].start, end: pieces[pieces.length - 1].end };
  const { before, after } = surroundings(text, whole, 40);
  const gap = (i: number): string => (i > 0 ? inert(text.slice(pieces[i - 1].end, pieces[i].start)) : "");
  return before + pieces.map((piece, i) => gap(i) + piece.text).join("") + after;
}

function describe(result: FillResult, text: string): string[] {
  const rows = result.candidates.map(({ word, score }) => `${gauge(score)}  ${inert(word)}`);
  const isLost = result.inText < 0.5 && result.candidates[0].score < DOUBTFUL && isFromText(result);
  const chance = `The chance that the word is in the text at all is ${Math.round(100 * result.inText)}%.`;
  return [
    passage(result, text, isLost),
    "",
    ...rows,
    ...(result.inText < 0.995 ? ["", chance] : []),
    ...(isLost ? [HINT] : []),
  ];
}

export const fill = textCommand({
  name: "fill",
  description: "find the word that belongs in the text's blank, ___",
  examples: [
    "fill passage.txt",
    "fill passage.txt --tier base",
    "fill passage.txt --candidates Ann,Tom --model runs/default",
  ],
  describe,
  rows: ({ blank, candidates }) =>
    candidates.map((candidate, i) => ({ ...candidate, start: blank.start, end: blank.end, rank: i + 1 })),
  columns: ["rank", "word", "score", "probability"],
})
  .addOption(tierOption())
  .option("--model <model>", "a reader (default: reader-lambada for a last blank, reader-cbt for one inside)")
  .option(
    "--candidates <words>",
    "choose among these only, such as Ann,Tom; may be repeated",
    (list, earlier: string[] = []) => [
      ...earlier,
      ...list
        .split(/[,|]/)
        .filter((word) => word.trim() !== "")
        .map((word) => word.trim()),
    ],
  )
  .option("--limit <count>", "how many words to list (default: 10, or all candidates)", positiveInteger)
  .addOption(
    new Option("--context <side>", "what the reader sees of the text (default: as in its training)").choices([
      "before",
      "around",
    ]),
  );
