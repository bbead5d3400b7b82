// What the page of release 0.1.0 kept in a browser: model-written texts, their analyses and corrections.
// Never make these again: they stand for what users have stored.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SAMPLE } from "./page/sample.ts";
import { button, character, downloaded, labelsOf, servedPage, settled, textsOf } from "./page.fixture.ts";

const { site, visit } = servedPage();

function visitWith(fixture: string, alter = (json: string) => json) {
  const saved = JSON.parse(alter(readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), "utf8")));
  return visit({
    storageState: { cookies: [], origins: [{ ...saved, origin: new URL(site.serving.url).origin }] },
  });
}

test("a saved text opens with its corrections", async () => {
  const page = await visitWith("saved-texts-v1.json");
  expect(await page.textContent("#name")).toContain("mill.md");
  expect(await page.textContent("#passage")).toContain("Ida Blom came in with Tom.");
  expect(await labelsOf(page)).toEqual(["Miss Blom", "The porter"]);

  await character(page, "Miss Blom").click();
  expect(await textsOf(page, ".mention.lit")).toEqual(expect.arrayContaining(["Ida Blom", "She"]));
  await button(page, "Changes").click();
  await button(page, /^Undo: Renamed/).click();
  await settled(page);
  expect(await labelsOf(page)).toEqual(["Ida Blom", "The porter"]);
});

/** As if the reader of that release had made a shorter text of the same file, and so other offsets. */
const readOtherwise = (json: string) =>
  json
    .replaceAll("by the Mill Press.", "by us.")
    .replace(/(?<=\\"(quote|place|start|end)\\":)(41|121|147|196)\b/g, (offset) =>
      String(Number(offset) - 12),
    );

test.each([
  ["as it was", undefined],
  ["otherwise", readOtherwise],
])(
  "a saved EPUB that is now read %s, an unfinished edit and an edited sample open whole",
  async (_, alter) => {
    const page = await visitWith("saved-library-v1.json", alter);
    expect(await page.textContent("#name")).toBe("mill.epub");
    // Its first line was given to Tom on the page, its second to nobody, and Mrs. Okafor was merged into Ida Blom.
    const script = await downloaded(page, "Script");
    expect(script.match(/^\[.*(?=\] “)/gm)).toEqual(["[Tom", "[Nobody", "[Ida Blom", "[Ida Blom", "[Tom"]);
    await button(page, "Go on editing").click();
    await button(page, "Read it").click();
    await page.locator("#passage", { hasText: "the old lamp" }).waitFor();
    await settled(page);
    expect(await downloaded(page, "Script")).toBe(script.replace("the lamp", "the old lamp"));

    await page.getByRole("link", { name: "Your texts" }).click();
    await page.locator("#yours").waitFor();
    expect(await textsOf(page, "main li a")).toEqual(["mill.epub", "The council voted to close the…"]);
    await page.getByRole("link", { name: /^The council/ }).click();
    await settled(page, "The council");
    expect([await page.textContent("#passage"), (await labelsOf(page))[0]]).toEqual([
      SAMPLE.replace("library", "pool"),
      "Bo",
    ]);
    await page.getByRole("link", { name: "Sample" }).click();
    await settled(page, "Sample");
    expect(await page.textContent("#passage")).toBe(SAMPLE);
  },
);
