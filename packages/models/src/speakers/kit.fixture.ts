import { tinyEncoder, tinySettings } from "../encoder/tiny.fixture.ts";
import { parseConfig } from "../registry.ts";
import { exampleOf } from "./tagged.fixture.ts";

const CAST = ["Ann", "Tom"].map((name) => ({ name, aliases: [] }));

/** Model-written. */
const examples = [
  exampleOf("door", '"Tea?" [Ann] asked [Tom].\n\n"No."\n\n"Why?" she said.', CAST, [
    ["Tea?", 0, "explicit"],
    ["No.", 1, "implicit"],
    ["Why?", 0, "anaphoric"],
  ]),
  exampleOf("gate", '[Ann] waited. "Go," said [Tom].', CAST, [["Go,", 1, "explicit"]]),
];

const config = {
  task: "speakers",
  links: true,
  width: 4,
  lstmUnits: 2,
  rounds: 2,
  minCount: 1,
  dropout: 0,
  featureDropout: 0,
};

export const cases = [
  ["speakers", parseConfig(config), examples],
  [
    "speakers with an encoder",
    parseConfig({ ...config, wordingDropout: 0, encoder: tinySettings({ frozenLayers: 1, layers: 1 }) }),
    examples,
    { encoder: { ...tinyEncoder(), cache: new Map() } },
  ],
];
