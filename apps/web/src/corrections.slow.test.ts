// Whatever can be corrected, what follows from it, and what the command line makes of it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { strFromU8, unzipSync } from "fflate";
import { read } from "referent";
import { expect, test } from "vitest";
import { MILL } from "./books.fixture.ts";
import {
  button,
  character,
  downloaded,
  downloadedBytes,
  edit,
  expectAccessible,
  giveName,
  labelsOf,
  mention,
  openFile,
  servedPage,
  settled,
  speaker,
  textsOf,
} from "./page.fixture.ts";

const { reading } = servedPage();

const unzipped = (bytes: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));

test("an EPUB is corrected, split and reloaded, and the command line gives the same script from its cast file", async () => {
  const page = await reading("mill.epub", MILL);
  await mention(page, "she").click();
  expect(await page.textContent("#details .verdict")).toMatch(/Ida Blom: \d+% likely/);
  await expectAccessible(page);
  await page.locator("#details .offer", { hasText: "Mrs. Okafor" }).click();
  await settled(page);
  expect(await page.textContent("#details .verdict")).toContain("Mrs. Okafor: 100% likely");

  await character(page, "Ida Blom").click();
  await button(page, "Split in two…").click();
  await page.getByRole("checkbox", { name: "Ida", exact: true }).check();
  await expectAccessible(page);
  await button(page, "Split").click();
  await settled(page);
  expect(await labelsOf(page)).toEqual(["Ida", "Tom", "Mrs. Okafor"]);

  await character(page, "Tom").click();
  await button(page, "Split in two…").click();
  await page.locator("#details summary", { hasText: "The Bridge" }).click();
  await page.getByLabel("All of these").check();
  await giveName(page, "Young Tom");
  await button(page, "Cast sheet").click();
  await page.getByLabel("Voice of Young Tom").fill("en+m3");
  await page.keyboard.press("Enter");
  await settled(page);

  await page.reload();
  await settled(page, "mill.epub");
  const script = await downloaded(page, "Script");
  expect(script).toMatch(/\[Ida\] “Is it late.*\[Tom\] “Very.*\[Young Tom\] “A friend/s);
  const cwd = scratch({ "cast.yaml": await downloaded(page, "Cast file") });
  writeFileSync(join(cwd, "mill.epub"), MILL);
  const args = ["script", "mill.epub", "--cast", "cast.yaml", "--out", "out", "--as", "txt"];
  expect(referent(args, { cwd }).status).toBe(0);
  const written = readdirSync(join(cwd, "out")).map((name) => [
    name,
    readFileSync(join(cwd, "out", name), "utf8"),
  ]);
  expect(unzipped(await downloadedBytes(page, "Chapters as text"))).toEqual(Object.fromEntries(written));
  expect(written.flatMap(([name, content]) => (name.endsWith(".txt") ? content : [])).join("\n")).toBe(
    script,
  );
  expect(unzipped(await downloadedBytes(page, "SSML"))["02-the-bridge.ssml"]).toContain(
    '<voice name="en+m3">',
  );
  const study = unzipped(await downloadedBytes(page, "Characters and networks"));
  expect([study["appears.gexf"], study["words.csv"]]).toEqual([
    expect.stringContaining('label="Young Tom"'),
    expect.stringContaining("Ida Blom,actions,come"),
  ]);

  // Opened again, it is the same book. A fresh copy gets the same answers from the cast file.
  await openFile(page, "mill.epub", MILL);
  await button(page, "Open a fresh copy").waitFor();
  expect(await character(page, "Young Tom").count()).toBe(1);
  await button(page, "Open a fresh copy").click();
  await character(page, "Young Tom").waitFor({ state: "detached" });
  await settled(page);
  await button(page, "Save").click();
  await openFile(page, "bad.yaml", "cast:\n  - nmae: Tom\n", "#cast-file");
  expect(await page.getByRole("alert").textContent()).toMatch(
    /^bad\.yaml could not be loaded\. Line 2: unknown key/,
  );
  await openFile(page, "cast.yaml", readFileSync(join(cwd, "cast.yaml")), "#cast-file");
  await character(page, "Young Tom").waitFor();
  expect(await downloaded(page, "Script")).toBe(script);

  await edit(page, "lit the lamp", "lit the old lamp");
  expect(script).not.toMatch(/edition|licence/);
  expect(await downloaded(page, "Script")).toBe(script.replace("the lamp", "the old lamp"));
});

const SCENE = `Ann Lee sat with Mrs. Okafor and Tom. Old Mr. Vane slept by the fire. Ann Lee poured the tea.

"Are you cold, Tom?" asked Ann.

"No."

"I am," she said.

"Then come closer."

Ann Lee read "The Tempest" aloud.`;

