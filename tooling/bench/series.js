// Times `analyse` on novels end to end, as one text, at several lengths.
// node tooling/bench/series.js FOLDER [TOKENS…]

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readDocument } from "../../packages/text/dist/index.js";
import { printHeading, printRow } from "../figures.js";
import { measure, readText } from "./measure.js";

const [folder, ...lengths] = process.argv.slice(2);

/** The books' paragraphs, without their licences, until there are enough tokens. */
function seriesOf(wanted) {
  const paragraphs = [];
  let count = 0;
  for (const file of readdirSync(folder).sort()) {
    const { text, tokens, paragraphs: own } = readDocument(readText(join(folder, file)));
    for (const { start, end } of own) {
      paragraphs.push(text.slice(tokens[start].start, tokens[end - 1].end));
      count += end - start;
      if (count >= wanted) return paragraphs.join("\n\n");
    }
  }
  throw new Error(`${folder} has only ${count} tokens`);
}

printHeading([], ["Tokens", "Seconds", "Seconds for 100,000", "Peak MB"]);
for (const wanted of lengths.length > 0 ? lengths.map(Number) : [300_000, 3_000_000]) {
  const input = seriesOf(wanted);
  const { length } = readDocument(input).tokens;
  const { seconds, memory } = measure(["analyse"], { input });
  printRow([
    length.toLocaleString("en"),
    seconds.toFixed(0),
    ((1e5 * seconds) / length).toFixed(1),
    Math.round(memory),
  ]);
}
