// Fits a speaker model's `calibration` by logistic regression on the log odds of its scores.
// The predictions come from held-out documents, and from a model whose calibration is still slope 1 and shift 0.
//
// node tooling/bench/speaker-calibration.js PREDICTIONS.jsonl
import { readFileSync } from "node:fs";

const logOdds = (chance) => Math.log(chance / (1 - chance));
const answers = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .flatMap((line) => JSON.parse(line).quotations)
  .filter(({ speaker }) => speaker !== null)
  .map(({ score, correct }) => ({ odds: logOdds(score), correct: Number(correct) }));

let [slope, shift] = [1, 0];
for (let step = 0; step < 3000; step++) {
  const errors = answers.map(({ odds, correct }) => 1 / (1 + Math.exp(-slope * odds - shift)) - correct);
  slope -= (0.2 * errors.reduce((sum, error, i) => sum + error * answers[i].odds, 0)) / answers.length;
  shift -= errors.reduce((sum, error) => sum + error, 0) / answers.length;
}
console.log(`calibration: { slope: ${slope.toFixed(2)}, shift: ${shift.toFixed(2)} }`);
