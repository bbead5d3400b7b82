import { correctionsSchema } from "@referent/cast";
import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "./compile.ts";
import { fromCastFile } from "./correction.ts";

const [ann, tom] = [{ name: "Ann Lee", aliases: ["Ann"] }, { name: "Tom" }];
const give = (to, more = {}) => ({ kind: "give", to, quotes: [7], mentions: [], ...more });
const compiled = (...steps) => compile(steps.map((step, id) => ({ id: String(id), ...step }))).corrections;

test("a line follows its speaker through a merge and a rename, and goes back when they are taken out", () => {
  const steps = [
    give(tom),
    { kind: "merge", who: tom, into: ann },
    { kind: "rename", who: ann, name: "Annie" },
  ];
  expect(compiled(...steps)).toEqual({
    cast: [{ name: "Annie", aliases: ["Ann Lee", "Ann", "Tom"] }],
    fixed: [{ start: 7, speaker: "Annie" }],
  });
  expect(compiled(steps[0], steps[2]).fixed).toEqual([{ start: 7, speaker: "Tom" }]);
  expect(compiled(steps[0])).toEqual({ cast: [], fixed: [{ start: 7, speaker: "Tom" }] });
});

test("a split lists both, and the name goes to the new one", () => {
  expect(compiled(give({ name: "Nan", key: "k" }, { from: ann, names: ["Ann"] })).cast).toEqual([
    { name: "Ann Lee", aliases: [] },
    { name: "Nan", aliases: ["Ann"] },
  ]);
});

test("a cast file's lines become offsets, and a later step overrules it", () => {
  const content = { cast: [ann], fixed: [1, 2, 9].map((line) => ({ line, speaker: "Ann" })) };
  const quotes = [0, 7].map((start) => ({ start, end: start + 5, speech: true }));
  const file = fromCastFile(content, "", '"Go."\r\n"No."', quotes);
  expect(file.lost).toBe(1);
  expect(compiled(file, give(null)).fixed).toEqual([
    { start: 0, speaker: "Ann Lee" },
    { start: 7, speaker: null },
  ]);
});

test("any steps, in any order, make a valid cast file", () => {
  const name = fc.constantFrom("Ann", "ann", "Tom", "the Miller", "miller", "Ida");
  const key = fc.option(fc.constantFrom("a", "b"), { nil: undefined });
  const who = fc.record({ name, aliases: fc.array(name, { maxLength: 2 }), key });
  const step = fc.oneof(
    fc
      .record({ to: who, from: who, names: fc.array(name, { maxLength: 2 }) })
      .map((some) => give(some.to, some)),
    fc.record({ kind: fc.constant("rename"), who, name }),
    fc.record({ kind: fc.constant("merge"), who, into: who }),
    who.map(({ name, aliases }) => ({ kind: "file", content: { cast: [{ name, aliases }] } })),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      expect(correctionsSchema.safeParse(compiled(...steps)).error).toBeUndefined();
    }),
    trials(200),
  );
});
