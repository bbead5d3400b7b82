import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBook } from "../formats/books.ts";
import { readCbt } from "../formats/cbt.ts";
import { readLambada } from "../formats/lambada.ts";
import { parseClozeExample } from "./check-example.ts";
import {
  cbtQuestion,
  example,
  faultOf,
  taggedCbtQuestion,
  textSource,
  toyAnnotator,
  toyTokenizer,
} from "./cloze.fixture.ts";
import { cbtMiner } from "./mine-cbt.ts";
import { LAMBADA_MINING, lambadaMiner } from "./mine-lambada.ts";
import type { Question } from "./question.ts";

const PIECES = [
  "",
  " ",
  "\t",
  "\n",
  "\n\n",
  "/",
  "|",
  "|||",
  "XXXXX",
  "21 ",
  '"',
  "{",
  "\0",
  "\u00a0",
  "_",
  "__proto__",
];

function mutationsOf(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom(...PIECES));
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text),
    );
}

/** A reader may refuse its input with a coded error. What it accepts must make valid examples. */
async function expectValidOrRefused(questions: AsyncIterable<Question>): Promise<void> {
  const accepted: Question[] = [];
  async function* reading(): AsyncGenerator<number> {
    for await (const question of questions) yield accepted.push(question);
  }
  await faultOf(reading());
  for (const question of accepted) {
    expect(parseClozeExample({ formatVersion: 1, kind: "cloze", id: "a", ...question }).answer).toBe(
      question.answer,
    );
  }
}

async function* mined(text: string): AsyncGenerator<Question> {
  for await (const section of readBook(textSource(text), "tale", toyTokenizer, {})) {
    yield* lambadaMiner(toyAnnotator, LAMBADA_MINING)(section, {});
    yield* cbtMiner(toyAnnotator, 1)(section, {});
  }
}

const lambada = (text: string) => readLambada(textSource(text), toyTokenizer);
const cbt = (text: string) => readCbt(textSource(text));
const BOOK = "Then Ann took the lamp, door, gate, boat, rope, pond, hill, cart\nand kite to Bob.\n\n".repeat(
  23,
);
const settings = { seed: 1, numRuns: 200 };

test.each([
  ["plain LAMBADA", lambada, "ann rang . in came ann\nbob sat , so did ann\n"],
  ["tagged LAMBADA", lambada, "ann/PERSON rang/O ./O ann/PERSON|||bob\nso/O did/O bob/PERSON\n"],
  ["OpenAI's LAMBADA", lambada, '{"text": "Ann rang. In came Ann"}\n{"text": "So did Bob"}\n'],
  ["CBT", cbt, cbtQuestion()],
  ["tagged CBT", cbt, taggedCbtQuestion()],
  ["a book", mined, BOOK],
])("mutated %s gives examples or a coded error", async (_, read, text) => {
  await fc.assert(
    fc.asyncProperty(mutationsOf(text), (mutated) => expectValidOrRefused(read(mutated))),
    settings,
  );
});

test("Parquet that is cut anywhere gives a coded error", async () => {
  const bytes = readFileSync(new URL("../formats/fixtures/lambada.parquet", import.meta.url));
  const property = fc.asyncProperty(fc.nat(bytes.length - 1), async (length) => {
    const fault = await faultOf(
      readLambada(textSource(bytes.subarray(0, length), "a.parquet"), toyTokenizer),
    );
    expect(fault?.code).toBe("PARQUET_UNREADABLE");
  });
  await fc.assert(property, settings);
});

test("an example with any value in any field is accepted or gets a coded error", async () => {
  const fields = fc.constantFrom(...Object.keys(example), ...Object.keys(example.annotation ?? {}));
  const property = fc.asyncProperty(fields, fc.jsonValue(), async (field, value) => {
    async function* parsed(): AsyncGenerator<Question> {
      yield parseClozeExample({
        ...example,
        annotation: { ...example.annotation, [field]: value },
        [field]: value,
      });
    }
    await expectValidOrRefused(parsed());
  });
  await fc.assert(property, settings);
});
