// What lower precision costs: a masked language model's accuracy in each, on the same hidden sub-words of a text.
// node tooling/bench/precision.js ENCODER_FOLDER TEXT_FILE [SUB_WORDS]

import { readFileSync } from "node:fs";
import { nativeBackend } from "../../packages/backend-cpu/dist/node.js";
import { gather, parameterStore, read, withTape } from "../../packages/engine/dist/index.js";
import { addEncoder } from "../../packages/models/dist/encoder/network.js";
import { readEncoder } from "../../packages/models/dist/encoder/read-encoder.js";
import { encoderSettingsSchema } from "../../packages/models/dist/encoder/settings.js";
import { printHeading, printRow } from "../figures.js";

const [folder, file, length = 30_000] = process.argv.slice(2);
const [WINDOW, EVERY] = [252, 7];

const pretrained = await readEncoder(folder);
const { tokeniser, architecture } = pretrained;
const { ids } = tokeniser.split(readFileSync(file, "utf8").split(/\s+/, length).filter(Boolean));
const windows = Array.from({ length: Math.floor(Math.min(ids.length, length) / WINDOW) }, (_, i) =>
  ids.subarray(i * WINDOW, (i + 1) * WINDOW),
);
const hidden = Int32Array.from({ length: WINDOW / EVERY }, (_, i) => i * EVERY + 3);
const answers = windows.flatMap((window) => Array.from(hidden, (place) => window[place]));

function largestAt(values) {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

function guessesIn(precision) {
  const backend = nativeBackend({ threads: 1 });
  const settings = encoderSettingsSchema.parse({
    name: folder,
    frozenLayers: architecture.layers,
    precision,
  });
  const encoder = addEncoder(parameterStore(backend), pretrained, settings);
  const guesses = windows.flatMap((window) => {
    const masked = window.map((id, place) => (hidden.includes(place) ? tokeniser.mask : id));
    const logits = withTape(backend, "infer", (tape) =>
      read(encoder.logits(gather(encoder.pieces(tape, [masked]), hidden))),
    );
    const size = logits.length / hidden.length;
    return Array.from(hidden, (_, i) => largestAt(logits.subarray(i * size, (i + 1) * size)));
  });
  backend.close();
  return guesses;
}

const percentLike = (guesses, others) =>
  ((100 * guesses.filter((id, i) => id === others[i]).length) / guesses.length).toFixed(2);

console.log(`${answers.length} hidden sub-words\n`);
printHeading(["Precision"], ["Right, %", "Same as float32, %"]);
let exact;
for (const precision of ["float32", "bfloat16", "int8"]) {
  const guesses = guessesIn(precision);
  exact ??= guesses;
  printRow([precision, percentLike(guesses, answers), percentLike(guesses, exact)]);
}
