// What the page shows, and what can be corrected and taken away.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { referent, scratch } from "@referent/testing";
import { pdfOf, typeset } from "@referent/testing/pdf";
import type { Page } from "playwright-core";
import { analyse, fill } from "referent";
import { expect, test } from "vitest";
import { SAMPLE } from "./page/sample.ts";
import {
  button,
  downloaded,
  expectAccessible,
  labelsOf,
  openFile,
  PHONE,
  paste,
  servedPage,
  settled,
  tabTo,
  textsOf,
} from "./page.fixture.ts";

const { newPage, visit } = servedPage();

/** The kernels differ from Node's in their rounding. */
async function expectShares(page: Page, expected: { score: number }[]): Promise<void> {
  const shares = await page
    .locator("#details .share")
    .evaluateAll((bars) => bars.map((bar) => Number(bar.style.getPropertyValue("--share"))));
  expect(shares).toEqual(expected.map(({ score }) => expect.closeTo(score, 3)));
}

const isInView = (page: Page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { left, top, height } = element.getClientRects()[0];
      return element.contains(document.elementFromPoint(left + 2, top + height / 2));
    });

test("gives Node's answers for the sample", async () => {
  const page = await visit();
  expect(await page.textContent("#passage")).toBe(SAMPLE);
  expect(await page.textContent("#name")).toContain("model-written");
  const { quotes, anaphors, characters, entities } = await analyse(SAMPLE);
  expect(await labelsOf(page)).toEqual(
    quotes.map(({ speaker, score }) => (speaker ?? "Unknown") + (Number(score) < 0.7 ? "?" : "")),
  );
  expect((await textsOf(page, "#passage .quote")).join("")).toBe(quotes.map(({ text }) => text).join(""));
  await expectAccessible(page);

  const marta = characters.find(({ name }) => name === "Marta");
  await button(page, /^Marta/).click();
  const mentions = marta.entities.flatMap((id) => entities[id].mentions.map(({ text }) => text));
  expect(mentions).toContain("She");
  expect(await textsOf(page, ".mention")).toEqual(mentions);
  expect((await textsOf(page, ".quote.chosen")).join("")).toBe(
    quotes.flatMap(({ speaker, text }) => (speaker === "Marta" ? text : [])).join(""),
  );
  expect(await page.getAttribute("#details .plot path", "d")).toMatch(/^M/);
  await expectAccessible(page);

  expect(anaphors.length).toBeGreaterThan(1);
  expect(await textsOf(page, ".anaphor")).toEqual(anaphors.map(({ text }) => text));
  for (const [i, { antecedents }] of anaphors.entries()) {
    await page.locator(".anaphor").nth(i).click();
    expect(await textsOf(page, "#details .wording")).toEqual(antecedents.map(({ text }) => text));
    await expectShares(page, antecedents);
    await page.locator("#details .row").nth(1).click();
    expect((await textsOf(page, "#passage mark")).join("")).toBe(antecedents[1].text);
  }

  const { candidates, attention } = await fill(SAMPLE, { limit: 5 });
  await button(page, "Missing word").click();
  await page.locator(".attended").first().waitFor();
  expect(await textsOf(page, "#details .wording")).toEqual(candidates.map(({ word }) => word));
  await expectShares(page, candidates);
  expect(await textsOf(page, ".attended")).toEqual(
    attention.filter(({ weight }) => weight >= 0.002).map(({ text }) => text),
  );
  // Nobody has to hover to read the attention.
  const [most] = attention.toSorted((a, b) => b.weight - a.weight);
  expect(await page.textContent("#evidence")).toContain(`${most.text} (${Math.round(100 * most.weight)}%)`);
  await expectAccessible(page);
});

const TALK = `Ann Lee came in with Tom and Mrs. Okafor. She sat down.

"Is it late?" asked Ann.

"Very," said Tom.

"=1+1," said Mrs. Okafor.

Somebody coughed. The clock struck.

"Well?"

The rain went on.

"Nothing."`;

test("by keyboard at a phone's width, unsure speakers are settled, characters merged, and every download follows", async () => {
  const page = await visit(PHONE);
  await paste(page, TALK);
  await settled(page, "Ann Lee");
  const unsure = await page.locator(".speaker.guess").count();
  expect(unsure).toBeGreaterThan(0);
  expect((await labelsOf(page)).filter((label) => label?.endsWith("?"))).toHaveLength(unsure);

  await tabTo(page, "#lists .wide");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  for (let left = unsure; left > 0; left--) {
    expect(await isInView(page, '.speaker.guess[aria-pressed="true"]')).toBe(true);
    await tabTo(page, "#details input");
    await page.keyboard.type("The porter");
    await page.keyboard.press("Enter");
    await expect.poll(() => page.locator(".speaker.guess").count()).toBe(left - 1);
  }
  await page.keyboard.press("Escape");
  await page.locator("#details").waitFor({ state: "detached" });

  for (const [from, to, action] of [
    [/^Ann/, "Annie", "Rename"],
    [/^Tom/, "annie", "Merge"],
  ] as const) {
    await button(page, from).click();
    await page.locator("#details input").fill(to);
    await button(page, action).click();
    await button(page, "Close").click();
  }
  const labels = await labelsOf(page);
  expect(labels.slice(0, 3)).toEqual(["Annie", "Annie", "Mrs. Okafor"]);
  expect(labels.filter((label) => label === "The porter")).toHaveLength(unsure);

  expect(JSON.parse(await downloaded(page, "JSON")).quotes.map(({ speaker }) => speaker)).toEqual(labels);
  expect(await downloaded(page, "CSV")).toContain('quote,"""Very,""",Annie');
  expect(await downloaded(page, "Script")).toContain('Annie: "Very,"\n\nNarration: said Tom.');
  await button(page, /^Copy: Script/).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("The porter: ");
  await expectAccessible(page);

  await page.reload();
  await settled(page, "Ann Lee");
  expect(await labelsOf(page)).toEqual(labels);
  await button(page, /^Undo correction/).click();
  expect((await labelsOf(page)).slice(0, 2)).toEqual(["Annie", "Tom"]);

  await paste(page, "Ida lit the lamp. Then she sat down. “There,” said Ida.");
  await settled(page, "Ida lit");
  await button(page, /^Ida/).click();
  await page.locator("#details input").fill("Ida Blom");
  await page.keyboard.press("Enter");
  await button(page, "Close").click();
  expect(await downloaded(page, "names for pronouns")).toContain("Then Ida Blom sat down.");
});

