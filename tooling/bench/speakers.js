// Compares the two ways of finding names for `speakers`, on the cased sentences of CBT-NE validation.
// The reference is the paper's rule applied to the automatic PERSON tags of NE_valid.txt.ner.gz.
// node tooling/bench/speakers.js NE_valid.txt.ner.gz
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { findSpeech, sentencesOf } from "../../packages/annotate/dist/index.js";
import { speakers } from "../../packages/referent/dist/index.js";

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

const sentences = [...sentencesOf(text)].flat();
const tokens = sentences.flat();
const isPerson = tokens.map(({ start }) => nameStarts.has(start));
const reference = findSpeech({ text, sentences }, isPerson, "paper").map(
  ({ speaker }) => speaker && text.slice(tokens[speaker.start].start, tokens[speaker.end - 1].end),
);

for (const model of [undefined, "tagger"]) {
  const { quotes } = await speakers(text, { model });
  const agreed = quotes.filter(({ speaker }, i) => speaker === reference[i]).length;
  console.log(
    `${model ?? "rules"}: ${((100 * agreed) / quotes.length).toFixed(1)}% of ${quotes.length} quotes`,
  );
}
