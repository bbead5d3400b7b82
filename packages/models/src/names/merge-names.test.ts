import { expect, test } from "vitest";
import { mergeNames } from "./merge-names.ts";
import { parseName } from "./parse-name.ts";

/** Earlier names are commoner. */
function groups(...names) {
  const uses = names.map((use, i) => ({
    count: 100 - i,
    ...(typeof use === "string" ? { name: use } : use),
  }));
  return mergeNames(uses)
    .map(({ aliases }) => aliases.join(" = "))
    .sort();
}

test.each([
  ["Elizabeth = Lizzy = Miss Elizabeth Bennet = Miss Eliza", "Mr. Bennet", "Mrs. Bennet"],
  ["Miss Darcy = Georgiana Darcy", "Mr. Darcy = Darcy = Fitzwilliam Darcy"],
  ["Lady Lucas", "Sir William = Sir William Lucas"],
  ["Jane Bennet = Jane", "Lydia Bennet", "Miss Bennet", "Mrs. Bennet"],
  ["John Dashwood = Mr. John Dashwood", "Mrs. John Dashwood"],
  ["Dr. Okafor = Ngozi Okafor = Okafor = Doctor Okafor = N. Okafor"],
  ["Ann Lee", "Tom Lee = Thomas Lee"],
  ["Omar Aziz", "Omar Aziz Jr."],
  ["IDA = Ida = poor Ida = Ida's"],
  ["Mr. King", "the King"],
  ["Reed = Oscar Reed = Mr. Reed = Oscar Reed Returns"],
  ["Miss Ware = Miss Edith Ware", "Colonel Ware"],
  ["Gussie = Gustave = Gussie Holt = Gustave Holt", "Gussie Lane"],
])("%s", (...people) => {
  expect(groups(...people.flatMap((person) => person.split(" = ")))).toEqual(people.toSorted());
});

test("a pet form is someone else when the narrator uses both names", () => {
  const formal = { name: "Lady Catherine", narrated: 60 };
  expect(groups(formal, { name: "Kitty", narrated: 40 })).toEqual(["Kitty", "Lady Catherine"]);
  expect(groups({ name: "Lord Henry", narrated: 60 }, { name: "Harry", narrated: 0 })).toEqual([
    "Lord Henry = Harry",
  ]);
});

test("the caller's gender places a name that shows none", () => {
  expect(groups("Mr. Wu", "Ms. Wu", { name: "Lian Wu", gender: "female" })).toEqual([
    "Mr. Wu",
    "Ms. Wu = Lian Wu",
  ]);
  expect(groups("Mr. Wu", "Ms. Wu", "Lian Wu")).toEqual(["Lian Wu", "Mr. Wu", "Ms. Wu"]);
});

test("a person has their commonest name, a count and a gender", () => {
  const uses = [
    { name: "Mrs. Ada Vane", count: 1 },
    { name: "Ada", count: 4 },
  ];
  expect(mergeNames(uses)).toEqual([
    { name: "Ada", aliases: ["Ada", "Mrs. Ada Vane"], count: 5, gender: "female" },
  ]);
  expect(parseName("Capt. J. Hook, Esq.")).toMatchObject({ titles: ["captain"], words: ["j", "hook"] });
});

test("a wife is not the girl whom narration calls by her given name", () => {
  const girl = [{ name: "Diana", narrated: 90 }, "Diana Barry"];
  expect(groups(...girl, { name: "Mrs. Barry", narrated: 10 })).toEqual([
    "Diana = Diana Barry",
    "Mrs. Barry",
  ]);
  expect(groups("Diana Barry", { name: "Mrs. Barry", narrated: 10 })).toEqual(["Diana Barry = Mrs. Barry"]);
});

test("names that share sentences are two people", () => {
  const use = (name, first) => ({
    name,
    narrated: 30,
    sentences: new Set(Array.from({ length: 30 }, (_, i) => first + i)),
  });
  const family = (first) => groups(use("George", 0), use("Mr. Vane", first), "George Vane");
  expect(family(25)).toEqual(["George = George Vane", "Mr. Vane"]);
  expect(family(50)).toEqual(["George = Mr. Vane = George Vane"]);
});

test("a doctor and a mister of one surname are two men where narration keeps both", () => {
  const [doctor, mister] = ["Dr. Vane", "Mr. Vane"].map((name) => ({ name, narrated: 30 }));
  expect(groups(doctor, mister, "Mr. Carl Vane")).toEqual(["Dr. Vane", "Mr. Vane = Mr. Carl Vane"]);
  expect(groups(doctor, "Mr. Vane", "Mr. Carl Vane")).toEqual(["Dr. Vane = Mr. Vane = Mr. Carl Vane"]);
});
