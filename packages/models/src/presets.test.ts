import { countWeights, parameterStore, referenceBackend } from "@referent/engine";
import { publishedRows } from "@referent/testing";
import { expect, test } from "vitest";
import { createRanker } from "./ranker/lstm/network.ts";
import { PRESET_NAMES, parseConfig, preset } from "./registry.ts";

const published = (model) => publishedRows(`${model}-hyperparameters`);

/** `columns` maps a config key to its column. Empty cells are for parts that are switched off. */
const numbers = (row, columns) =>
  Object.fromEntries(
    Object.entries(columns).flatMap(([key, column]) =>
      row[column] === "" ? [] : [[key, Number(row[column])]],
    ),
  );

test.each(published("reader"))(
  "$data/$variant and its twin without features have the published settings",
  (row) => {
    const columns = {
      dim: "dim",
      clip: "clip",
      dropout: "dropout",
      beta1: "beta1",
      learningRate: "learning_rate",
      entityTypes: "entity_types",
      entityTokens: "entity_tokens",
    };
    const config = preset(`${row.data}/${row.variant}`);
    const entityLoss = { l1: "repeat", l2: "order" }[row.variant.slice(-2)] ?? "none";
    const added = { proximity: false, dialogue: false, form: false };
    const features = (on) => ({ standard: on, entity: on, discourse: on, speaker: on, ...added });
    expect(config).toMatchObject({ nameVectors: false, rescoring: 0, minDocuments: 1 });
    expect(config).toMatchObject({ ...numbers(row, columns), entityLoss, features: features(true) });
    expect(preset(`${row.data}/${row.variant.replace("-feat", "")}`)).toEqual({
      ...config,
      features: features(false),
    });
  },
);

test.each(published("ranker"))("$data/$variant has the published settings", (row) => {
  const sizes = {
    lstmUnits: "h_lstm",
    ffl1Units: "h_ffl1",
    ffl2Units: "h_ffl2",
    tagDim: "d_tag",
    clip: "g",
    minCount: "f_w",
    l2: "r",
  };
  const keeps = {
    keepLstm: "keep_lstm",
    keepInput: "keep_input",
    keepFfl1: "keep_ffl1",
    keepFfl2: "keep_ffl2",
  };
  const switches = ["ctx", "aa", "tag", "cut", "ffl1", "ffl2"].map((part) => [part, row[part] === "1"]);
  expect(preset(`${row.data}/${row.variant}`)).toMatchObject({
    ...numbers(row, { ...sizes, ...keeps }),
    ...Object.fromEntries(switches),
  });
});

test("the built networks have the 15 published parameter counts", () => {
  const rows = published("ranker").filter(({ vocabulary }) => vocabulary !== "");
  const counts = rows.map((row) => {
    const store = parameterStore(referenceBackend(), ({ rows, cols }) => new Float32Array(rows * cols));
    createRanker(store, preset(`${row.data}/${row.variant}`), { words: Number(row.vocabulary), tags: 84 });
    return countWeights(store.all);
  });
  expect(counts).toHaveLength(15);
  expect(counts).toEqual(rows.map(({ parameters }) => Number(parameters)));
});

test("every preset, printed, reads back as itself", () => {
  for (const name of PRESET_NAMES)
    expect(parseConfig(JSON.parse(JSON.stringify(preset(name))))).toEqual(preset(name));
});

test("a misspelt key or preset suggests the right one", () => {
  expect(() => parseConfig({ task: "reader", features: { speeker: true } })).toThrow(
    'Did you mean "speaker"?',
  );
  expect(() => preset("lambada/atsum")).toThrow('Did you mean "lambada/attsum"?');
});
