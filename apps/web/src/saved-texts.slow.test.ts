// What the page of release 0.1.0 kept in a browser: a model-written text, its analysis and two corrections.
// Never make it again: it stands for what users have stored.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, labelsOf, servedPage, textsOf } from "./page.fixture.ts";

const SAVED = JSON.parse(readFileSync(new URL("fixtures/saved-texts-v1.json", import.meta.url), "utf8"));

const { site, visit } = servedPage();

test("a saved text opens with its corrections", async () => {
  const origins = [{ ...SAVED, origin: new URL(site.serving.url).origin }];
  const page = await visit({ storageState: { cookies: [], origins } });
  expect(await page.textContent("#name")).toContain("mill.md");
  expect(await page.textContent("#passage")).toContain("Ida Blom came in with Tom.");
  expect(await labelsOf(page)).toEqual(["Miss Blom", "The porter"]);

  await button(page, /^Miss Blom/)
    .first()
    .click();
  expect(await textsOf(page, ".mention")).toEqual(expect.arrayContaining(["Ida Blom", "She"]));
  await button(page, /^Undo correction/).click();
  await expect.poll(() => labelsOf(page)).toEqual(["Ida Blom", "The porter"]);
});
