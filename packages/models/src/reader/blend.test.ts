import { expect, test } from "vitest";
import { blend } from "./blend.ts";

const filling = (probabilities) => ({
  candidates: Object.entries(probabilities).map(([word, probability]) => ({ word, probability })),
});

test("the specialist divides the share of its familiar words, and other words keep theirs", () => {
  const general = {
    ...filling({ red: 0.3, Ann: 0.1, Tom: 0.1 }),
    attention: Float32Array.of(0.025, 0.3, 0.1, 0.075),
    inText: 0.5,
  };
  const familiar = ["Ann", "Tom"];
  const blended = blend(["Ann", "red", "Tom", "ann"], general, filling({ ann: 0.1, tom: 0.9 }), {
    familiar,
    trust: 0.5,
  });
  const near = (value) => expect.closeTo(value, 6);
  expect(blended.candidates).toEqual(filling({ red: 0.3, Tom: near(0.15), Ann: near(0.05) }).candidates);
  expect([...blended.attention]).toEqual([0.0125, 0.3, 0.15, 0.0375].map(near));
  expect(blended.inText).toBe(0.5);
});
