import { expect, test } from "vitest";
import { CLOZE, cloze, prepare, tinyReader } from "../examples.fixture.ts";

test("changing the answer changes no feature, vocabulary or prediction", async () => {
  const [one, other] = ["Ann", "hello"].map((answer) => ({ ...CLOZE[0], answer }));
  const [a, b] = [await prepare(tinyReader(), [one]), await prepare(tinyReader(), [other])];
  expect(a.set.batch(Int32Array.of(0)).inputs).toEqual(b.set.batch(Int32Array.of(0)).inputs);
  expect(a.set.vocabularies).toEqual(b.set.vocabularies);
  const visible = ({ prediction, alternatives, attention }) => ({ prediction, alternatives, attention });
  const predictions = a.network.predict(a.backend, [one, other, { ...one, answer: "zebra" }]).map(visible);
  expect(predictions).toEqual([predictions[0], predictions[0], predictions[0]]);
});

test("training skips what it cannot learn from, by reason, and keeps its words out of the vocabulary", async () => {
  const bad = [
    cloze("a kite and", "zebra"),
    cloze("the kite and", "the"),
    cloze("kite or ___ ball", "kite", { candidates: ["ball"] }),
  ];
  const { set, skips } = await prepare(tinyReader(), [CLOZE[1], ...bad]);
  expect(set.size).toBe(1);
  expect(Object.keys(skips)).toEqual([
    "the answer is not in the passage",
    "the answer is a stop word or punctuation",
    "the answer is not a candidate",
  ]);
  expect(set.vocabularies.words.filter((word) => /kite|zebra|cy/.test(word))).toEqual([]);
});

test("two unknown words are two answers, and case does not matter", async () => {
  const { backend, network } = await prepare(tinyReader(), CLOZE);
  const asked = (answer) => cloze("Quux zork ___", answer, { candidates: ["quux", "absent"] });
  const [right, wrong] = network.predict(backend, [asked("QUUX"), asked("zork")]);
  expect([right.correct, wrong.correct]).toEqual([true, false]);
  expect(right.alternatives).toEqual([
    { text: "Quux", score: 1 },
    { text: "absent", score: 0 },
  ]);
});

test("an example that cannot be answered counts as wrong", async () => {
  const { backend, network, task } = await prepare(tinyReader(), CLOZE);
  const examples = [
    cloze("kite ___", "ball", { candidates: ["ball"] }),
    cloze("___", "ball"),
    cloze("kite", "kite"),
  ];
  const predictions = network.predict(backend, examples);
  expect(predictions.map(({ prediction }) => prediction)).toEqual([null, null, "kite"]);
  expect(task.score(predictions)).toMatchObject({
    examples: 3,
    accuracy: 1 / 3,
    byAnswerKind: { absent: { examples: 2 } },
  });
});

test("attention indexes the whole passage when only its end is read", async () => {
  const { backend, network } = await prepare(tinyReader({ maxTokens: 2 }), [cloze("goat goat", "goat")]);
  const [{ attention, prediction }] = network.predict(backend, [cloze("lamp boat kite ___", "kite")]);
  expect([prediction, attention]).toEqual(["kite", [[2, 1]]]);
});

test("batches are contiguous in length, cover every example once, and are shuffled by the seed", async () => {
  const examples = Array.from({ length: 40 }, (_, n) =>
    cloze(`${"goat ".repeat(((n * 7) % 40) + 1)}and`, "goat"),
  );
  const { set, epoch } = await prepare(tinyReader({ batchSize: 4 }), examples);
  const lengths = (batch) => Array.from(batch, (index) => set.tokens(Int32Array.of(index)));
  for (const batch of epoch()) expect(lengths(batch)).toEqual([0, 1, 2, 3].map((k) => lengths(batch)[0] - k));
  expect(new Set(epoch().flatMap((batch) => [...batch])).size).toBe(40);
  expect(epoch(1)).toEqual(epoch(1));
  expect(epoch(1)).not.toEqual(epoch(2));
});

test("given vectors fill the leading columns, and may not be wider than dim", async () => {
  const given = (width) => ({
    readVectors: async () => ({ width, vectors: new Map([["lamp", new Float32Array(width).fill(7)]]) }),
  });
  const { backend, set, store } = await prepare(tinyReader(), CLOZE, undefined, given(2));
  const start = 3 * set.vocabularies.words.indexOf("lamp");
  const [first, second, third] = backend.read(store.all[0].tensor).subarray(start);
  expect([first, second, Math.abs(third) <= 0.1]).toEqual([7, 7, true]);
  await expect(prepare(tinyReader(), CLOZE, undefined, given(4))).rejects.toThrow("--set dim=4");
});

test("with `absence`, an answer that the passage lacks is learnt as the blank itself", async () => {
  const example = cloze("a kite , ___ and", "zebra");
  const { backend, network, set, task } = await prepare(tinyReader({ absence: true }), [example]);
  const { inputs, answers } = set.batch(Int32Array.of(0));
  expect([inputs[0].choices, answers[0]]).toEqual([[0, 1, 3, 4], inputs[0].words[3]]);
  const predictions = network.predict(backend, [example]);
  const [{ alternatives, inText }] = predictions;
  expect(alternatives.map(({ text }) => text).sort()).toEqual(["a", "and", "kite"]);
  expect(alternatives.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(inText, 3);
  expect(task.score(predictions).reliability.inText).toEqual([
    { from: 0.6, examples: 1, predicted: inText, observed: 0 },
  ]);
});
