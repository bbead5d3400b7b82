import { BLANK, type ClozeExample } from "@referent/corpus";
import { bandOf, type Study } from "../study.ts";
import { answerKindOf, type ReaderPrediction, toPrediction } from "./predictions.ts";

export const ANSWER_KINDS: Record<string, string> = {
  name: "A name",
  other: "Another word",
  absent: "Not in the passage",
};

/** A language model writes ` Tom.` or `"Tom"` for Tom. */
const withoutMarks = (answer: string): string =>
  /[\p{L}\p{N}](.*[\p{L}\p{N}\p{M}])?/su.exec(answer)?.[0] ?? answer;

export const readerStudy: Study<ClozeExample, ReaderPrediction> = {
  questionsOf: ({ id }) => [id],
  judge(example, [answer]) {
    const word = answer.toLowerCase() === example.answer.toLowerCase() ? answer : withoutMarks(answer);
    const candidates = word === "" ? [] : [{ word, probability: 1 }];
    return toPrediction(example, { candidates, attention: new Float32Array() });
  },
  casesOf(example, { prediction, correct }) {
    const { id, tokens, answer: gold } = example;
    const blank = example.blank ?? tokens.length;
    const distances = tokens.flatMap((token, i) =>
      token.toLowerCase() === gold.toLowerCase() ? Math.abs(i - blank) : [],
    );
    const nearest = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    const slices = {
      answer: ANSWER_KINDS[answerKindOf(example)].toLowerCase(),
      distance: distances.length > 0 ? bandOf(nearest, [1, 20, 40, 80], "token") : "not in the passage",
      length: bandOf(tokens.length, [1, 60, 80, 120, 400], "token"),
    };
    const [before, after] = [tokens.slice(0, blank), tokens.slice(blank + 1)].map((side) => side.join(" "));
    const context = { before: `${before} `, focus: BLANK, after: ` ${after}` };
    return [{ id, correct, gold, answer: prediction, context, slices }];
  },
};
