// Writes annotate/src/stages/tag-order.ts from Penn trees:
//   npx tsx --conditions=referent-source scripts/count-tags.ts DATA/gum/train
import { writeFileSync } from "node:fs";
import { countTags } from "@referent/corpus";
import { readTreebank } from "@referent/corpus/node";

const context = [];
for await (const { tree } of readTreebank(process.argv.slice(2), {})) {
  context.push({ tree, end: tree.tokens.length, distance: null });
}
const rows = [...countTags([{ context }])].map(([opening, tags]) => {
  const order = [...tags].sort(([, a], [, b]) => b - a).map(([tag]) => tag);
  return `  ${JSON.stringify(`${opening} ${order.join(" ")}`)},\n`;
});
writeFileSync(
  new URL("../../annotate/src/stages/tag-order.ts", import.meta.url),
  `// Written by scripts/count-tags.ts from the trees of GUM's training documents.

/** A part of speech, then the tags of the constituents that open with it, commonest first. */
export const TAG_ORDER = [\n${rows.sort().join("")}];\n`,
);
