// A text that is long enough to be shared among threads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";

const SCENE = `Nora came by the night train. She had lost her bag, and this worried her. "Shut the gate," said Tom.
He held up a lamp. "Where are the geese?" she asked. The miller had sold them. That was a mistake.\n\n`;
const [SCENES, BOOK] = [400, SCENE.repeat(400)];

test("answers do not depend on the number of threads, and none is lost between two parts", () => {
  const [one, three] = ["1", "3"].map(
    (threads) => referent(["analyse", "--json", "--threads", threads], { input: BOOK }).json,
  );
  expect(three).toEqual(one);
  const [{ text, antecedents }] = one.anaphors;
  const alike = one.anaphors.filter((other) => other.text === text);
  expect(alike).toHaveLength(SCENES);
  expect(new Set(alike.map((other) => other.antecedents[0].text))).toEqual(new Set([antecedents[0].text]));
  const tom = one.entities.find(({ name }) => name === "Tom");
  expect(tom.mentions.filter((mention) => mention.text === "He")).toHaveLength(SCENES);
});

test("a shelf of books is shared among processes, and gives what each gives alone", () => {
  // Spaces make a file as large as a book, at no cost in time.
  const padded = (name) => SCENE.replaceAll("Tom", name) + " ".repeat(100_000);
  const folder = scratch({ "in/a.txt": padded("Tom"), "in/b.txt": padded("Omar"), "in/c.txt": SCENE });
  const [shelf, out] = [join(folder, "in"), join(folder, "out")];
  expect(referent(["analyse", shelf, "--out", out, "--json"]).json).toMatchObject({ analysed: 3 });
  expect(readdirSync(out)).toHaveLength(3);
  const alone = referent(["analyse", join(shelf, "b.txt"), "--json"]).json;
  expect(JSON.parse(readFileSync(join(out, "b.txt.json"), "utf8"))).toMatchObject(alone);
});
