import { tinySettings } from "../encoder/tiny.fixture.ts";
import { ANAPHORA, tinyRanker } from "../examples.fixture.ts";

const switches = ["ctx", "aa", "tag", "cut", "ffl1", "ffl2"];

export const cases = [
  ["ranker", tinyRanker({ l2: 0 }), ANAPHORA],
  ["ranker with softmax", tinyRanker({ l2: 0, loss: "softmax" }), ANAPHORA],
  ["ranker with cues", tinyRanker({ scorer: { kind: "cues" } }), ANAPHORA],
  [
    "ranker with an encoder",
    tinyRanker({ cues: true, encoder: tinySettings({ frozenLayers: 1, layers: 1 }) }),
    ANAPHORA,
  ],
  ...switches.map((part) => [`ranker without ${part}`, tinyRanker({ l2: 0, [part]: false }), ANAPHORA]),
];
