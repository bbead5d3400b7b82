import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeJsonLines } from "../../packages/common/src/node.ts";
import { parsePennTrees, type Tree } from "../../packages/corpus/src/index.ts";
import { decodeSafetensors, encodeSafetensors } from "../../packages/engine/src/index.ts";
import { PRESET_NAMES, preset } from "../../packages/models/src/index.ts";
import { parse, speakers } from "../../packages/referent/src/index.ts";
import { parseSetting, resolveConfig } from "../../packages/referent/src/research/config.ts";
import { scratch, trials } from "../../packages/testing/src/index.ts";
import { examples, predictions, vectors } from "./readers.fixture.ts";
import { save } from "./save.fixture.ts";

const some = <T>(item: fc.Arbitrary<T>, maxLength = 5): fc.Arbitrary<T[]> =>
  fc.array(item, { minLength: 1, maxLength });
const textOf = (...units: string[]): fc.Arbitrary<string> =>
  some(fc.constantFrom(...units), 8).map((parts) => parts.join(""));
const anyText = fc.oneof(
  fc.string({ unit: "binary", minLength: 1 }),
  textOf(...'\0\r\n \u2028\ufeff\ud83d"\\'),
);
const finite = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);

test("examples with any tokens come back as they were written, plain or gzipped", async () => {
  const folder = scratch();
  const property = fc.asyncProperty(some(some(anyText)), fc.boolean(), async (passages, gzip) => {
    const file = join(folder, gzip ? "a.jsonl.gz" : "a.jsonl");
    const written = passages.map((tokens, i) => {
      return {
        formatVersion: 1,
        kind: "cloze",
        id: `${i}:${tokens[0]}`,
        tokens,
        blank: null,
        answer: tokens[0],
      };
    });
    await writeJsonLines(file, written, { overwrite: true });
    expect(await examples.cloze(file)).toEqual(written);
  });
  await fc.assert(property, trials(40));
});

test("the trees that `parse` prints are read back with the same phrases", async () => {
  const shape = ({
    tag,
    functions,
    children,
  }: Pick<Tree["root"], "tag" | "functions" | "children">): unknown[] => [
    tag,
    functions,
    children.map(shape),
  ];
  const sentence = textOf(
    "Ann ",
    "left ",
    "when ",
    "(",
    ")",
    "“",
    ". ",
    "1/2 ",
    "www.a.org/(b)c ",
    "* ",
    "狐 ",
  );
  const property = fc.asyncProperty(sentence, async (text) => {
    for (const { penn, tree } of (await parse(text)).sentences) {
      expect((parsePennTrees(penn) as Tree[]).map(({ root }) => shape(root))).toEqual([shape(tree)]);
    }
  });
  await fc.assert(property, trials(30));
});

test("vectors come back exactly, whatever their words hold", async () => {
  const word = textOf("a", "é", "7", ". .", "\u00a0", "#").map((text) => `w${text}x`);
  const rows = fc.uniqueArray(fc.tuple(word, finite, finite), { minLength: 1, selector: ([first]) => first });
  const property = fc.asyncProperty(rows, fc.boolean(), async (written, counted) => {
    const lines = [...(counted ? [[written.length, 2]] : []), ...written].map((row) => row.join(" "));
    expect(await vectors(save({ v: lines.join("\n") }))).toEqual(written);
  });
  await fc.assert(property, trials(40));
});

test("a table of predictions comes back with any separator, whatever its cells hold", async () => {
  const cell = textOf(...'a,;|\t\n" é').map((text) => `<${text.replace(/[ \t]+\n/g, "\n")}>`);
  const rows = some(fc.tuple(cell, fc.boolean()));
  const property = fc.asyncProperty(rows, fc.constantFrom(...",;|\t"), async (written, separator) => {
    const quoted = written.map(([id, correct]) => [`"${id.replaceAll('"', '""')}"`, correct]);
    const table = [["id", "correct"], ...quoted].map((row) => row.join(separator)).join("\n");
    expect(await predictions(save({ table }))).toEqual(written.map((row) => [...row, undefined, undefined]));
  });
  await fc.assert(property, trials(40));
});

/** In Node 24.16, once JSON.parse has read a backslash as a key, it reads other escaped keys in that place as one. */
function confusesEscapedKeys() {
  JSON.parse(String.raw`{"probe":1,"\\":2}`);
  return !("\n" in JSON.parse(String.raw`{"probe":1,"\n":2}`));
}

test("tensors of any name and shape come back exactly", () => {
  const faulty = confusesEscapedKeys();
  if (faulty)
    process.stderr.write("Skipped, as this Node's JSON.parse misreads them: tensor names with a backslash\n");
  const name = anyText.filter((text) => !(faulty && text.includes("\\")));
  const tensor = fc.tuple(fc.integer({ min: 1, max: 3 }), some(finite)).map(([rows, row]) => {
    return { rows, cols: row.length, values: Float32Array.from(Array(rows).fill(row).flat()) };
  });
  const named = some(fc.tuple(name, tensor)).map((entries) => new Map(entries));
  const property = fc.property(named, (tensors) => {
    expect(decodeSafetensors(encodeSafetensors({ tensors, metadata: {} }), "f").tensors).toEqual(tensors);
  });
  fc.assert(property, trials(100));
});

test("any JSON value comes back from --set", () => {
  const property = fc.property(fc.json(), (json) => {
    expect(parseSetting(`a.b=${json}`)).toEqual(["a.b", JSON.parse(json)]);
  });
  fc.assert(property, trials(100));
});

test("every preset, printed, is read back as itself", async () => {
  for (const name of PRESET_NAMES) {
    expect(await resolveConfig(save({ "a.json": JSON.stringify(preset(name), null, 2) }))).toEqual(
      preset(name),
    );
  }
});

test("quotes are found as they were written, in any style of marks", async () => {
  const marks = fc.constantFrom(
    ['"', '"', "'"],
    ["“", "”", "’"],
    ["``", "''", "'"],
    ["‘", "’", "’"],
    ["'", "'", "'"],
  );
  const speech = fc.constantFrom(
    "Come in,",
    "Who?",
    "I don^t know,",
    "The girls^ room is here,",
    "Well, ^tis late,",
  );
  const turns = some(fc.tuple(speech, fc.constantFrom(" ", "\n", "\n\n")));
  const property = fc.asyncProperty(marks, turns, async ([open, close, apostrophe], said) => {
    const quotes = said.map(([words]) => open + words.replace("^", apostrophe) + close);
    const found = await speakers(said.map(([, gap], i) => `${quotes[i]} said Mary.${gap}`).join(""));
    expect(found.quotes.map(({ text, speaker }) => [text, speaker])).toEqual(
      quotes.map((text) => [text, "Mary"]),
    );
  });
  await fc.assert(property, trials(100));
});
