import { readFileSync } from "node:fs";
import { trials } from "@referent/testing";
import { damaged } from "@referent/testing/damage";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBook } from "../formats/books.ts";
import { readLambada } from "../formats/lambada.ts";
import { parseClozeExample } from "./check-example.ts";
import { example, faultOf, textSource, toyAnnotator, toyTokenizer } from "./cloze.fixture.ts";
import type { Miner } from "./mine.ts";
import { cbtMiner } from "./mine-cbt.ts";
import { LAMBADA_MINING, lambadaMiner } from "./mine-lambada.ts";
import type { Question } from "./question.ts";

/** A reader may refuse its input with a coded error. What it accepts must make valid examples, and is counted. */
async function expectValidOrRefused(questions: AsyncIterable<Question>): Promise<number> {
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
  return accepted.length;
}

async function* mined(text: string, miner: Miner): AsyncGenerator<Question> {
  for await (const section of readBook(textSource(text), "tale", toyTokenizer, {})) yield* miner(section, {});
}

const BOOK = "Then Ann took the lamp, door, gate, boat, rope, pond, hill, cart\nand kite to Bob.\n\n".repeat(
  23,
);
const settings = trials(200);

test.each([
  ["LAMBADA", () => lambadaMiner(toyAnnotator, LAMBADA_MINING)],
  ["CBT", () => cbtMiner(toyAnnotator, 1)],
])("a damaged book gives the %s miner's examples or a coded error", async (_, miner) => {
  let fruitful = 0;
  const property = fc.asyncProperty(damaged(BOOK), async (text) => {
    if ((await expectValidOrRefused(mined(text, miner()))) > 0) fruitful++;
  });
  await fc.assert(property, settings);
  // Most damage is slight, so a miner that found nothing would be passing unchecked.
  expect(fruitful).toBeGreaterThan(settings.numRuns / 4);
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
  const counts = new Set<number>();
  const property = fc.asyncProperty(fields, fc.jsonValue(), async (field, value) => {
    async function* parsed(): AsyncGenerator<Question> {
      yield parseClozeExample({
        ...example,
        annotation: { ...example.annotation, [field]: value },
        [field]: value,
      });
    }
    counts.add(await expectValidOrRefused(parsed()));
  });
  await fc.assert(property, settings);
  expect(counts, "some are accepted, and some refused").toEqual(new Set([0, 1]));
});
