import { expect, test } from "vitest";
import { likenessOf, stemsOf } from "./likeness.ts";
import { parseName } from "./parse-name.ts";

test.each([
  ["Miss Ann Lee", "ANN LEE", "same"],
  ["N. Okafor", "Ngozi Okafor", "full"],
  ["Gussie Holt", "Gustave Holt", "full"],
  ["Miss Eliza", "Elizabeth Bennet", "pet"],
  ["Huck", "Huckleberry Finn", "short"],
  ["Sir William", "Sir William Lucas", "given"],
  ["Dr. Okafor", "Ngozi Okafor", "surname"],
  ["the Doctor", "Dr. Okafor", "title"],
  ["Mrs. Lovell Mingott", "Mrs. Manson Mingott", "family"],
  ["Harley", "Harry", "none"],
  ["Mr. King", "the King", "none"],
])("%s and %s: %s", (a, b, likeness) => {
  const [one, other] = [a, b].map(parseName);
  expect([likenessOf(one, other), likenessOf(other, one)]).toEqual([likeness, likeness]);
  if (likeness !== "none")
    expect(stemsOf(one).filter((stem) => stemsOf(other).includes(stem))).not.toEqual([]);
});

test("a name has titles and words", () => {
  expect(parseName("Capt. J. Hook, Esq.")).toMatchObject({ titles: ["captain"], words: ["j", "hook"] });
});
