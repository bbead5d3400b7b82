import { readFileSync } from "node:fs";
import { trials } from "@referent/testing";
import { damaged } from "@referent/testing/damage";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBook } from "../formats/books.ts";
import { readLambada } from "../formats/lambada.ts";
import { parseClozeExample } from "./check-example.ts";
import { example, faultOf, textSource, toyAnnotator, toyTokenizer } from "./cloze.fixture.ts";
import { cbtMiner } from "./mine-cbt.ts";
import { LAMBADA_MINING, lambadaMiner } from "./mine-lambada.ts";
import type { Question } from "./question.ts";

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

const BOOK = "Then Ann took the lamp, door, gate, boat, rope, pond, hill, cart\nand kite to Bob.\n\n".repeat(
  23,
);
const settings = trials(200);

test("a damaged book gives the miners' examples or a coded error", async () => {
  await fc.assert(
    fc.asyncProperty(damaged(BOOK), (text) => expectValidOrRefused(mined(text))),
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
