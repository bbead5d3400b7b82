// A researcher's own files: annotations, and another system's answers.
import { BRAT, JSON_LINES, LABEL_STUDIO } from "../../packages/corpus/src/annotations/samples.fixture.ts";
import { parseDocumentExample } from "../../packages/corpus/src/documents/read-examples.ts";
import { parse } from "../../packages/corpus/src/documents/samples.fixture.ts";
import { prepareAnnotatedDocuments } from "../../packages/corpus/src/node.ts";
import { readAnswers } from "../../packages/stats/src/node.ts";
import { collect } from "../../packages/testing/src/index.ts";

const INVALID = { file: "the reader's own output" };

/** The words of each mention, since offsets differ with the line ends. */
export const annotations = async (path: string) =>
  (await collect(prepareAnnotatedDocuments([path], { for: "coreference", parse, skipped: {} }))).map(
    (one) => {
      const { text, entities } = parseDocumentExample(one, INVALID);
      return entities.map(({ mentions }) => mentions.map(({ start, end }) => text.slice(start, end)));
    },
  );

export const answers = async (path: string) =>
  [...(await readAnswers(path, ["q1", "q2"])).values()].map(({ id, answer }) => [id, answer]);

/** Windows-1252 has no emoji. */
const plain = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll("😀", "*")]));

export const STUDY_READERS = [
  {
    name: "brat",
    // brat's offsets count line ends, so a text with one inside it no longer fits once those are changed.
    files: { ...plain(BRAT), "a.txt": plain(BRAT)["a.txt"].replace("\n", " ") },
    read: annotations,
    indexed: "a.txt",
  },
  { name: "Label Studio", files: plain(LABEL_STUDIO), read: annotations },
  { name: "annotated JSON Lines", files: plain(JSON_LINES), read: annotations },
  {
    name: "a table of answers",
    files: { "answers.csv": "id,answer\nq1,Šumava\nq2,\n" },
    read: answers,
    spellings: {
      semicolons: (text) => text.replaceAll(",", ";"),
      "stray spaces": (text) => text.replaceAll(",", " , "),
      "a header in capitals": (text) => text.replace("id,answer", "ID,Answer"),
    },
  },
  {
    name: "answers as JSON Lines",
    files: { "answers.jsonl": '{"id":"q1","answer":"Šumava"}\n{"id":"q2","answer":null}\n' },
    read: answers,
    spellings: { "keys in capitals": (text) => text.replaceAll('"id"', '"ID"') },
  },
];
