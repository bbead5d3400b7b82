import { describe, expect, test } from "vitest";
import { type Prediction, pair, type System } from "./pairing.ts";

const system = (name: string, ids: string[]): System => ({
  name,
  predictions: ids.map((id, i) => ({ id, correct: true, line: i + 1 })),
});
const twenty = (make: (i: number) => Omit<Prediction, "correct">): Prediction[] =>
  Array.from({ length: 20 }, (_, i) => ({ correct: true, ...make(i) }));

test("pairs by id, in any order, whatever the ids are called", () => {
  const ids = ["constructor", "__proto__", "x"];
  const { predictions, pairedBy } = pair(system("a", ids), system("b", ids.toReversed()));
  expect(predictions.map(({ id }) => id)).toEqual(ids);
  expect(pairedBy).toBe("id");
});

test("missing ids are counted on both sides, and some named", () => {
  expect(() => pair(system("a", [..."1234567x"]), system("b", [..."xy"]))).toThrow(
    'b: ids of a missing here: 7 ("1", "2", "3", "4", "5", …); ids here missing from a: 1 ("y")',
  );
});

test("a repeated id is refused in either system, at its line", () => {
  const [clean, repeated] = [system("a", [..."xy"]), system("b", [..."xyxx"])];
  expect(() => pair(clean, repeated)).toThrow('b:3: ids that occur more than once: 1 ("x")');
  expect(() => pair(repeated, clean)).toThrow("PREDICTIONS_REPEATED_ID");
});

test("the same ids with other answers are other examples", () => {
  const split = (name: string): System => ({
    name,
    predictions: twenty((i) => ({ id: `${i}`, gold: name + i })),
  });
  expect(() => pair(split("valid"), split("test"))).toThrow("PREDICTIONS_OTHER_EXAMPLES");
});

describe("a harness log", () => {
  const log = (change: (i: number) => Partial<Prediction> = () => ({})): System => ({
    name: "log",
    positional: true,
    predictions: twenty((i) => ({ id: `${i}`, gold: ` Word${i}`, docHash: `h${i}`, ...change(i) })),
  });
  const ours = (gold: (i: number) => string | undefined): System => ({
    name: "ours",
    predictions: twenty((i) => ({ id: `dev:${i + 1}`, gold: gold(i) })).reverse(),
  });

  test("is refused beside another when a single doc_hash differs", () => {
    const other = log((i) => (i === 7 ? { docHash: "changed" } : {}));
    expect(() => pair(log(), other)).toThrow('another doc_hash than in log: 1 ("7")');
  });

  test("may have other targets than a log with the same hashes", () => {
    const lettered = log(() => ({ gold: "(A)" }));
    expect(pair(log(), lettered).pairedBy).toBe("id");
  });

  test("pairs with our predictions by position, on either side, though an edition changed an answer", () => {
    const mine = ours((i) => (i === 3 ? "other" : `word${i}`));
    expect(pair(log(), mine).pairedBy).toBe("position");
    expect(pair(log(), mine).predictions[9].id).toBe("dev:10");
    expect(pair(mine, log()).predictions[0].id).toBe("19");
  });

  test("is not paired by position when the answers differ, or cannot be checked", () => {
    const [shifted, unknown] = [ours((i) => `word${i + 1}`), ours(() => undefined)];
    expect(() => pair(log(), shifted)).toThrow("PREDICTIONS_OTHER_EXAMPLES");
    expect(() => pair(log(), unknown)).toThrow("PREDICTIONS_MISSING_ID");
  });
});
