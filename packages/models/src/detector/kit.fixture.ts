import { parseConfig } from "../registry.ts";
import { exampleOf } from "../sentence/toy.fixture.ts";

/** Model-written. The rules settle none of these, so the weights must. */
const sentence = (verb, anaphors) => ({
  ...exampleOf(`(S (NP (PRP We)) (VP (VBD ${verb}) (NP (PRP it))) (. .))`, verb),
  earlier: [["Ann", "sold", "the", "cake", "."]],
  anaphors,
});

const IT = { start: 2, end: 3 };
const examples = [sentence("regretted", [IT]), sentence("ate", []), sentence("doubted", [IT])];

export const cases = [
  ["detector", parseConfig({ task: "detector", minCount: 1, l2: 0.01, threshold: 0 }), examples],
];
