import { setScene } from "@referent/cast";
import { finish } from "@referent/text";
import { expect, test } from "vitest";
import { PLAIN_SCORERS, storyOf } from "../../../cast/src/story.fixture.ts";
import { readDialogue } from "./dialogue.ts";
import { passagesOf } from "./passages.ts";

test("the cores of the passages hold each line once", () => {
  const document = storyOf('"Go," said [Ann].\n\n'.repeat(7));
  const scene = finish(setScene(document, document.links, PLAIN_SCORERS.names));
  const passages = [
    ...passagesOf(finish(readDialogue(scene, { links: true })), { lines: 3, context: 1, candidates: 2 }),
  ];
  expect(passages.map(({ start, core, end }) => [start, core.start, core.end, end])).toEqual([
    [0, 0, 3, 4],
    [2, 3, 6, 7],
    [5, 6, 7, 7],
  ]);
});