const FILLER = "The road ran on between low hills, past farms and woods, under a grey sky.\n\n";
const LINK = "The council closed the library.\n\nThis angered parents.\n\n";
const STORY = `# The Gate\n\n"Come in," said Ann.\n\n${FILLER.repeat(78)}${LINK}${FILLER.repeat(200)}# The Road\n\n"Go on," said Tom.\n`;

test("opens a book in each format, reads all of it, and shows an antecedent that lies on another page", async () => {
  const cwd = scratch({ "story.md": STORY });
  for (const to of ["html", "epub", "docx"])
    execFileSync("pandoc", ["--quiet", "story.md", "-o", `story.${to}`], { cwd });
  const page = await visit();
  for (const name of ["story.epub", "story.docx", "story.html", "story.md"]) {
    await openFile(page, name, readFileSync(join(cwd, name)));
    await settled(page, name);
    // The counts are the book's, and not the page's.
    expect(await page.textContent("#summary")).toContain("2 characters, 2 spoken lines");
    await button(page, "Chapters").click();
    expect(await textsOf(page, "#lists .row")).toEqual(["The Gate", "The Road"]);
    await button(page, "The Road").click();
    expect(await labelsOf(page)).toEqual(["Tom"]);
  }
  await expectAccessible(page);

  await page.getByLabel(/^Page \d*\s*of/).fill("2");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.textContent("#passage")).toMatch(/^This angered/);
  await button(page, "The Road").click();
  await button(page, "“This”").click();
  await button(page, /^This angered/).click();
  expect(await textsOf(page, ".antecedent")).toEqual(["The council closed the library"]);
  expect([
    await isInView(page, ".antecedent"),
    await isInView(page, '.anaphor[aria-pressed="true"]'),
  ]).toEqual([true, true]);
});

test("downloads a reader only for a file that needs it", async () => {
  const page = await visit();
  const scripts: string[] = [];
  page.context().on("request", (request) => void scripts.push(request.url()));
  const fetched = (name: string) => scripts.some((url) => url.includes(`/${name}-`));
  await openFile(page, "talk.srt", "1\n00:00:01,000 --> 00:00:02,000\nANN: Come in.\n");
  await settled(page, "talk.srt");
  expect(await page.textContent("#summary")).toContain("1 spoken line");
  expect([fetched("subtitles"), fetched("pdf")]).toEqual([true, false]);
  await openFile(
    page,
    "story.pdf",
    Buffer.from(pdfOf(typeset(['"Come in," said Ann.', '"Go on," said Tom.']))),
  );
  await settled(page, "story.pdf");
  expect([await labelsOf(page), fetched("pdf")]).toEqual([["Ann", "Tom"], true]);
});

const MARKUP = `😀 Ann typed <img src="x.png"> & </script><b>שלום</b>. That annoyed Tom. ___ sighed. Ann hugged _____.\n\n________\n\n"<i>No</i>," said Tom.`;

test("keeps markup as text, fills each of several blanks, and takes no row of underscores for one", async () => {
  const page = await visit();
  await paste(page, MARKUP);
  await settled(page, "Ann typed");
  expect(await page.locator(".blank").count()).toBe(2);
  for (const blank of await page.locator(".blank").all()) {
    await blank.click();
    await page.locator("#details .wording").first().waitFor();
    expect(await textsOf(page, "#details .wording")).toContain("Tom");
  }
  expect(await page.textContent("#passage")).toBe(MARKUP);
  expect(await page.locator("main :is(img, b, i)").count()).toBe(0);
});

test("`analyse --html` writes one page that loads nothing, and can be corrected", async () => {
  const cwd = scratch({ "a <b>.txt": MARKUP });
  expect(referent(["analyse", "a <b>.txt", "--html", "page.html"], { cwd }).status).toBe(0);
  const { page, requests } = await newPage({ offline: true });
  await page.goto(pathToFileURL(join(cwd, "page.html")).href);
  await settled(page, "a <b>.txt");
  expect(await page.textContent("#passage")).toBe(MARKUP);
  await page.locator(".speaker").last().click();
  await page.locator("#details input").fill("Ann");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  expect(await downloaded(page, "Script")).toContain('Ann: "<i>No</i>,"');
  expect(requests.filter((line) => !line.includes("page.html"))).toEqual([]);
});

test("under `referent serve`, the larger models answer", async () => {
  const page = await visit({}, true);
  await paste(page, 'The capital of France is ___.\n\n"Is it?" asked Ann.');
  await settled(page, "The capital");
  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  await page.getByLabel("Models").selectOption("base");
  expect((await answered).status()).toBe(200);
  await settled(page);
  expect(await labelsOf(page)).toEqual(["Ann"]);
  await button(page, "Missing word").click();
  await expect.poll(() => textsOf(page, "#details .wording"), { timeout: 60_000 }).toContain("Paris");
});