test("a correction moves its neighbours as in the library, the page says which, and any one can be undone", async () => {
  const page = await reading("scene.txt", SCENE);
  expect(await character(page, "Mr. Vane").or(character(page, "Old Mr. Vane")).count()).toBe(1);
  expect(await page.textContent("#key")).toContain("Choose any mark");
  const { answers, correct } = await read(SCENE, { anaphors: false });
  const to = answers.quotes[2].speaker === "Mrs. Okafor" ? "Ann Lee" : "Mrs. Okafor";
  const { quotes } = await correct({ fixed: [{ start: SCENE.indexOf("she said"), character: to }] });
  const moved = quotes
    .filter((quote, i) => quote.speaker !== answers.quotes[i].speaker)
    .map(({ text }) => text);
  expect(moved).toContain('"I am,"');

  await mention(page, "she").click();
  await giveName(page, to);
  expect(await page.textContent(".outcome")).toMatch(
    new RegExp(`Gave “she” to ${to}. ${moved.length} lines? and \\d+ mentions? moved`),
  );
  expect(await page.locator("#passage .speaker.moved").count()).toBe(moved.length);
  expect(await textsOf(page, "#passage .mention.moved")).toContain("I");
  await button(page, "Show what moved").click();
  expect((await textsOf(page, "#details .move .excerpt")).slice(0, moved.length)).toEqual(moved);
  await expectAccessible(page);

  // An alias is never taken for its bearer unasked.
  await speaker(page, 1).click();
  await giveName(page, "ann");
  expect(await page.textContent("#details .status")).toContain("“ann” is another name of Ann Lee");
  expect(await page.textContent(".outcome")).toContain("Gave “she”");
  await button(page, "Somebody else called ann").click();
  await settled(page);
  expect([(await labelsOf(page))[1], await character(page, "Ann Lee").count()]).toEqual(["ann", 1]);

  // What is not speech can be chosen again, and so can what the page never took for speech.
  await speaker(page, 3).click();
  await button(page, "Not speech").click();
  await settled(page);
  await button(page, "Close").click();
  expect((await labelsOf(page))[3]).toBe("Not speech");
  await speaker(page, 3).click();
  await giveName(page, "Tom");
  await page.locator("#passage .unspoken").click();
  await giveName(page, "Tom");
  expect((await labelsOf(page)).slice(3)).toEqual(["Tom", "Tom"]);

  await button(page, "Changes").click();
  await button(page, "Undo: Gave a line to ann.").dblclick();
  await settled(page);
  expect(await page.locator(".change").count()).toBe(4);
  expect((await labelsOf(page)).join()).toMatch(new RegExp(`^Ann Lee,(?!ann)[^,]+,${to},Tom,Tom$`));
  await button(page, "Redo").click();
  await settled(page);
  expect((await labelsOf(page))[1]).toBe("ann");
});

test("a double click, or a second Enter, settles only the line that was seen", async () => {
  const page = await reading("voices.txt", '"Is it late?"\n\n"It is."\n\n"Come in."\n\n"Not yet."');
  expect(await page.locator("#passage .speaker.guess").count()).toBe(4);
  await button(page, /^Check \d+ unsure/).dblclick();
  await button(page, "Changes").click();
  expect(await page.locator(".change").count()).toBe(0);
  await button(page, "Not speech").dblclick();
  await settled(page);
  expect(await page.locator(".change").count()).toBe(1);
  const offer = button(page, "Not speech");
  await offer.and(page.locator('[aria-disabled="false"]')).waitFor();
  // From inside the page, so that a slow machine cannot part the two.
  await offer.evaluate(async (one: HTMLElement) => {
    one.click();
    await new Promise((done) => setTimeout(done));
    one.click();
  });
  await settled(page);
  expect(await page.locator(".change").count()).toBe(2);
});

const DOUBLES = `Ida lit the lamp. Then she sat down.

"Good evening, Ida," said Tom.

"Good evening, Tom," said Ida.

"The boat is ready," said Tom Lee.`;

test("a merge is suggested with sample lines, the network is drawn, and each edit of the rewritten text can be turned off", async () => {
  const page = await reading("doubles.txt", DOUBLES);
  await button(page, "Save").click();
  const apart =
    "cast: [{ name: Tom }, { name: Tom Lee }]\nfixed: [{ start: 23, character: Ida }, { line: 2, speaker: Tom }]";
  await openFile(page, "apart.yaml", apart, "#cast-file");
  await page.getByText("1 place of it does not fit the text").waitFor();
  await button(page, "See 1 possible merge").click();
  expect((await textsOf(page, ".pair .samples")).sort()).toEqual([
    '"Good evening, Ida,"',
    '"The boat is ready,"',
  ]);
  await expectAccessible(page);
  await button(page, /^Keep apart/).click();
  await settled(page);
  expect(await page.locator(".pair").count()).toBe(0);
  await button(page, "Undo").click();
  await button(page, "Merge Tom Lee into Tom").click();
  await settled(page);
  expect(await page.textContent(".outcome")).toContain("Merged Tom Lee into Tom.");
  expect(await page.locator(".role", { hasText: "also Tom Lee" }).textContent()).toContain("2 lines");

  await button(page, "Network").click();
  expect((await textsOf(page, ".network text")).sort()).toEqual(["Ida", "Tom"]);
  await button(page, /^Ida, \d+ mentions/).press("Enter");
  await expectAccessible(page);
  await giveName(page, "Ida Blom");

  expect(await downloaded(page, "names for pronouns", "Rewritten")).toContain("Then Ida Blom sat down.");
  await button(page, "Rewritten").click();
  await button(page, /^Ida Blom for she/).click();
  await expectAccessible(page);
  await page.reload();
  await settled(page);
  expect(await downloaded(page, "names for pronouns", "Rewritten")).toBe(DOUBLES);
});
