// The pretrained models on generated stories. Whatever they answer, the views agree and corrections are obeyed.
import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, entities, characters as profiles, read, rewrite, script, speakers } from "./index.ts";

/** Model-written, as are the templates. */
const NAMES = ["Ann", "Ann Lee", "Mrs. Lee", "Tom", "Tom Vane", "Mr. Vane", "Dr. Okafor", "Ilka"];
const SUBJECTS = [...NAMES, "he", "she", "I", "the porter", "her aunt"];
const TEMPLATES = [
  '"I saw him with my cousin," A said.',
  '"Do you know her, B?" asked A.',
  '"I think you are right."',
  '"Sit down, my dear," A said. "I will call B."',
  'A turned to B and said, "Give me your hand."',
  '"She told me so." A shook her head.',
  "A met B at the mill. He was tired, and she gave him bread.",
  "A read the letter twice.",
];

const paragraph = fc
  .tuple(fc.constantFrom(...TEMPLATES), fc.constantFrom(...SUBJECTS), fc.constantFrom(...NAMES))
  .map(([template, a, b]) => template.replace(/\bA\b/, a).replace(/\bB\b/, b))
  .map((text) => text.replace(/(^|\." )\p{Ll}/gu, (first) => first.toUpperCase()));
const stories = fc.array(paragraph, { minLength: 2, maxLength: 12 }).map((all) => all.join("\n\n"));

const ownersOf = (result) =>
  new Map(
    result.entities.flatMap(({ id, mentions }) => mentions.map(({ start, end }) => [`${start}-${end}`, id])),
  );

function expectOneCast(text, result) {
  const { characters, quotes } = result;
  const owners = ownersOf(result);
  const ofCharacters = characters.flatMap((character) => character.entities);
  expect(new Set(ofCharacters).size).toBe(characters.length);
  expect(new Set(characters.map(({ name }) => name)).size).toBe(characters.length);
  for (const { name, gender, entities: ids } of characters)
    expect(ids.map((id) => [result.entities[id].name, result.entities[id].gender ?? null])).toEqual([
      [name, gender],
    ]);

  for (const quote of quotes.filter(({ speech }) => speech)) {
    const own = [...quote.text.matchAll(/\b(I|me|my)\b/g)].map(({ index, 0: word }) => [
      quote.start + index,
      word,
    ]);
    const tag = quote.text.endsWith(',"') && /^ (s?he|I) said/.exec(text.slice(quote.end));
    for (const [start, word] of tag ? [...own, [quote.end + 1, tag[1]]] : own) {
      const owner = owners.get(`${start}-${start + word.length}`);
      if (quote.character === null) expect(ofCharacters).not.toContain(owner);
      else expect(owner).toBe(characters[quote.character].entities[0]);
    }
    expect(quote.speaker).toBe(characters[quote.character]?.name ?? null);
    expect(quote.addressees).not.toContain(quote.character);
  }
}

test("a character has one entity, name and gender, and is each I and tag of their quotes", async () => {
  await fc.assert(
    fc.asyncProperty(stories, async (text) => expectOneCast(text, await analyse(text, { anaphors: false }))),
    trials(40),
  );
});

test("every call gives the same cast", async () => {
  await fc.assert(
    fc.asyncProperty(stories, async (text) => {
      const options = { cast: [{ name: "The Chief", aliases: ["Tom", "the porter"] }] };
      const all = await analyse(text, { ...options, anaphors: false, script: true, edits: true });
      const characters = all.characters.map(({ entities: _, ...character }) => character);
      expect(await speakers(text, options)).toEqual({ quotes: all.quotes, characters });
      const scripted = await script(text, options);
      expect(scripted.chapters).toEqual(all.script);
      expect(scripted.characters).toMatchObject(characters);
      expect((await profiles(text, options)).characters.slice(0, characters.length)).toMatchObject(
        characters,
      );
      expect((await entities(text, options)).entities).toEqual(all.entities);
      expect((await rewrite(text, options)).edits).toEqual(all.edits);
    }),
    trials(6),
  );
});

const picks = fc.array(fc.tuple(fc.nat(), fc.option(fc.nat(), { freq: 6 })), { maxLength: 4 });

test("every correction is obeyed, as it is by a fresh analysis", async () => {
  await fc.assert(
    fc.asyncProperty(
      stories,
      fc.shuffledSubarray(NAMES, { minLength: 4 }),
      picks,
      picks,
      async (text, names, lines, words) => {
        const { answers, correct } = await read(text, { anaphors: false });
        // The first two names are joined, and the rest are split.
        const cast = [{ name: names[0], aliases: [names[1]] }, ...names.slice(2).map((name) => ({ name }))];
        const nameAt = (i) => (i === null ? null : cast[i % cast.length].name);
        const paragraphAt = (start) => text.slice(0, start).split("\n\n").length;
        const pronouns = answers.entities
          .flatMap(({ mentions }) => mentions)
          .filter(({ form }) => form === "pronoun");
        const wanted = [
          ...lines.map(([at, who]) => ({
            start: answers.quotes[at % answers.quotes.length]?.start,
            speaker: nameAt(who),
          })),
          ...words.map(([at, who]) => ({
            start: pronouns[at % pronouns.length]?.start,
            character: nameAt(who),
          })),
        ];
        // Two in one paragraph may contradict each other.
        const fixed = [
          ...new Map(
            wanted.flatMap((one) => (one.start === undefined ? [] : [[paragraphAt(one.start), one]])),
          ).values(),
        ];
        const result = await correct({ cast, fixed });
        expect(result).toEqual(await analyse(text, { anaphors: false, cast, fixed }));
        expectOneCast(text, result);

        const holderOf = (start, test) =>
          result.entities.find(({ mentions }) => mentions.some((one) => one.start === start && test(one)));
        for (const { start, speaker, character } of fixed) {
          const holder = holderOf(start, ({ form }) => form === "pronoun");
          if (speaker !== undefined)
            expect(result.quotes.find((quote) => quote.start === start).speaker).toBe(speaker);
          else if (character !== null) expect(holder.name).toBe(character);
          else expect(result.characters.flatMap((one) => one.entities)).not.toContain(holder?.id);
        }
        for (const entity of result.entities) {
          for (const { text: written, form } of entity.mentions) {
            const member = cast.find(({ name, aliases = [] }) => [name, ...aliases].includes(written));
            if (member && form === "name") expect(entity.name).toBe(member.name);
          }
        }
      },
    ),
    trials(40),
  );
});
