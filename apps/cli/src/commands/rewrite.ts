import { withEditingOptions, withEditsPainted } from "../text/editing-options.ts";
import { withCorrections } from "../text/speaker-options.ts";
import { toFolder } from "../text/to-folder.ts";
import { textCommand } from "../text-command.ts";

export const rewrite = withEditingOptions(
  textCommand({
    name: "rewrite",
    description: "replace pronouns by what they refer to",
    examples: [
      "rewrite article.txt > explicit.txt",
      "rewrite interview.txt --style note --clauses",
      "rewrite library/ --out results/",
    ],
    divert: toFolder("rewrite", "Rewrote"),
    prepare: async (flags, several) => ({ options: await withCorrections(flags, several) }),
    verbatim: ({ text }) => text,
    describe: (result) => (result.text === "" ? [] : [withEditsPainted(result).replace(/\n$/, "")]),
    rows: ({ edits }) => edits,
    columns: ["text", "replacement", "score"],
  }),
).option("--clauses", 'also put a note after a "this" that points back to a clause');
