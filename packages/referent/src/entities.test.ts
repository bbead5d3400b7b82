import { expect, test } from "vitest";
import { entities, rewrite } from "./index.ts";

const STORY = "Ida lit the lamp. Then she sat down.";
const TALK = '"I am cold," said Mrs. Bennet. Mr. Bennet shut his book. He lit a fire for her.';

const chainsOf = ({ entities: found }) =>
  found.filter(({ mentions }) => mentions.length > 1).map(({ mentions }) => mentions.map(({ text }) => text));

test("an entity has a name, a type, a gender, and mentions that index the text", async () => {
  const result = await entities(STORY);
  expect(result).toMatchObject({
    entities: [
      {
        id: 0,
        name: "Ida",
        type: "person",
        gender: "female",
        mentions: [
          { start: 0, end: 3 },
          { text: "she", start: 23 },
        ],
      },
      { id: 1, name: "the lamp", type: "object" },
    ],
  });
  expect(result.entities[0].mentions[1].score).toBeGreaterThan(0.8);
  expect(result.warnings).toBeUndefined();
});

test('"I" follows its speaker, and a husband and wife stay apart', async () => {
  expect(chainsOf(await entities(TALK))).toEqual([
    ["I", "Mrs. Bennet", "her"],
    ["Mr. Bennet", "his", "He"],
  ]);
});

test("a name holds a character together beyond the model's memory", async () => {
  const between = Array.from({ length: 320 }, (_, i) => `The box${i} hit the mat${i}.`).join(" ");
  const result = await entities(`Miss Elizabeth Bennet sang. ${between} Then Lizzy sang.`);
  expect(chainsOf(result)).toContainEqual(["Miss Elizabeth Bennet", "Lizzy"]);
});

test("edits lead from the source to the result, and leave markup as it was", async () => {
  const source = "**Ida** lit the lamp.\r\n\r\nThen *she* sat down. Her hands were cold.";
  const { text, edits } = await rewrite(source, { format: "markdown" });
  expect(text).toBe("**Ida** lit the lamp.\r\n\r\nThen *Ida* sat down. Ida's hands were cold.");
  expect(edits.map(({ start, end }) => source.slice(start, end))).toEqual(["she", "Her"]);
  expect(edits.map(({ outputStart, outputEnd }) => text.slice(outputStart, outputEnd))).toEqual([
    "Ida",
    "Ida's",
  ]);
});

test("a pronoun under the threshold is left alone, and a clause is spelt out only on request", async () => {
  expect(await rewrite(STORY, { threshold: 1 })).toEqual({ text: STORY, edits: [] });
  const news = "The council closed the library. This angered parents.";
  expect((await rewrite(news)).text).toBe(news);
  expect((await rewrite(news, { clauses: true })).text).toContain(
    "This [the council closed the library] angered",
  );
});

test("empty text gives empty lists, and other languages a warning", async () => {
  const french = "Marie a allumé la lampe, puis elle s'est assise près de la fenêtre.";
  const [empty, ...foreign] = await entities(["", french, "猫が寝た。"]);
  expect(empty).toEqual({ entities: [] });
  expect(foreign.map(({ warnings }) => warnings)).toEqual(
    foreign.map(() => [expect.stringContaining("English")]),
  );
  expect((await entities("Tom met Ann. Tom gave Ann a book on Monday morning.")).warnings).toBeUndefined();
  expect(await rewrite(" \n")).toEqual({ text: " \n", edits: [] });
});

test("a long text reports progress, and can be stopped in the middle", async () => {
  const controller = new AbortController();
  const onProgress = (done) =>
    done > 0 && controller.abort(new Error(`stopped at ${done < 0.5 ? "the start" : "the end"}`));
  await expect(entities(`${STORY} `.repeat(3000), { signal: controller.signal, onProgress })).rejects.toThrow(
    "the start",
  );
});

test.each([
  ["Marta", "Tom"],
  ["Ida", "Nora"],
  ["Omar", "Felix"],
])("%s and %s stay apart, though each is named only once or twice", async (first, second) => {
  const text = `“We could run it ourselves,” said ${first}.\n\n“And who pays for the heating?” ${second} asked.`;
  expect((await entities(text)).entities.map(({ name }) => name)).toEqual(
    expect.arrayContaining([first, second]),
  );
});
