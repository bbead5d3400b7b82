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
  character,
  downloaded,
  edit,
  expectAccessible,
  giveName,
  labelsOf,
  mention,
  openFile,
  PHONE,
  paste,
  servedPage,
  settled,
  speaker,
  tabTo,
  textsOf,
} from "./page.fixture.ts";

const { site, newPage, visit, reading } = servedPage();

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
  await character(page, "Marta").click();
  const mentions = marta.entities.flatMap((id) => entities[id].mentions.map(({ text }) => text));
  expect(mentions).toContain("She");
  expect(await textsOf(page, ".mention.lit")).toEqual(mentions);
  expect((await textsOf(page, ".quote.chosen")).join("")).toBe(
    quotes.flatMap(({ speaker, text }) => (speaker === "Marta" ? text : [])).join(""),
  );
  expect(await page.getAttribute("#details .plot path", "d")).toMatch(/^M/);
  await expectAccessible(page);

  expect(anaphors.length).toBeGreaterThan(1);
  expect(await textsOf(page, "#passage .anaphor")).toEqual(anaphors.map(({ text }) => text));
  for (const [i, { antecedents }] of anaphors.entries()) {
    await page.locator("#passage .anaphor").nth(i).click();
    expect(await textsOf(page, "#details .wording")).toEqual(antecedents.map(({ text }) => text));
    await expectShares(page, antecedents);
    await page.locator("#details .row").last().click();
    expect((await textsOf(page, ".antecedent")).join("")).toBe(antecedents.at(-1).text);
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

/** No woman is in it, so nobody can have said its first line. */
const TALK = `"Well?" she said.

The rain went on. Mr. Lee came in with Mr. Vane and Mr. Okafor.

"Is it late?" asked Mr. Lee.

"Very," said Mr. Vane.

"=1+1," said Mr. Okafor.`;

test("by keyboard at a phone's width, unsure speakers are settled, characters merged, and every download follows", async () => {
  const page = await reading("talk.txt", TALK, PHONE);
  const guesses = page.locator("#passage .speaker.guess");
  expect([await guesses.count(), (await labelsOf(page))[0]]).toEqual([1, "Unknown?"]);

  await tabTo(page, "#lists .tasks button");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  expect(await isInView(page, '.speaker.guess[aria-pressed="true"]')).toBe(true);
  await tabTo(page, "#details input");
  await page.keyboard.type("The porter");
  await page.keyboard.press("Enter");
  await settled(page);
  expect(await guesses.count()).toBe(0);
  await page.keyboard.press("Escape");
  await page.locator("#details").waitFor({ state: "detached" });

  for (const [from, to, action] of [
    ["Mr. Lee", "Annie", "Rename"],
    ["Mr. Vane", "annie", "Merge"],
  ] as const) {
    await character(page, from).click();
    await page.locator("#details input").fill(to);
    await button(page, action).click();
    await settled(page);
    await button(page, "Close").click();
  }
  const labels = await labelsOf(page);
  expect(labels).toEqual(["The porter", "Annie", "Annie", "Mr. Okafor"]);

  const { quotes } = JSON.parse(await downloaded(page, "as JSON$"));
  expect(quotes.map(({ speaker }) => speaker)).toEqual(labels);
  expect(await downloaded(page, "CSV")).toContain('quote,"""Very,""",Annie');
  expect(await downloaded(page, "Script")).toContain('[Annie] "Very,"\n[narration] said Mr. Vane.');
  await button(page, "Save").click();
  await button(page, /^Copy: Script/).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("[The porter] ");
  await expectAccessible(page);

  await page.reload();
  await settled(page, "talk.txt");
  expect(await labelsOf(page)).toEqual(labels);
  await button(page, "Changes").click();
  await button(page, /^Undo: Merged/).click();
  await settled(page);
  expect((await labelsOf(page)).slice(1, 3)).toEqual(["Annie", "Mr. Vane"]);
});

test("the keyboard skips to the text, moves among the marks, and comes back from a card to the mark that it left", async () => {
  const page = await visit();
  const hash = new URL(page.url()).hash;
  await page.keyboard.press("Tab");
  expect(await textsOf(page, ":focus")).toEqual(["Skip to the text"]);
  await page.keyboard.press("Enter");
  expect([await page.locator("#text:focus").count(), new URL(page.url()).hash]).toEqual([1, hash]);
  await tabTo(page, '#passage [role="button"]');
  await page.keyboard.press("ArrowRight");
  const marks = page.locator('#passage [role="button"]');
  expect(await marks.nth(1).and(page.locator(":focus")).count()).toBe(1);
  await page.keyboard.press("Tab");
  expect(await page.locator("#passage :focus").count()).toBe(0);

  for (const kind of ["anaphor", "blank", "mention", "speaker"]) {
    const mark = page.locator(`#passage .${kind}`).last();
    await mark.press("Enter");
    await page.locator("#details:focus .rows").waitFor();
    await page.keyboard.press("Escape");
    await page.locator("#details").waitFor({ state: "detached" });
    expect(await mark.and(page.locator(":focus")).count(), kind).toBe(1);
  }
});

const FILLER = "The road ran on between low hills, past farms and woods, under a grey sky.\n\n";
const LINK = "The council closed the library.\n\nThis angered parents.\n\n";
const STORY = `# The Gate\n\n"Come in," said Ann.\n\n${FILLER.repeat(78)}${LINK}${FILLER.repeat(200)}# The Road\n\n"Go on," said Tom.\n`;

test("opens a book in each format, reads all of it, and shows an antecedent that lies on another page", async () => {
  const cwd = scratch({ "story.md": STORY });
  for (const to of ["html", "epub", "docx"])
    execFileSync("pandoc", ["--quiet", "story.md", "-o", `story.${to}`], { cwd });
  const page = await reading("first.txt", "Ann left.");
  for (const name of ["story.epub", "story.docx", "story.html", "story.md"]) {
    await openFile(page, name, readFileSync(join(cwd, name)));
    // Files that give the same text are one book.
    const isKnown = button(page, "Open a fresh copy");
    await isKnown
      .or(page.locator("#name", { hasText: name }))
      .first()
      .waitFor();
    if (await isKnown.isVisible()) await isKnown.click();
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
  expect((await textsOf(page, ".antecedent")).join("")).toBe("The council closed the library");
  expect([
    await isInView(page, ".antecedent"),
    await isInView(page, '.anaphor[aria-pressed="true"]'),
  ]).toEqual([true, true]);
});

test("downloads a reader only for a file that needs it", async () => {
  const page = await reading("first.txt", "Ann left.");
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

const MARKUP = `😀 Ann typed <img src="x.png"> & </script><b>שלום</b>. That annoyed Tom. ___ sighed. Ann hugged _____. Ann saw __. Ann met [blank].\n\n________\n\n"<i>No</i>," said Tom.`;

test("keeps markup as text, fills each blank however it is written, and takes no row of underscores for one", async () => {
  const page = await reading("markup.txt", MARKUP);
  expect(await page.locator("#passage .blank").count()).toBe(4);
  for (const blank of await page.locator("#passage .blank").all()) {
    await blank.click();
    await page.locator("#details .wording").first().waitFor();
    expect(await textsOf(page, "#details .wording")).toContain("Tom");
  }
  expect(await page.textContent("#passage")).toBe(MARKUP);
  // The places that an answer rests on are whole words, also after a blank of another length.
  for (const word of await textsOf(page, ".attended"))
    expect(MARKUP).toMatch(new RegExp(`(?<!\\p{L})${word.replace(/\W/g, ".")}(?!\\p{L})`, "u"));
  expect(await page.locator("main :is(img, b, i)").count()).toBe(0);

  await edit(page, "😀 Ann typed", "مرحبا بكم جميعا\n\nThen Ann typed");
  expect([await page.locator("#details").count(), await page.locator(".attended").count()]).toEqual([0, 0]);
  const directions = await page
    .locator("#passage p")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
  expect(directions).toEqual(["rtl", "ltr", "ltr", "ltr"]);
});

test("`analyse --html` writes one page that loads nothing, and can be corrected", async () => {
  const cwd = scratch({ "a <b>.txt": MARKUP });
  expect(referent(["analyse", "a <b>.txt", "--html", "page.html"], { cwd }).status).toBe(0);
  const { page, requests } = await newPage({ offline: true });
  await page.goto(pathToFileURL(join(cwd, "page.html")).href);
  await settled(page, "a <b>.txt");
  expect(await page.textContent("#passage")).toBe(MARKUP);
  await speaker(page, -1).click();
  await giveName(page, "Ann");
  await mention(page, "Tom").first().click();
  await giveName(page, "=Bo");
  await expectAccessible(page);
  await page.reload();
  await settled(page);
  expect(await downloaded(page, "Script")).toContain('[Ann] "<i>No</i>,"');
  expect(await downloaded(page, "CSV")).toContain(",Tom,'=Bo,");
  expect(requests.filter((line) => !line.includes("page.html"))).toEqual([]);
});

test("under `referent serve`, the larger models answer", async () => {
  const { page } = await newPage({}, true);
  await page.goto(`${site.serving.url}#texts`);
  await paste(page, 'The capital of France is ___.\n\n"Is it?" asked Ann.');
  await settled(page, "The capital");
  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  await page.getByLabel("Models").selectOption("base");
  expect((await answered).status()).toBe(200);
  await settled(page);
  expect(await labelsOf(page)).toEqual(["Ann"]);
  await speaker(page, 0).click();
  await giveName(page, "Tom");
  expect(await labelsOf(page)).toEqual(["Tom"]);
  await button(page, "Missing word").click();
  await expect.poll(() => textsOf(page, "#details .wording"), { timeout: 60_000 }).toContain("Paris");
});
