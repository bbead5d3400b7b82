import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PRETRAINED } from "./index.js";

const at = (path) => new URL(path, import.meta.url);
/** Only Node reads it, so no bundler is told of it. */
const DOCUMENTS = "documents.json";
const names = readdirSync(at("models"));

test("the index gives the address of every file of every model, and no other", () => {
  const filesOf = (name) =>
    readdirSync(at(`models/${name}`))
      .filter((file) => file !== DOCUMENTS)
      .map((file) => [file, at(`models/${name}/${file}`).href]);
  expect(JSON.parse(JSON.stringify(PRETRAINED))).toEqual(
    Object.fromEntries(names.map((name) => [name, Object.fromEntries(filesOf(name))])),
  );
});

test("every model lists the documents that it was trained on", () => {
  expect(names.filter((name) => !existsSync(at(`models/${name}/${DOCUMENTS}`)))).toEqual([]);
});

test("every model has a card", () => {
  expect(readdirSync(at("cards")).sort()).toEqual(names.map((name) => `${name}.md`).sort());
});
