import { expect, test } from "vitest";
import { parseConfig } from "../registry.ts";
import { pointingOf, withLinkedClauses } from "./pointing.ts";

const config = parseConfig({
  task: "coref",
  clauseOdds: { shift: 0, slope: 1, detected: Math.log(4), bareThis: 0 },
});
const link = (start, end, isClause, probability) => ({
  antecedent: { start, end, kind: isClause ? "clause" : "noun" },
  probability,
});
const LINKS = [link(0, 5, true, 0.15), link(6, 9, true, 0.05), link(3, 5, false, 0.6)];
const CUES = { isDetected: false, logOdds: 0, isTextbook: false, isBareThis: false };
const close = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 6)]));

test("the detector's verdict moves the odds of a clause, and a noun and nothing share the rest as before", () => {
  const chances = (isDetected) => pointingOf(LINKS, { ...CUES, isDetected }, config).chances;
  expect(chances(false)).toEqual(close({ clause: 0.2, noun: 0.6, none: 0.2 }));
  expect(chances(true)).toEqual(close({ clause: 0.5, noun: 0.375, none: 0.125 }));
});

test("the detector's odds count, and a link to a pronoun is weighed apart from one to a noun", () => {
  const clauseOdds = { shift: 0, slope: 0, detectorOdds: 0.5, toPronoun: -4, toNoun: -2 };
  const chance = (kind) =>
    pointingOf(
      [{ antecedent: { start: 0, end: 1, kind }, probability: 0.5 }],
      { ...CUES, logOdds: 4 },
      parseConfig({ task: "coref", clauseOdds }),
    ).chances.clause;
  expect(chance("it")).toBeCloseTo(0.5, 6);
  expect(chance("noun")).toBeCloseTo(1 / (1 + Math.exp(-1)), 6);
});

test("a textbook case keeps its chance, but for what a trusted model links to a noun phrase", () => {
  const chance = (links, linkWeight = 1) =>
    pointingOf(links, { ...CUES, isTextbook: true }, { ...config, linkWeight }).chances.clause;
  expect(chance(LINKS, 0)).toBeCloseTo(0.65, 6);
  expect(chance([link(0, 5, true, 0.05)])).toBeCloseTo(0.65, 6);
  expect(chance(LINKS)).toBeCloseTo(0.65 * 0.4, 6);
  expect(chance([link(3, 5, false, 1)])).toBeCloseTo(0.21, 6);
});

test("a linked clause adds to the ranker's span within a word of it, or else joins the list", () => {
  const pointing = pointingOf(LINKS, { ...CUES, isDetected: true }, config);
  const ranked = [
    { start: 2, end: 5, score: 0.6 },
    { start: 1, end: 5, score: 0.4 },
  ];
  expect(withLinkedClauses(ranked, pointing, 0.4)).toEqual([
    close({ start: 1, end: 5, score: 0.54 }),
    close({ start: 2, end: 5, score: 0.36 }),
    close({ start: 6, end: 9, score: 0.1 }),
  ]);
});
