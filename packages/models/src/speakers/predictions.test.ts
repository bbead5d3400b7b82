import { expect, test } from "vitest";
import { judge, scoreSpeakers } from "./predictions.ts";
import { exampleOf } from "./tagged.fixture.ts";

const CAST = [
  { name: "Mr. Tom Lee", aliases: [] },
  { name: "Ann Lee", aliases: ["Nan"] },
];
const example = exampleOf("four", '"One." "Two." "Three." "Four."', CAST, [
  ["One.", 0, "explicit"],
  ["Two.", 1, "explicit"],
  ["Three.", 1, "implicit"],
  ["Four.", 1, "implicit"],
]);

function answered(...names) {
  const cast = [...new Set(names)].map((name) => ({ name }));
  const quotes = names.map((name) => ({
    speaker: name && cast.findIndex((one) => one.name === name),
    score: name && 0.95,
    addressees: [],
  }));
  return judge(example, { entities: cast, quotes });
}

test("an alias counts in any case and with any title, and a bare surname is the busiest bearer's", () => {
  const { quotations } = answered("Lee", "Lee", "MISS NAN", null);
  expect(quotations.map(({ correct }) => correct)).toEqual([false, true, true, false]);
});

test("accuracy by type, B³ and reliability agree with a count by hand", () => {
  const scores = scoreSpeakers([answered("Tom", "Tom", "Ann", "Ann")]);
  expect(scores).toMatchObject({
    accuracy: 0.75,
    byType: { explicit: { accuracy: 0.5 }, implicit: { accuracy: 1 } },
  });
  const [precision, recall] = [(1 / 2 + 1 / 2 + 1 + 1) / 4, (1 + 1 / 3 + 2 / 3 + 2 / 3) / 4];
  expect(scores.b3).toBeCloseTo((2 * precision * recall) / (precision + recall));
  expect(scores.reliability.at(-1)).toMatchObject({ from: 0.9, quotations: 4, accuracy: 0.75 });
});
