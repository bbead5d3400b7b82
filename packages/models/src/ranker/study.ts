import { type AnaphoraExample, withinOneWord, withoutPunctuation } from "@referent/corpus";
import { pennTokensOf, readProse } from "@referent/text";
import { bandOf, countWords, type Study } from "../study.ts";
import { type RankerPrediction, toPrediction } from "./predictions.ts";

/** An outside answer is prose, so it is cut into tokens as the antecedents were. */
function isAntecedent(answer: string, { antecedents, unusable }: AnaphoraExample): boolean {
  const document = readProse(answer);
  const cuts = [pennTokensOf(document, { start: 0, end: document.tokens.length }), answer.split(/\s+/)];
  const matches = (antecedent: string): boolean =>
    cuts.some((cut) => withinOneWord(withoutPunctuation(cut), withoutPunctuation(antecedent.split(" "))));
  return unusable === undefined && antecedents.some(matches);
}

export const rankerStudy: Study<AnaphoraExample, RankerPrediction> = {
  questionsOf: ({ id }) => [id],
  judge(example, [answer]) {
    const correct = isAntecedent(answer, example);
    // The baselines and the upper bound come from the candidates, though an outside answer need not be one.
    const { rank, ...unranked } = toPrediction(example, new Float32Array(example.candidates.length));
    return {
      ...unranked,
      prediction: answer === "" ? null : answer,
      correct,
      alternatives: answer === "" ? [] : [{ text: answer, score: 1, tag: "", positive: correct }],
      rank: correct ? 1 : null,
      hasPositive: rank !== null,
    };
  },
  casesOf(
    { id, tokens, anaphor, anaphorType, context, candidates, antecedents },
    { prediction, correct, gold },
  ) {
    const positive = candidates.find((candidate) => candidate.positive);
    const distance = positive ? positive.distance : "no candidate is right";
    const slices = {
      anaphor: anaphorType,
      distance:
        typeof distance === "number" ? bandOf(distance, [0, 1, 2], "sentence") : (distance ?? "unknown"),
      length: bandOf(countWords(antecedents[0] ?? ""), [0, 6, 12, 24], "token"),
    };
    // A window ends with the start of the anaphor's own sentence.
    const earlier = context.filter((sentence) => sentence.some((token, i) => token !== tokens[i])).flat();
    const around = {
      before: [...earlier, ...tokens.slice(0, anaphor.start), ""].join(" "),
      focus: tokens.slice(anaphor.start, anaphor.end).join(" "),
      after: ["", ...tokens.slice(anaphor.end)].join(" "),
    };
    return [{ id, correct, gold, answer: prediction, context: around, slices }];
  },
};
