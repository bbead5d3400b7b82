import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { annotate, fill, parse, ReferentError, resolve, speakers } from "./index.ts";

const SCENE = 'Tom knocked. "Come in," said Mrs. Ann\nLee.';

test("by rule, a speaker is a whole name, or null", async () => {
  expect(await speakers([SCENE, "“Go,” said the man."], { rule: "paper" })).toMatchObject([
    {
      quotes: [
        {
          text: '"Come in,"',
          start: 13,
          end: 23,
          speaker: "Mrs. Ann Lee",
          mention: { text: "Mrs. Ann\nLee", start: 29, end: 41 },
          speech: true,
        },
      ],
    },
    { quotes: [{ text: "“Go,”", start: 0, end: 5, speaker: null, mention: null, speech: true }] },
  ]);
  expect((await speakers(SCENE, { model: "tagger" })).quotes[0].speaker).toBe("Mrs. Ann Lee");
  expect((await speakers('"Go," she said.', { rule: "pronouns" })).quotes[0].speaker).toBe("she");
});

test("a plain sentence gets its tree, tags and names", async () => {
  const [{ penn }] = (await parse("The dog chased a cat.")).sentences;
  expect(penn).toBe("(ROOT (S (NP (DT The) (NN dog)) (VP (VBD chased) (NP (DT a) (NN cat))) (. .)))");
  const [{ tokens }] = (await annotate("Then Mary opened the door.")).sentences;
  expect(tokens.map(({ pos }) => pos).join(" ")).toBe("RB NNP VBD DT NN .");
  expect(tokens.filter(({ person }) => person)).toMatchObject([{ text: "Mary" }]);
});

test("brackets in the text do not unbalance a Penn tree", async () => {
  const [{ penn }] = (await parse("See (or not https://example.org/a(b/c now.")).sentences;
  expect(penn.split("(").length).toBe(penn.split(")").length);
});

test("empty text has nothing in it", async () => {
  expect(await Promise.all([speakers(""), resolve(" \n"), parse(""), annotate("\ufeff"), parse([])])).toEqual(
    [{ quotes: [], characters: [] }, { anaphors: [] }, { sentences: [] }, { sentences: [] }, []],
  );
});

test("a 2,000-word sentence keeps every word", async () => {
  const text = "the dog ran and ".repeat(500).trim();
  const [{ penn }] = (await parse(text)).sentences;
  expect(penn.match(/[a-z]+/g).join(" ")).toBe(text);
  expect((await annotate(text)).sentences[0].tokens).toHaveLength(2000);
});

test.each([undefined, 7, new ArrayBuffer(4), ["text", null]])("%j is not a text", async (text) => {
  await expect(speakers(text)).rejects.toThrow("TEXT_INVALID");
});

test.each([speakers, resolve, parse, annotate])("a timer can abort a long text", async (call) => {
  // Every piece of work seems to use up its turn, however fast the machine is.
  let readings = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 1000 * readings++);
  onTestFinished(() => clock.mockRestore());
  const text = "The council closed the library. This angered many parents. ".repeat(20_000);
  const controller = new AbortController();
  const reports: number[] = [];
  const onProgress = (fraction: number): void => {
    reports.push(fraction);
    if (fraction > 0) setTimeout(() => controller.abort("enough"));
  };
  await expect(call(text, { signal: controller.signal, onProgress })).rejects.toBe("enough");
  expect(reports.at(-1)).toBeGreaterThan(0);
  expect(reports.at(-1)).toBeLessThan(0.9);
});

test("a call that was aborted before does nothing", async () => {
  await expect(fill("Ann saw ___", { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
});

/** Every object in a result that has offsets. */
function spansIn(value: unknown): { text: string; start: number; end: number }[] {
  if (typeof value !== "object" || value === null) return [];
  return [...("start" in value ? [value] : []), ...Object.values(value).flatMap(spansIn)];
}

const piece = fc.oneof(
  fc.constantFrom(..."\"'“”‘’`()—…_.,?!".split(""), "\r\n", "\n\n", "\t", "\u00a0", "\x1b", "\ud83d"),
  fc.constantFrom(
    "Mrs. Ann Lee ",
    " said ",
    "can't ",
    "'tis ",
    "It rained. ",
    "This angered them. ",
    "__proto__",
  ),
  fc.constantFrom("👩‍👩‍👧", "𝒜nn ", "İstanbul ", "e\u0301te\u0301 ", "你好。", "مرحبا ", "Привет "),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const anyText = fc.array(piece, { maxLength: 25, size: "max" }).map((pieces) => pieces.join(""));

test("offsets always index the caller's string, and results are plain data", async () => {
  const seen = new Set<string>();
  const property = fc.asyncProperty(anyText, anyText, async (before, after) => {
    const text = `${before} ___ ${after}`;
    for (const call of [fill, speakers, resolve, parse, annotate]) {
      const result = await call(text).catch((error) => {
        if (call === fill && error instanceof ReferentError) return {};
        throw error;
      });
      expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      const spans = spansIn(result);
      expect(
        spans.filter((span) => span.text === "" || span.text !== text.slice(span.start, span.end)),
      ).toEqual([]);
      if (spans.length > 0) seen.add(Object.keys(result)[0]);
    }
  });
  await fc.assert(property, trials(60));
  expect([...seen].sort()).toEqual(["anaphors", "candidates", "quotes", "sentences"]);
});
