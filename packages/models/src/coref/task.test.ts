import { seeded } from "@referent/common";
import {
  freshWeights,
  gradientsOf,
  parameterStore,
  range,
  read,
  referenceBackend,
  withTape,
} from "@referent/engine";
import { finish, readDocument } from "@referent/text";
import { expect, test } from "vitest";
import { tinyEncoder, tinySettings } from "../encoder/tiny.fixture.ts";
import { prepare } from "../examples.fixture.ts";
import { parseConfig } from "../registry.ts";
import { streamOf } from "../sentence/toy.fixture.ts";
import { DOCUMENTS, documentOf, TINY_COREF } from "./documents.fixture.ts";
import { sectionsOf } from "./link.ts";
import { corefTask } from "./task.ts";
import { passagesOf } from "./windows.ts";

test("windows hold every token once and stay within their limit, even in one endless sentence", () => {
  const document = readDocument(`${"Ida sat down. ".repeat(90)}${"and so on ".repeat(200)}`);
  const windows = passagesOf(document, 400, 150).flatMap((passage) => passage.windows);
  expect(windows.map(({ start }) => start)).toEqual([0, ...windows.slice(0, -1).map(({ end }) => end)]);
  expect(windows.at(-1).end).toBe(document.tokens.length);
  expect(Math.max(...windows.map(({ start, end }) => end - start))).toBeLessThanOrEqual(150);
  expect(passagesOf(readDocument(""), 400, 150)).toEqual([]);
});

test("what a corpus is silent about costs nothing", async () => {
  const lossOf = async (fields) => {
    const example = documentOf("a", "[Ida]1 lit the lamp. [She]1 held it.", fields);
    const { backend, network, set } = await prepare(parseConfig(TINY_COREF), [example]);
    return withTape(
      backend,
      "train",
      (tape) => read(network.loss(tape, set.batch(range(0, 1)), seeded(1)))[0],
    );
  };
  const [all, people, chains] = await Promise.all(
    [{}, { markedTypes: ["person"] }, { markedTypes: ["person"], singletons: false }].map(lossOf),
  );
  expect(people).toBeLessThan(all);
  expect(chains).toBeLessThan(people);
});

test("a frozen encoder needs weights to start from", async () => {
  await expect(prepare(parseConfig({ task: "coref" }), DOCUMENTS)).rejects.toThrow(/--init parser/);
});

test("sections cover a book, grow shorter at its end, and each reads a little before its start", () => {
  const document = readDocument("Ann lit the lamp, and then she sat down again. ".repeat(5000));
  const sections = sectionsOf(document, parseConfig({ task: "coref" }));
  const lengths = sections.map(({ start, end }) => end - start);
  expect(sections.map(({ start }) => start)).toEqual([0, ...sections.slice(0, -1).map(({ end }) => end)]);
  expect(sections.at(-1).end).toBe(document.tokens.length);
  expect(lengths.at(-1)).toBeLessThan(lengths[0] / 2);
  for (const { from, start } of sections.slice(1))
    expect(start - from).toSatisfy((lead) => lead > 256 && lead <= 512);
});

test("the same network learns through a transformer's adapters, and reads with it", async () => {
  const config = parseConfig({ ...TINY_COREF, encoder: tinySettings({ frozenLayers: 1 }) });
  const [backend, encoder] = [referenceBackend(), tinyEncoder()];
  const set = await corefTask.pack(streamOf(DOCUMENTS), config, { skips: {}, encoder });
  const network = corefTask.build(
    parameterStore(backend, freshWeights(1)),
    config,
    set.vocabularies,
    undefined,
    encoder,
  );
  const moved = withTape(backend, "train", (tape) =>
    gradientsOf(network.loss(tape, set.batch(range(0, set.size)), seeded(1)))
      .filter(({ tensor }) => backend.read(tensor).some((value) => value !== 0))
      .map(({ parameter }) => parameter.name),
  );
  expect(moved).toContainEqual(expect.stringMatching(/^encoder/));
  expect(Object.keys(set.vocabularies)).toEqual(["lexicon"]);
  const document = readDocument(DOCUMENTS[0].text);
  const [section] = sectionsOf(document, config);
  expect(finish(network.link(backend, document, section)).heads.length).toBeGreaterThan(1);
});
