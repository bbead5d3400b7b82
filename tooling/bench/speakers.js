// Compares the two ways of finding names for `speakers`, on the cased sentences of CBT-NE validation.
// The reference is the paper's rule applied to the automatic PERSON tags of NE_valid.txt.ner.gz.
// node tooling/bench/speakers.js NE_valid.txt.ner.gz
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { runStages, speechByRule, wholeNames } from "../../packages/annotate/dist/index.js";
import { speakers } from "../../packages/referent/dist/index.js";
import { cleanTextOf, readDocument } from "../../packages/text/dist/index.js";

/** A question has 20 lines of passage, its query and its answer. */
const [QUESTION_LINES, PASSAGE_LINES] = [22, 20];

const lines = String(gunzipSync(readFileSync(process.argv[2])))
  .trim()
  .split(/\s*\n/);
const passageLines = lines.filter((_, i) => i % QUESTION_LINES < PASSAGE_LINES);
const nameStarts = new Set();
let text = "";
// Passages overlap, so each sentence is taken once.
for (const sentence of new Set(passageLines.map((line) => line.replace(/^\S+ /, "")))) {
  for (const item of sentence.split(" ")) {
    if (item.endsWith("/PERSON")) nameStarts.add(text.length);
    text += `${item.slice(0, item.lastIndexOf("/"))} `;
  }
}

const document = readDocument(text);
const tags = { pos: [], person: document.tokens.map(({ start }) => nameStarts.has(start)) };
const stages = [wholeNames, speechByRule("paper")];
const { speech } = await runStages({ ...document, tags }, ["speech"], stages, { pause: async () => {} });
const reference = speech.map(({ speaker }) => speaker && cleanTextOf(document, speaker));

for (const [name, model] of [["rules"], ["tagger", "tagger"]]) {
  const { quotes } = await speakers(text, { rule: "paper", model });
  const agrees = quotes.flatMap(({ speech, speaker }, i) => (speech ? [speaker === reference[i]] : []));
  const share = (100 * agrees.filter(Boolean).length) / agrees.length;
  console.log(`${name}: ${share.toFixed(1)}% of ${agrees.length} quotes`);
}
