// Prints the raw-text figures of docs/results.md. Arguments: the data folder, and optionally a tier.
import { resolve, type Tier } from "../packages/referent/src/index.ts";
import { type Outcome, outcomeOf, printFigures } from "./anaphors/figures.ts";
import { readGumPart } from "./anaphors/gum-texts.ts";

const [data, tier] = process.argv.slice(2) as [string?, Tier?];
if (data === undefined) throw new Error("Name the folder that holds gum/dev and gum/abstract-anaphors.tsv.");

const texts = readGumPart(data, "dev");
const outcomes: Outcome[] = [];
for (const text of texts) {
  const { anaphors } = await resolve(text.text, { tier, threshold: 0, limit: 1 });
  outcomes.push(...anaphors.map(({ start, antecedents: [best] }) => outcomeOf(text, start, best)));
}
printFigures("GUM's validation part", outcomes, texts);
