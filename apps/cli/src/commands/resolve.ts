import { InvalidArgumentError, Option } from "commander";
import type { ResolveOptions, ResolveResult } from "referent";
import { fraction, positiveInteger } from "../command.ts";
import { percent } from "../format.ts";
import { gauge, inert, marked, paint, surroundings } from "../highlight.ts";
import { lineCounter } from "../text/places.ts";
import { textCommand } from "../text-command.ts";
import { tierOption } from "../tier-option.ts";

/** How many characters are shown on each side of an anaphor. */
const REACH = 45;
/** A smaller chance of having no antecedent is not shown. */
const DOUBTFUL = 0.25;

function span(text: string): ResolveOptions["anaphor"] {
  const [start, end] = /^\d{1,15}:\d{1,15}$/.test(text) ? text.split(":").map(Number) : [0, 0];
  if (start < end) return { start, end };
  throw new InvalidArgumentError("Expected START:END with START before END, such as 32:36.");
}

function describe({ anaphors }: ResolveResult, text: string): string[] {
  if (anaphors.length === 0)
    return [
      "Found no anaphors with a likely antecedent. --threshold 0 shows every guess, and --anaphor START:END names a word.",
    ];
  const lineOf = lineCounter(text);
  return anaphors.flatMap((anaphor, i) => {
    const { before, after } = surroundings(text, anaphor, REACH);
    const { none = 0 } = anaphor;
    const place = paint(`line ${lineOf(anaphor.start)}, ${anaphor.start}:${anaphor.end}`, "dim");
    const rows = anaphor.antecedents.map(
      ({ text, score }, rank) => `${gauge(score)}  ${rank === 0 ? paint(inert(text), "green") : inert(text)}`,
    );
    return [
      ...(i > 0 ? [""] : []),
      `${place}  ${before}${marked(anaphor.text, "bold", "inverse")}${after}`,
      ...(rows.length > 0 ? rows : ["  No antecedent that is likely enough."]),
      ...(rows.length > 0 && none >= DOUBTFUL
        ? [paint(`  It may have no antecedent: ${percent(none)}.`, "dim")]
        : []),
    ];
  });
}

export const resolve = textCommand({
  name: "resolve",
  description: 'find what "this", "that", "it" or "this decision" points back to',
  examples: ["resolve article.txt", "resolve article.txt --anaphor 32:36 --threshold 0.3 --json"],
  describe,
  rows: ({ anaphors }) =>
    anaphors.map(({ text, start, end, kind, none, antecedents: [best] }) => ({
      text,
      start,
      end,
      antecedent: best?.text,
      antecedentStart: best?.start,
      antecedentEnd: best?.end,
      score: best?.score,
      kind,
      none,
    })),
  columns: ["text", "antecedent", "antecedentStart", "antecedentEnd", "score", "kind", "none"],
})
  .option("--anaphor <start:end>", "resolve only the words at these offsets", span)
  .option(
    "--threshold <score>",
    "leave out antecedents with less chance of being right (default: 0.25)",
    fraction,
  )
  .option("--limit <count>", "the most antecedents for each anaphor (default: 4)", positiveInteger)
  .option("--all", 'also list each bare "this" that points to a noun or to nothing')
  .addOption(
    new Option("--unit <unit>", "of the antecedents (default: phrase)").choices(["phrase", "sentence"]),
  )
  .addOption(tierOption())
  .option("--coref <model>", "a coreference model (default: coref)")
  .option("--model <model>", "a ranker (default: ranker)")
  .option("--parser <model>", "a parser (default: parser)")
  .option("--detector <model>", "a detector, which finds the anaphors (default: detector)");
