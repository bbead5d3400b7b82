// Model-written examples, and small helpers around a task, for the tests.
import { seeded } from "@referent/common";
import { freshWeights, parameterStore, referenceBackend } from "@referent/engine";
import { tinyEncoder } from "./encoder/tiny.fixture.ts";
import { buildPartner } from "./model-folder.ts";
import { parseConfig, taskOf } from "./registry.ts";

/** A word with a star is tagged PERSON. Quotes are `[start, end, speaker]`. */
export function cloze(text, answer, { quotes = [], ...more } = {}) {
  const words = text.split(" ");
  const tokens = words.map((word) => word.replace("*", ""));
  return {
    formatVersion: 1,
    kind: "cloze",
    id: `${text} → ${answer}`,
    tokens,
    blank: tokens.includes("___") ? tokens.indexOf("___") : null,
    answer,
    annotation: {
      annotator: "test@1",
      pos: words.map((word) => (word.includes("*") ? "NNP" : /\w/.test(word) ? "NN" : ".")),
      entities: Object.fromEntries(words.flatMap((word, i) => (word.includes("*") ? [[i, "PERSON"]] : []))),
      sentences: [...tokens.keys()].filter((i) => i === 0 || tokens[i - 1] === "."),
      quotes: quotes.map(([start, end, speaker]) => ({ start, end, speaker, pronounSpeaker: speaker })),
    },
    ...more,
  };
}

export const CLOZE = [
  cloze("Ann* met Bob* . `` hello , '' Bob* said to", "Ann", { quotes: [[4, 8, 8]] }),
  cloze("the lamp fell . Cy* lifted the", "lamp"),
  cloze("Dee* fed the goat . Eli* saw ___ and the goat ran to Dee* .", "Dee", {
    candidates: ["Dee", "Eli", "goat"],
  }),
  cloze("a boat , a lamp and a", "boat"),
];

const ALL_FEATURES = {
  standard: true,
  entity: true,
  discourse: true,
  speaker: true,
  proximity: true,
  dialogue: true,
  form: true,
};

export const tinyReader = (more = {}) =>
  parseConfig({
    task: "reader",
    annotator: "test@1",
    dim: 3,
    featureDim: 2,
    speakerDim: 2,
    minCount: 1,
    features: ALL_FEATURES,
    ...more,
  });

/** Candidates are `[start, end, tag, positive]` in the one sentence before. */
export function anaphora(before, sentence, candidates, more = {}) {
  return {
    formatVersion: 1,
    kind: "anaphora",
    id: `${before} ${sentence}`,
    setting: "window",
    tokens: sentence.split(" "),
    anaphor: { start: 0, end: 1, head: 0 },
    anaphorType: "pronominal",
    context: [before.split(" ")],
    candidates: candidates.map(([start, end, tag, positive = false]) => ({
      sentence: 0,
      start,
      end,
      tag,
      positive,
      distance: 1,
      depth: start,
    })),
    antecedents: [before],
    previousSentenceRight: false,
    ...more,
  };
}

export const ANAPHORA = [
  anaphora("we heard that prices rose", "this upset us", [
    [0, 5, "S"],
    [3, 5, "S", true],
    [3, 4, "NP"],
    [1, 5, "VP"],
  ]),
  anaphora("the bridge fell", "that was a shock to us", [
    [0, 3, "S", true],
    [0, 2, "NP"],
  ]),
  anaphora("they say the bridge rose", "this is new", [
    [0, 1, "NP"],
    [2, 5, "S", true],
    [4, 5, "VP"],
  ]),
];

export const tinyRanker = (more = {}) =>
  parseConfig({
    task: "ranker",
    wordDim: 4,
    tagDim: 2,
    lstmUnits: 3,
    ffl1Units: 5,
    ffl2Units: 4,
    minCount: 1,
    ...more,
  });

export async function prepare(config, examples, source = freshWeights(1), packing = {}) {
  async function* stream() {
    yield* examples;
  }
  const [task, backend, skips] = [taskOf(config), referenceBackend(), {}];
  const encoder = packing.encoder ?? (config.encoder && tinyEncoder());
  const set = await task.pack(stream(), config, { skips, encoder, ...packing });
  const store = parameterStore(backend, source);
  const { partner } = packing;
  const network = task.build(
    store,
    config,
    set.vocabularies,
    set.vectors,
    encoder,
    buildPartner(backend, partner),
  );
  return {
    encoder,
    partner,
    task,
    backend,
    skips,
    set,
    store,
    network,
    epoch: (seed = 1) => set.epoch(seeded(seed)),
  };
}
