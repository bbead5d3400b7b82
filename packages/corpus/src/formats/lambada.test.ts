import { readFileSync } from "node:fs";
import { collect } from "@referent/testing";
import { expect, test } from "vitest";
import { cbtQuestion, faultOf, textSource, toyTokenizer } from "../cloze/cloze.fixture.ts";
import { readLambada } from "./lambada.ts";

const read = (content: string | Uint8Array, name?: string) =>
  readLambada(textSource(content, name), toyTokenizer);
const fixture = (name: string): Buffer => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test("the last token of a plain line is the answer", async () => {
  expect(await collect(read("\nann rang . bob  let in ann \r\n"))).toEqual([
    {
      tokens: "ann rang . bob let in".split(" "),
      blank: null,
      answer: "ann",
      edition: "lambada-plain",
      line: 2,
    },
  ]);
});

test.each([
  "ann/PERSON ate/O 1/2/O ./O ann/PERSON",
  "ann/PERSON|||bob ate/O||| 1/2/O ./O ann/PERSON|||bob",
  "ann/PERSON ate/O 1/2/O ./O ann/PERSON ||| bob",
])("the tagged edition drops speakers and the answer's tag: %s", async (line) => {
  const [{ tokens, answer, entities, edition }] = await collect(read(line));
  expect([tokens, answer, entities, edition]).toEqual([
    ["ann", "ate", "1/2", "."],
    "ann",
    { 0: "PERSON" },
    "lambada-tagged",
  ]);
});

test.each([
  ['Ann rang.\n\n"Hello, Ann', 'Ann rang . " Hello ,', "Ann"],
  ['Ann rang. He said, "Ann', 'Ann rang . He said , "', "Ann"],
  ["It was late. In came Zoe\u0308", "It was late . In came", "Zoë"],
  ["It was late. In came O'Hara-Lee ", "It was late . In came", "O'Hara-Lee"],
])("OpenAI's edition is tokenised without its last word: %j", async (text, passage, answer) => {
  expect(await collect(read(JSON.stringify({ text })))).toMatchObject([
    { tokens: passage.split(" "), answer, edition: "lambada-openai" },
  ]);
});

test("a Hub copy of the original in JSON Lines is not tokenised again", async () => {
  expect(await collect(read('{"text": "ann did n\'t ring , said bob", "domain": null}'))).toMatchObject([
    { tokens: ["ann", "did", "n't", "ring", ",", "said"], edition: "lambada-plain" },
  ]);
});

test("Parquet gives its text column", async () => {
  expect(await collect(read(fixture("lambada.parquet"), "a.parquet"))).toMatchObject([
    { tokens: "ann rang . bob let in".split(" "), answer: "ann", edition: "lambada-plain-parquet", line: 1 },
    { answer: "café", line: 2 },
  ]);
});

test.each([
  ["FILE_EMPTY", 1, " \n", "a.txt"],
  ["LAMBADA_NO_PASSAGE", 2, "ann rang . in came ann\nann", "a.txt"],
  ["TOKEN_NOT_TAGGED", 2, "a/O b/O\na/O b", "a.txt"],
  ["JSON_INVALID", 2, '{"text": "A b"}\n{"text": "A', "a.jsonl"],
  ["JSON_INVALID", 1, '// exported today\n{"text": "A b"}', "a.txt"],
  ["LAMBADA_NO_TEXT", 1, '{"passage": "A b"}', "a.jsonl"],
  ["LAMBADA_IS_CBT", 21, cbtQuestion(), "a.txt"],
  ["PARQUET_NO_TEXT", 1, fixture("lambada-no-text.parquet"), "a.parquet"],
  ["PARQUET_UNREADABLE", undefined, fixture("lambada.parquet").subarray(0, 200), "a.parquet"],
])("%s", async (code, line, content, file) => {
  const fault = await faultOf(read(content, file));
  expect([fault?.code, fault?.file, fault?.line]).toEqual([code, file, line]);
});
