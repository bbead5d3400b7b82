// The flags that `rewrite` and `chunks` share.
import { withPlainBreaks } from "@referent/common";
import { type Command, Option } from "commander";
import type { Edit } from "referent";
import { fraction } from "../command.ts";
import { paint } from "../highlight.ts";
import { tierOption } from "../tier-option.ts";
import { castOption } from "./speaker-options.ts";
import { withFolderOptions } from "./to-folder.ts";

export const withEditingOptions = (command: Command): Command =>
  withFolderOptions(
    command
      .addOption(
        new Option(
          "--style <style>",
          'replace a pronoun (the default), or keep it and add a note: "she [Ida Blom]"',
        ).choices(["replace", "note"]),
      )
      .option(
        "--threshold <score>",
        "make no edit that is less likely than this to be right (default: 0.85)",
        fraction,
      )
      .addOption(castOption())
      .addOption(tierOption())
      .option("--model <model>", "a coreference model (default: coref)"),
  );

/** A rewritten text for a terminal, with its replacements in colour. */
export function withEditsPainted({ text, edits }: { text: string; edits: Edit[] }): string {
  const plain = withPlainBreaks(text);
  const pieces = edits.map(
    ({ outputStart, outputEnd }, i) =>
      plain.slice(edits[i - 1]?.outputEnd ?? 0, outputStart) +
      paint(plain.slice(outputStart, outputEnd), "green"),
  );
  return pieces.join("") + plain.slice(edits.at(-1)?.outputEnd ?? 0);
}
