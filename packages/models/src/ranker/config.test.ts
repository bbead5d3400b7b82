import { expect, test } from "vitest";
import { parseConfig, preset } from "../registry.ts";
import { scorerOf } from "./config.ts";

test("a scorer is the same config as the flat keys that model folders store", () => {
  expect(parseConfig({ task: "ranker", scorer: { kind: "cues", keepCues: 0.7 } })).toStrictEqual(
    parseConfig({ task: "ranker", cues: true, keepCues: 0.7 }),
  );
});

test("either spelling changes the scorer of a preset, and keeps its other keys", () => {
  const lstm = preset("anaphora/lstm");
  expect(scorerOf(parseConfig({ ...lstm, cues: true }))).toEqual({ kind: "cues", keepCues: 0.5 });
  expect(scorerOf(parseConfig({ ...preset("anaphora/default"), cues: false })).kind).toBe("lstm");
  const changed = parseConfig({ ...lstm, cues: true, scorer: { kind: "lstm", tagDim: 5 } });
  expect(changed).toEqual({ ...lstm, tagDim: 5 });
});

test.each([
  [{ kind: "cues", lstmUnits: 3 }, 'unknown key "scorer.lstmUnits"'],
  [{ kind: "gru" }, "scorer.kind"],
  [{ kind: "lstm", lstmUnits: 0 }, "scorer.lstmUnits"],
])("the scorer %j is refused", (scorer, message) => {
  expect(() => parseConfig({ task: "ranker", scorer })).toThrow(message);
});
