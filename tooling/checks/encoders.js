// Compares real encoders with Python's transformers on GUM's validation text: every id, and some windows' states.
// Usage: npx tsx --conditions=referent-source tooling/checks/encoders.js PYTHON DATA/gum/dev [ENCODER…]
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { nativeBackend } from "../../packages/backend-cpu/src/node.ts";
import { freshWeights, parameterStore, read, withTape } from "../../packages/engine/src/index.ts";
import { encoderSettingsSchema } from "../../packages/models/src/encoder/settings.ts";
import { addEncoder } from "../../packages/models/src/index.ts";
import { findEncoder } from "../../packages/referent/src/hub/download.ts";
import { openEncoder } from "../../packages/referent/src/node/open-encoder.ts";

const ENCODERS = [
  "sentence-transformers/all-MiniLM-L6-v2",
  "google-bert/bert-base-cased",
  "FacebookAI/roberta-base",
  "distilbert/distilbert-base-uncased",
];
const WINDOW_LENGTHS = [510, 200, 37, 3];
const TOLERANCE = 1e-3;

const [python, folder, ...named] = process.argv.slice(2);

/** A paragraph's words. A row such as `1-2` spells the words that it covers, and says whether a space follows them. */
function wordsIn(conllu) {
  const words = [];
  let [spaceBefore, joined] = [false, undefined];
  for (const line of conllu.split("\n")) {
    const [id, form, ...rest] = line.split("\t");
    const spaceAfter = !rest.at(-1)?.includes("SpaceAfter=No");
    if (/^\d+-\d+$/.test(id)) joined = { last: id.split("-")[1], spaceAfter };
    if (!/^\d+$/.test(id)) continue;
    words.push({ form, spaceBefore });
    spaceBefore = joined ? id === joined.last && joined.spaceAfter : spaceAfter;
    if (id === joined?.last) joined = undefined;
  }
  return words;
}

const paragraphs = readdirSync(folder)
  .filter((name) => /\.conllu(\.gz)?$/.test(name))
  .map((name) => (name.endsWith(".gz") ? gunzipSync : String)(readFileSync(join(folder, name))))
  .flatMap((conllu) => String(conllu).split(/^# newpar$/m))
  .map(wordsIn)
  .filter((words) => words.length > 0);
const texts = paragraphs.map((words) =>
  words.map(({ form, spaceBefore }) => (spaceBefore ? ` ${form}` : form)).join(""),
);

async function check(name) {
  const settings = encoderSettingsSchema.parse({ name, precision: "float32" });
  const pretrained = await openEncoder(settings);
  const ids = paragraphs.map((words) => [...pretrained.tokeniser.split(words).ids]);
  const all = ids.flat();
  const windows = WINDOW_LENGTHS.map((length, i) => all.slice(i * 7000, i * 7000 + length));

  const script = fileURLToPath(new URL("transformers_values.py", import.meta.url));
  const input = JSON.stringify({ folder: (await findEncoder(name)).folder, texts, windows });
  const theirs = JSON.parse(execFileSync(python, [script], { input, maxBuffer: 2 ** 28 }));
  const differing = texts.filter((_, i) => String(ids[i]) !== String(theirs.ids[i]));
  for (const text of differing.slice(0, 3)) console.error(`Other ids for: ${text}`);

  const backend = nativeBackend({ threads: 1 });
  const encoder = addEncoder(parameterStore(backend, freshWeights(1)), pretrained, settings);
  const inputs = windows.map((window) => Int32Array.from(window));
  const states = withTape(backend, "infer", (tape) => read(encoder.pieces(tape, inputs)));
  backend.close();
  const expected = new Float32Array(
    new Uint8Array(Buffer.concat(theirs.states.map((text) => Buffer.from(text, "base64")))).buffer,
  );
  const largest = expected.reduce((most, value, i) => Math.max(most, Math.abs(value - states[i])), 0);

  console.log(
    `${name}: ${all.length} ids in ${texts.length} paragraphs, of which ${differing.length} differ.`,
    `The states of ${windows.flat().length} differ by at most ${largest.toExponential(1)}.`,
  );
  if (differing.length > 0 || !(largest < TOLERANCE) || expected.length === 0) process.exitCode = 1;
}

for (const name of named.length > 0 ? named : ENCODERS) await check(name);
