// The pretrained speaker model, on model-written texts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { script, speakerEdges, speakers } from "./index.ts";
import { readCast, writeCast } from "./node/cast-file.ts";

const voices = async (text, options) =>
  (await speakers(text, options)).quotes.map(({ speech, speaker }) => (speech ? speaker : "no speech"));

const REPORTED = readFileSync(new URL("fixtures/failing-inputs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ command }) => command === "speakers");

/** By kind, for each reported input in turn. */
const EXPECTED = {
  "british-quote-ending-in-s-never-closes": [["Nora", "Tom"]],
  "british-quote-closes-at-an-apostrophe": [["Tom"]],
  "inch-mark-read-as-quote-mark": [["Nora"]],
  "straight-quote-inside-markup": [["Nora", "Nora"]],
  "code-fence-read-as-quote": [[]],
  "straight-quote-with-spaces-inside": [["Nora"]],
  "wrong-way-curly-mark-after-dash": [["Tom", "Nora"]],
  "german-style-marks": [["Nora", "Tom"]],
  "dash-dialogue-not-found": [["Nora", "Tom"]],
  "nickname-or-scare-quote-as-speech": [['Robert "Bobby" Hale', "no speech"]],
  "missing-close-merges-two-speakers": [["Tom", "Nora"]],
  "speech-tag-without-a-name-credits-another": [["the porter"], ["Alice", "the Red Queen"], ["the minister"]],
  "nearest-name-beats-the-speech-tag": [["Nora"]],
  "place-as-speaker": [["Nora"]],
  "name-cut-at-particle": [["Pieter van der Berg"]],
  "all-caps-name-cut": [["NORA HALE"]],
  "job-title-joined-to-name": [["Nora Hale"]],
  "unlisted-title-as-speaker": [["Det. Moss"]],
  "soft-hyphen-in-word": [["Elizabeth"]],
  "turns-not-followed": [["Ann", "Tom", "Ann"]],
};

test.each([...new Set(REPORTED.map(({ kind }) => kind))])(
  "the reported inputs of the kind %s",
  async (kind) => {
    const inputs = REPORTED.filter((line) => line.kind === kind);
    expect(await Promise.all(inputs.map(({ input }) => voices(input)))).toEqual(EXPECTED[kind]);
  },
);

test.each([
  [
    'Ida met Carl on the quay.\n\n"It is early," she said.\n\n"The tide will not wait," he said.',
    ["Ida", "Carl"],
  ],
  ['Carl looked up as I came in.\n\n"Any news?" he asked.\n\n"None," I said.', ["Carl", "Narrator"]],
  [
    '"Have you eaten, Ida?" said Carl.\n\n"Hours ago."\n\n"Then come along."\n\n"Where?"',
    ["Carl", "Ida", "Carl", "Ida"],
  ],
  ['Carl rang the bell.\n\n"We are shut," the baker called.', ["the baker"]],
  ['Ida met Carl on the quay.\n\n"Will you come?" said Ida.\n\n"No." Carl turned away.', ["Ida", "Carl"]],
  [
    'Ida met Carl on the quay.\n\n"I only meant that—" Ida began.\n\n"I know what you meant."\n\n"Let me finish."',
    ["Ida", "Carl", "Ida"],
  ],
  [
    'I sat with Mr. Holt.\n\n"It is late," said Mr. Holt.\n\n"Very," I said.\n\n"Bed." My father stood in the doorway.',
    ["Mr. Holt", "Narrator", "my father"],
  ],
  ['"Are we there?" I asked.\n\nDad shook his head. "Not yet."', ["Narrator", "Dad"]],
  [
    'The queen frowned. "Who sent you?"\n\n"Nobody, Majesty," said Carl.\n\n"Then go."',
    ["the queen", "Carl", "the queen"],
  ],
  ['"Stand back," said the weary constable.', ["the weary constable"]],
  ['Fog lay over Dunmere.\n\n"Who goes there?"', [null]],
  [
    '"The dam is safe," said Ida Marsh, an engineer.\n\n"We test it weekly," she added.\n\n"It has never leaked."',
    ["Ida Marsh", "Ida Marsh", "Ida Marsh"],
  ],
])("%j", async (text, expected) => {
  expect(await voices(text)).toEqual(expected);
});

const SCENE =
  '"Are you ready, Mr. Vane?" asked Ida Marsh.\n\n"Nearly," said Carl Vane.\n\n"Then hurry," said Ida.';

test("a result has the cast, scores and addressees", async () => {
  const result = await speakers(SCENE);
  expect(result.characters).toEqual([
    { id: 0, name: "Ida Marsh", aliases: ["Ida"], gender: "female", lines: 2 },
    { id: 1, name: "Carl Vane", aliases: ["Mr. Vane"], gender: "male", lines: 1 },
  ]);
  expect(result.quotes[2]).toMatchObject({ character: 0, addressees: [1], mention: { text: "Ida" } });
  expect(result.quotes[2].score).toBeGreaterThan(0.9);
  expect(speakerEdges(result)).toEqual([
    { source: "Ida Marsh", target: "Carl Vane", weight: 2 },
    { source: "Carl Vane", target: "Ida Marsh", weight: 1 },
  ]);
});

test.each(["cast.yaml", "cast.json"])(
  "a cast that is saved as %s and given back changes nothing",
  async (name) => {
    const [file, result] = [join(scratch(), name), await speakers(SCENE)];
    await writeCast(file, { cast: result.characters });
    expect(await speakers(SCENE, await readCast(file))).toEqual(result);
  },
);

test("an edited cast renames and joins characters", async () => {
  const cast = [{ name: "The Captain", aliases: ["Ida", "the pilot"] }];
  expect(await voices(`${SCENE}\n\n"Now," said the pilot.`, { cast })).toEqual([
    "The Captain",
    "Carl Vane",
    "The Captain",
    "The Captain",
  ]);
});

test("a fixed quote steers the turns around it", async () => {
  const text =
    'Ida and Ruth sat by the stove.\n\n"Is it snowing?"\n\n"A little."\n\n"Will it settle?"\n\n"No."';
  for (const [one, other] of [
    ["Ida", "Ruth"],
    ["Ruth", "Ida"],
  ]) {
    expect(await voices(text, { fixed: [{ line: 5, speaker: other }] })).toEqual([one, other, one, other]);
  }
  const { quotes } = await speakers(text, {
    fixed: [
      { start: 35, speaker: null },
      { line: 9, speaker: "Ida" },
    ],
  });
  expect([quotes[0].speaker, quotes[3].score]).toEqual([null, 1]);
});

test.each([
  [{ fixed: [{ line: 2, speaker: "Ida" }] }, /no spoken quote starts on line 2.*FIXED_QUOTE_INVALID/],
  [{ fixed: [{ start: 999, speaker: "Ida" }] }, /no quote holds offset 999/],
  [
    { cast: [{ name: "Ida" }], fixed: [{ line: 1, speaker: "Idda" }] },
    /"Idda" is neither.*Did you mean "Ida"/s,
  ],
  [{ fixed: [{ speaker: "Ida" }] }, /either start or line/],
  [{ rule: "paper", cast: [] }, /a rule takes no cast/],
  [{ model: "detector" }, /MODEL_WRONG_KIND/],
])("%j is refused", async (options, message) => {
  await expect(speakers(SCENE, options)).rejects.toThrow(message);
});

test.each([
  ["cast:\n  - name: Ida\n    alias: [Miss Marsh]\n", 3, /unknown key.*Did you mean "aliases"/s],
  [
    "cast:\n  - name: Ida\n    aliases: [Dr. Marsh]\n  - name: Carl\n    aliases:\n      - dr marsh\n",
    6,
    /of both "Ida" and "Carl"/,
  ],
])("a cast file's fault has its line: %j", async (content, line, message) => {
  const error = await readCast(join(scratch({ "cast.yaml": content }), "cast.yaml")).catch(
    (thrown) => thrown,
  );
  expect(error.fault).toMatchObject({ code: "CAST_INVALID", line });
  expect(error.message).toMatch(message);
});

const BOOK =
  '\nA note.\n\n# One\n\nIda read "Emma". *"Listen,"* she said, "it is good."\n\n```\nls\n```\n\n# Two\n\n"It was late.\n\n"We left," said Carl.\n';

test("a script has narration and speeches by chapter", async () => {
  const { chapters } = await script(BOOK, { format: "markdown" });
  const show = ({ kind, speaker, prose }) => `${speaker ?? kind}: ${prose}`;
  expect(chapters.map(({ title, parts }) => [title, ...parts.map(show)])).toEqual([
    ["", "narration: A note."],
    [
      "One",
      "heading: One",
      'narration: Ida read "Emma".',
      'Ida: "Listen,"',
      "narration: she said,",
      'Ida: "it is good."',
      "other: ",
    ],
    ["Two", "heading: Two", 'Carl: "It was late.\n"We left,"', "narration: said Carl."],
  ]);
});

test.each([
  BOOK,
  BOOK.replaceAll("\n", "\r\n"),
  "",
  "No quotes.",
  '"A""B"',
  "—Go, said Ida.\n\n* * *\n",
  "```\nls\n```",
  " \n",
])("a script's parts join up to %j", async (text) => {
  const parts = (await script(text, { format: "markdown" })).chapters.flatMap((chapter) => chapter.parts);
  expect(parts.map((part) => part.text).join("")).toBe(text.trim() === "" ? "" : text);
  expect(parts.filter((part) => part.text === "" || part.text !== text.slice(part.start, part.end))).toEqual(
    [],
  );
});

test("a cast file that fixes a mention is of version 2, and one of a later version is refused", async () => {
  const file = join(scratch({ "later.yaml": "formatVersion: 3\ncast: []\n" }), "cast.yaml");
  const fixed = [{ start: 5, character: "Ida" }];
  await writeCast(file, { cast: [{ name: "Ida", gender: "Female" }], fixed });
  expect(readFileSync(file, "utf8")).toContain("formatVersion: 2");
  expect(await readCast(file)).toMatchObject({ cast: [{ gender: "female" }], fixed });
  await expect(readCast(file.replace("cast.yaml", "later.yaml"))).rejects.toThrow(/version/);
});
