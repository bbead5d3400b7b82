import { readdirSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@referent/common";
import { taskOf } from "@referent/models";
import { scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { ANAPHORA, CLOZE, tinyRanker, tinyReader } from "../../models/src/examples.fixture.ts";
import { packed } from "../../models/src/packed.ts";
import { withChunkStore } from "./chunk-store.ts";

afterEach(() => vi.unstubAllEnvs());

test("records of any length come back from memory and from a file that has no name", async () => {
  const folder = scratch();
  vi.stubEnv("TMPDIR", folder);
  const random = seeded("records");
  const records = Array.from({ length: 500 }, () => new Int32Array(random.below(60)).map(random.bits));
  await withChunkStore(async (chunkStore) => {
    const all = packed(chunkStore, 40);
    for (const record of records) all.add(record);
    expect([all.size, records.map((_, i) => all.at(i))]).toEqual([500, records]);
    expect(readdirSync(folder)).toEqual([]);
  }, 10_000);
});

test("a temporary folder that cannot be written is named, and only once memory is full", async () => {
  vi.stubEnv("TMPDIR", join(scratch(), "missing"));
  await withChunkStore(async (chunkStore) => {
    chunkStore(new Int32Array(2));
    expect(() => chunkStore(new Int32Array(2))).toThrow(/missing: .*\n.*TMPDIR/);
  }, 8);
});

test.each([
  ["reader", tinyReader(), CLOZE],
  ["ranker", tinyRanker(), ANAPHORA],
])("a %s's batches are the same from the file", async (_, config, examples) => {
  async function* many() {
    for (let i = 0; i < 60_000; i++) yield examples[i % examples.length];
  }
  const batchFrom = async (chunkStore) => {
    const set = await taskOf(config).pack(many(), config, { skips: {}, chunkStore });
    return set.batch(Int32Array.of(0, 1, 30_001, set.size - 1));
  };
  let chunks = 0;
  const spilled = await withChunkStore(
    (chunkStore) => batchFrom((chunk) => ++chunks && chunkStore(chunk)),
    0,
  );
  expect(chunks).toBeGreaterThan(0);
  expect(spilled).toEqual(await batchFrom(undefined));
});
