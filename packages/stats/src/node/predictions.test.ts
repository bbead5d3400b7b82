import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import type { System } from "../pairing.ts";
import { type ReadOptions, readPredictions, readSystems } from "./predictions.ts";
import { systemNames } from "./system-names.ts";

const OURS = readFileSync(new URL("fixtures/predictions-v1.jsonl", import.meta.url), "utf8");
const CSV = 'id,answer,correct\n1,"a, ""b""\nc",1\n2,5" nail,0\n3,,1\n';
const sample = (id: number, acc: number, more = {}): string =>
  `${JSON.stringify({ doc_id: id, target: " word", filter: "none", doc_hash: `h${id}`, acc, ...more })}\n`;
const HARNESS = sample(1, 1) + sample(2, 0) + sample(3, 1);
const FILTERED = [1, 0, 1]
  .map((match, i) => sample(i + 1, 0, { filter: "strict", match }) + sample(i + 1, 0, { match: 1 }))
  .join("");

const UNNAMED_FILTERS = [0, 0, 1, 1, 0, 1]
  .map((acc, i) => sample((i % 3) + 1, acc, { filter: undefined }))
  .join("");

const read = (content: string | Buffer, options?: ReadOptions): Promise<System> =>
  readPredictions(join(scratch({ file: content }), "file"), options);

test.each<[string, string | Buffer, ReadOptions?]>([
  ["version 1 of our format", OURS],
  ["ours, beside a log that is read by another metric", OURS, { metric: "acc_norm" }],
  ["plain JSON Lines", '{"id":1,"correct":1.0}\n{"id":"2","correct":"False"}\n{"id":3,"correct":"TRUE"}'],
  ["a JSON array", `[\n${HARNESS.trim().replaceAll("\n", ",\n")}\n]`],
  ["a harness log", HARNESS],
  ["one filter and metric of a harness log", FILTERED, { filter: "strict", metric: "match" }],
  ["NaN in an unused field", HARNESS.replace("{", '{"doc": {"weight": NaN}, ')],
  ["both infinities in a list", HARNESS.replace("{", '{"resps": [[-Infinity, false], [Infinity]], ')],
  ["NaN after a string that ends in a backslash", HARNESS.replace("{", '{"a": "\\"NaN\\\\", "b": NaN, ')],
  ["the second filter of a log that names none", UNNAMED_FILTERS, { filter: "2" }],
  ["CSV with quoted cells", CSV],
  ["CSV from pandas", ",id,correct\n0,1,True\n1,2,False\n2,3,True\n"],
  ["CSV from NumPy", "id,correct\n1,1.000e+00\n2,0.000e+00\n3,1.000e+00\n"],
  ["CSV from R", '"","correct","id"\n"1",TRUE,1\n"2",FALSE,2\n"3",TRUE,3\n'],
  ["CSV typed by hand", 'ID, Correct\n1 , yes\n\n2, "False"\n3, 1.0'],
  ["a German spreadsheet", "\ufeffsep=;\r\nRun 3, final;\r\nid;correct\r\n1;1,0\r\n;\r\n2;0,0\r\n3;1,0\r\n"],
  ["UTF-16 TSV", Buffer.from("\ufeffid\tnote\tcorrect\n1\t\t1\n2\ta, b\t0\n3\t\t1\n", "utf16le")],
  ["another column", "id,correct,top3\n1,0,1\n2,0,0\n3,0,1\n", { metric: "top3" }],
])("reads %s", async (_, content, options) => {
  const { predictions } = await read(content, options);
  expect(predictions.map(({ id, correct }) => `${id} ${correct}`)).toEqual(["1 true", "2 false", "3 true"]);
});

test("keeps what pairing checks, and the rest of a JSON line", async () => {
  expect((await read(OURS)).predictions[0]).toMatchObject({ gold: "Zoë", record: { prediction: "Zoë" } });
  const { positional, predictions } = await read(HARNESS);
  expect({ positional, ...predictions[1] }).toMatchObject({ positional: true, docHash: "h2", gold: " word" });
});

