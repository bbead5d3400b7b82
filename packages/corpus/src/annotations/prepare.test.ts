import { collect, scratch } from "@referent/testing";
import { describe, expect, test } from "vitest";
import { withParsedTrees } from "../anaphora/prepare.ts";
import { parse } from "../documents/samples.fixture.ts";
import { prepareAnnotatedDocuments, readAnnotatedAnaphors } from "./prepare.ts";
import { BRAT, JSON_LINES, LABEL_STUDIO, TEXT } from "./samples.fixture.ts";

const documents = (files, task) =>
  collect(prepareAnnotatedDocuments([scratch(files)], { for: task, parse, skipped: {} }));
const wordsOf = ({ start, end }) => TEXT.slice(start, end);

describe.each(Object.entries({ BRAT, LABEL_STUDIO, JSON_LINES }))("%s", (name, files) => {
  test("gives entities, and marks only the types that were used", async () => {
    const [example] = await documents(files, "coreference");
    expect(example.entities.map(({ mentions }) => mentions.map(wordsOf))).toEqual([
      ["Šumava", "her"],
      ["Tom Lee", "he"],
    ]);
    expect(TEXT.slice(example.entities[1].mentions[0].head)).toMatch(/^Lee/);
    expect(example).toMatchObject({ text: TEXT, markedTypes: ["person"], singletons: false });
    expect(example.genre).toBe(name === "BRAT" ? undefined : "tale");
  });

  test("gives a quotation the name behind its speaker's pronoun", async () => {
    const [{ characters, quotations }] = await documents(files, "speakers");
    expect(quotations.map(({ parts, speaker }) => [wordsOf(parts[0]), characters[speaker].name])).toEqual([
      ['"Stay,"', "Tom Lee"],
    ]);
    expect(quotations[0].addressees?.map((id) => characters[id].name)).toEqual(
      name === "JSON_LINES" ? undefined : ["Šumava"],
    );
  });

  test("gives an anaphor with its antecedent and the text before it", async () => {
    const [paths, options] = [[scratch(files)], { setting: "window", skipped: {} }];
    const trees = await withParsedTrees(readAnnotatedAnaphors, paths, options, parse);
    const found = await collect(readAnnotatedAnaphors(paths, { ...options, trees }));
    expect(found).toMatchObject([
      { anaphor: { start: 0, end: 1 }, antecedents: [["Šumava", "left"]], context: [{ distance: 1 }] },
    ]);
  });
});

test("brat's equivalences, attributes and spans over a line end are read", async () => {
  const ann =
    'T1\tPER 0 3;4 7\tAnn Lee\nT2\tPER 14 17\tShe\n*\tEquiv T1 T2\nT3\tQuote 24 28\t"Go"\nA1\tSpeaker T3 Mrs._Lee\n';
  const files = { "b.txt": 'Ann\nLee came. She said, "Go"', "b.ann": ann };
  expect((await documents(files, "coreference"))[0].entities).toMatchObject([
    { mentions: [{ start: 0, end: 7 }, { start: 14 }] },
  ]);
  expect((await documents(files, "speakers"))[0].characters).toEqual([{ name: "Mrs. Lee", aliases: [] }]);
});

const changed = (files, name, from, to) => ({ ...files, [name]: files[name].replace(from, to) });

test.each([
  [
    changed(BRAT, "a.txt", "\n", "\r\n"),
    /a\.ann:2: T1, from 51 to 54, covers " he", and is said to be "her"/,
  ],
  [changed(BRAT, "a.ann", "2 8", "2 800"), /a\.ann:1: T0, from 2 to 800, leaves the text's 56 characters/],
  [changed(BRAT, "a.ann", "Arg2:T0", "Arg2:T9"), /a\.ann:8: there is no span "T9"/],
  [changed(BRAT, "a.ann", "R0\t", "what "), /a\.ann:8: .* is no line of brat's/],
  [{ "a.ann": BRAT["a.ann"] }, /a\.ann: its text, .*a\.txt, is missing/],
  [
    changed(LABEL_STUDIO, "a.json", '"start": 2', '"start": 3'),
    /a\.json: region r0 of task a-1, from 3 to 8, covers "umava"/,
  ],
  [{ "a.json": '[{"id": 1, "text": "Ann", "label": []}]' }, /not "JSON-MIN"/],
  [
    changed(JSON_LINES, "a.jsonl", "[51,54]", "[54,51]"),
    /a\.jsonl:1: mention 2 of entity 1, from 54 to 51, covers no word/,
  ],
  [changed(JSON_LINES, "a.jsonl", '"entities"', '"entites"'), /Did you mean "entities"/],
  [{ "a.jsonl": '{"text": "Ann left."}' }, /found no document to write: a text with no mentions/],
])("what does not fit is an error with its place: %#", async (files, message) => {
  await expect(documents(files, "coreference")).rejects.toThrow(message);
});
