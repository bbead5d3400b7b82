import { expect, test } from "vitest";
import { joinLinks, linkJoiner, linksIn } from "./join-links.ts";
import { chanceOfMention, linksFrom, packLinks, reachOfLinks, rowAt } from "./linked.ts";

/** A noun at `head`, which is a place with the chance `head` / 64, and has a link to each of `earlier`. */
const nounAt = (head, ...earlier) => ({
  start: head - 1,
  end: head + 1,
  head,
  kind: "noun",
  classes: [0, head / 64, 0, 0, 0, 0, 0, 0, 0, 0],
  agreements: [0, 0, 1, 0],
  links: earlier.map((antecedent) => ({ antecedent, probability: 0.25 })),
});
const NOUNS = [nounAt(2), nounAt(8, 2), nounAt(16, 8), nounAt(32, 16, 8)];
const linked = packLinks(NOUNS);
const headsFrom = (some, head) => linksFrom(some, head).map(({ antecedent }) => antecedent.head);

test("a candidate is found by its head, with its chances and its links", () => {
  expect(chanceOfMention(linked, rowAt(linked, 16))).toBe(0.25);
  expect(linksFrom(linked, 8)).toEqual([
    { antecedent: { start: 1, end: 3, head: 2, kind: "noun" }, probability: 0.25 },
  ]);
  expect([rowAt(linked, 9), linksFrom(linked, 9)]).toEqual([-1, []]);
});

test("parts that are cut out and moved back make the whole again", () => {
  const runs = [
    { start: 0, end: 10 },
    { start: 10, end: 12 },
    { start: 12, end: 40 },
  ];
  expect(joinLinks(runs.map((run) => ({ linked: linksIn(linked, run), shift: run.start })))).toEqual(linked);
});

test.each([
  ["too little room", [0.9, 0.95, 1]],
  ["too much room", [0.01, 0.5, 1]],
])("parts that come one by one make the whole, though the first suggests %s", (_, shares) => {
  const [{ add, joined }, edges] = [linkJoiner(), [0, 3, 20, 40]];
  for (const [i, share] of shares.entries())
    add({ linked: linksIn(linked, { start: edges[i], end: edges[i + 1] }), shift: edges[i] }, share);
  expect(Object.entries(joined())).toEqual(Object.entries(linked));
});

test("an excerpt loses the links that lead out of it, and can be told how far back they reach", () => {
  const run = { start: 12, end: 40 };
  expect(headsFrom(linksIn(linked, run), 20)).toEqual([4]);
  expect(reachOfLinks(linked, run)).toBe(8);
  expect(reachOfLinks(linked, { start: 1, end: 5 })).toBe(1);
});