test.each<[string, string, string, number?]>([
  ["an empty file", " \n", "FILE_EMPTY", 1],
  ["a header alone", "id,correct\n", "FILE_EMPTY", 1],
  ["an empty array", "[]", "FILE_EMPTY", 1],
  ["a line cut short", OURS.slice(0, -9), "JSON_INVALID", 3],
  ["a later format", OURS.replace(":1,", ":2,"), "FORMAT_TOO_NEW", 1],
  ["a line without an id", `${OURS}{"correct":true}`, "PREDICTION_INVALID", 4],
  ["examples in place of predictions", '{"id":"a","answer":"b"}', "PREDICTION_NO_METRIC", 1],
  ["null for an outcome", '{"id":"a","correct":null}', "PREDICTION_NOT_BINARY", 1],
  ["partial credit", HARNESS + sample(4, 0.5), "PREDICTION_NOT_BINARY", 4],
  ["NaN for an outcome", HARNESS.replace('"acc":0', '"acc":NaN'), "PREDICTION_NOT_BINARY", 2],
  ["several filters without names", UNNAMED_FILTERS, "PREDICTIONS_FILTER"],
  ["several filters", FILTERED, "PREDICTIONS_FILTER"],
  ["an empty cell", `${CSV}\n4,x,\n`, "PREDICTION_NOT_BINARY", 7],
  ["an empty id", "id,correct\n,1\n", "PREDICTIONS_TABLE", 2],
  ["an unquoted comma", "id,answer,correct\n1,1,0,1\n", "PREDICTIONS_TABLE", 2],
  ["an unclosed quote", 'id,answer,correct\n1,a,1\n2,"b,1\n3,c,0\n', "PREDICTIONS_TABLE", 3],
  ["no header", "\n1,1\n2,0\n", "PREDICTIONS_TABLE", 2],
  ["a column twice", "id,correct,correct\n1,1,0\n", "PREDICTIONS_TABLE", 1],
])("refuses %s", async (_, content, code, line) => {
  const error = await read(content).catch((thrown) => thrown);
  expect([error.code, error.fault.line]).toEqual([code, line]);
});

test("a folder stands for the one file of predictions in it", async () => {
  const folder = scratch({
    "a/predictions.jsonl": OURS,
    "a/metrics.jsonl": "{}",
    "b/samples_x.jsonl": HARNESS,
  });
  expect(await readPredictions(join(folder, "a"))).toMatchObject({ name: "a", predictions: { length: 3 } });
  await expect(readPredictions(folder)).rejects.toThrow("PREDICTIONS_AMBIGUOUS");
});

test("a metric that no file has is refused, not passed over", async () => {
  const folder = scratch({ ours: OURS, csv: CSV, log: HARNESS });
  const [ours, csv, log] = ["ours", "csv", "log"].map((name) => join(folder, name));
  expect(await readSystems([ours, log], { metric: "acc" })).toMatchObject([
    { metric: "correct" },
    { metric: "acc" },
  ]);
  await expect(readSystems([ours, csv], { metric: "acc" })).rejects.toThrow("PREDICTION_NO_METRIC");
});

test.each([
  ["runs/attsum/predictions.jsonl runs/feat/predictions.jsonl", "attsum|feat"],
  ["out/a.jsonl elsewhere/b.csv.gz runs/c/predictions.jsonl", "a|b|c"],
  ["a/seed-1/valid.jsonl b/seed-1/valid.jsonl", "a|b"],
  ["a/seed-1/valid.jsonl a/seed-2/valid.jsonl b/seed-1/valid.jsonl", "a/seed-1|a/seed-2|b/seed-1"],
  ["a.csv a.jsonl", "a.csv|a.jsonl"],
  ["a.csv a.csv", "a.csv (1)|a.csv (2)"],
])("%s are named %s", (paths, names) => {
  expect(systemNames(paths.split(" ")).join("|")).toBe(names);
});

test("NaN inside a string stays as it is", async () => {
  const { predictions } = await read('{"doc_id": 0, "target": "NaN or -Infinity", "ppl": NaN, "acc": 1.0}');
  expect(predictions).toMatchObject([{ gold: "NaN or -Infinity", correct: true }]);
});
