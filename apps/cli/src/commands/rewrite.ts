import type { RewriteResult } from "referent";
import { fraction } from "../command.ts";
import { paint } from "../highlight.ts";
import { castOption, withCorrections } from "../text/speaker-options.ts";
import { textCommand } from "../text-command.ts";
import { tierOption } from "../tier-option.ts";

/** The new text and nothing else, so that it can be piped on. A terminal shows the replacements in colour. */
function describe({ text, edits }: RewriteResult): string[] {
  const pieces = edits.map(
    ({ outputStart, replacement }, i) =>
      text.slice(edits[i - 1]?.outputEnd ?? 0, outputStart) + paint(replacement, "green"),
  );
  const whole = pieces.join("") + text.slice(edits.at(-1)?.outputEnd ?? 0);
  return whole === "" ? [] : [whole.replace(/\n$/, "")];
}

export const rewrite = textCommand({
  name: "rewrite",
  description: "replace pronouns by what they refer to",
  examples: ["rewrite article.txt > explicit.txt", "rewrite article.txt --threshold 0.8 --clauses --json"],
  prepare: async (flags, several) => ({ options: await withCorrections(flags, several) }),
  describe,
  rows: ({ edits }) => edits,
  columns: ["text", "replacement", "score"],
})
  .option("--threshold <score>", "leave pronouns under this probability alone (default: 0.5)", fraction)
  .option("--clauses", 'also spell out a "this" that points back to a clause')
  .addOption(castOption())
  .addOption(tierOption())
  .option("--model <model>", "a coreference model (default: coref)");
