import { launchChromium } from "@referent/testing/chromium";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { fill, resolve, speakers } from "referent";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { SAMPLE } from "./page/sample.ts";
import { type Serving, startServing } from "./serving.fixture.ts";

let browser: Browser;
let serving: Serving;

beforeAll(async () => {
  [browser, serving] = await Promise.all([launchChromium(), startServing(["--port", "0", "--no-open"])]);
});

afterAll(async () => {
  serving?.stop();
  await browser?.close();
});

/** Every test fails if its page throws, or asks for anything but the server's own files. */
async function newPage(options: BrowserContextOptions = {}): Promise<{ page: Page; requests: string[] }> {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  const requests: string[] = [];
  const errors: Error[] = [];
  context.on("request", (request) =>
    requests.push(`${request.method()} ${request.url().replace(/^blob:/, "")}`),
  );
  context.on("weberror", (event) => errors.push(event.error()));
  onTestFinished(async () => {
    await context.close();
    expect(requests.filter((line) => !line.startsWith(`GET ${serving.url}`) || line.includes("?"))).toEqual(
      [],
    );
    expect(errors).toEqual([]);
  });
  return { page: await context.newPage(), requests };
}

const settled = (page: Page): Promise<void> => page.locator('#passage[aria-busy="false"]').waitFor();
const textsOf = (page: Page, selector: string): Promise<string[]> => page.locator(selector).allTextContents();

async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

async function visit(page: Page, text?: string): Promise<void> {
  await page.goto(serving.url);
  if (text !== undefined) {
    await page.getByRole("button", { name: "Use your own text" }).click();
    await paste(page, text);
    await page.keyboard.press("Control+Enter");
  }
  await settled(page);
}

/** The kernels differ from Node's in their rounding. */
async function expectShares(page: Page, expected: number[]): Promise<void> {
  const shares = await page
    .locator("#answer .share")
    .evaluateAll((bars) => bars.map((bar) => Number(bar.style.getPropertyValue("--share"))));
  expect(shares).toEqual(expected.map((share) => expect.closeTo(share, 3)));
}

test("gives Node's answers for the sample", async () => {
  const { page, requests } = await newPage();
  await visit(page);
  expect(await page.textContent("#passage")).toBe(SAMPLE);
  expect(await page.textContent("#source")).toContain("model-written");

  const { quotes } = await speakers(SAMPLE);
  const labels = await page.locator(".speaker").evaluateAll((all) => all.map(({ dataset }) => dataset.label));
  expect(new Set(labels).size).toBeGreaterThan(1);
  expect(labels).toEqual(quotes.map(({ speaker }) => speaker ?? "Unknown"));
  expect((await textsOf(page, "#passage .quote")).join("")).toBe(quotes.map(({ text }) => text).join(""));

  const { anaphors } = await resolve(SAMPLE);
  expect(anaphors.length).toBeGreaterThan(1);
  expect(await textsOf(page, ".anaphor")).toEqual(anaphors.map(({ text }) => text));
  for (const [i, { antecedents: best }] of anaphors.entries()) {
    await page.locator(".anaphor").nth(i).click();
    expect(await textsOf(page, "#answer .wording")).toEqual(best.map(({ text }) => text));
    await expectShares(
      page,
      best.map(({ score }) => score),
    );
    await page.locator("#answer button").nth(1).click();
    expect((await textsOf(page, "#passage mark")).join("")).toBe(best[1].text);
  }

  const { candidates, attention } = await fill(SAMPLE, { limit: 5 });
  await page.getByRole("button", { name: "Blank" }).click();
  await page.locator(".attended").first().waitFor();
  expect(await textsOf(page, "#answer .wording")).toEqual(candidates.map(({ word }) => word));
  await expectShares(
    page,
    candidates.map(({ score }) => score),
  );
  const shaded = attention.filter(({ weight }) => weight >= 0.002);
  expect(await textsOf(page, ".attended")).toEqual(shaded.map(({ text }) => text));
  // The worker's requests are among those that are watched.
  expect(requests.some((line) => line.endsWith(".safetensors"))).toBe(true);
});

test("works by keyboard at a phone's width", async () => {
  const { page } = await newPage({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  await visit(page);
  for (const key of ["Tab", "Tab", "Enter", "Control+Enter"]) await page.keyboard.press(key);
  expect(await page.locator("#draft:invalid").isVisible()).toBe(true);
  await page.keyboard.type("Prices rose. This angered parents. They closed the library. It was a mistake.");
  await page.keyboard.press("Control+Enter");
  await settled(page);
  expect(await textsOf(page, ".anaphor")).toEqual(["This", "It"]);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await textsOf(page, '.anaphor[aria-pressed="true"]:focus')).toEqual(["It"]);
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  expect(await page.getAttribute("#antecedent-1:focus", "aria-pressed")).toBe("true");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("keeps markup as text, and fills each of several blanks", async () => {
  const text = `😀 Ann typed <img src="x.png"> & <b>שלום</b>. That annoyed Tom. ___ sighed. Ann hugged _____.`;
  const { page } = await newPage();
  await visit(page, text);
  for (const blank of await page.getByRole("button", { name: "Blank" }).all()) {
    await blank.click();
    await page.locator("#answer .wording").first().waitFor();
    expect(await textsOf(page, "#answer .wording")).toContain("Tom");
  }
  expect(await page.locator(".blank").count()).toBe(2);
  expect(await page.textContent("#passage")).toBe(text);
  expect(await page.locator("main img, main b").count()).toBe(0);
});

test("reads what is pasted onto the page", async () => {
  const { page } = await newPage();
  await visit(page);
  await paste(page, "Nothing here points back.");
  await page.getByText("0 anaphors, 0 quotes, 0 blanks.").waitFor();
  expect(await page.textContent("#source")).toBe("Your text");
});

test("shows a long text a page at a time", async () => {
  const text = Array.from(
    { length: 4000 },
    (_, i) => `Prices rose by ${i} pence. This angered parents.`,
  ).join("\n\n");
  const { page } = await newPage();
  await visit(page, text);
  const first = (await page.textContent("#passage")) as string;
  await page.getByRole("button", { name: "Next" }).click();
  await settled(page);
  const second = (await page.textContent("#passage")) as string;
  expect(text.startsWith(first + second)).toBe(true);
  expect(second.length).toBeLessThan(text.length / 10);
  expect(await page.locator(".anaphor").count()).toBe(second.split("This").length - 1);
});

test.each(["**/*.safetensors", "**/worker-*.js"])(
  "says when %s does not load, and tries again",
  async (files) => {
    const { page } = await newPage();
    await page.context().route(files, (route) => route.abort());
    await visit(page);
    expect(await page.getByRole("alert").textContent()).toContain("Anaphors could not be resolved");
    await page.context().unroute(files);
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator(".anaphor").first().waitFor();
    expect(await page.getByRole("alert").textContent()).toBe("");
  },
);

test("the page and its worker are held to the policy on a host that sends no headers", async () => {
  const { page } = await newPage();
  await page.context().route("**/*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { "content-type": response.headers()["content-type"] } });
  });
  await visit(page);
  expect(await page.locator(".anaphor").count()).toBeGreaterThan(0);
  // The same server under its other name is another origin.
  const elsewhere = serving.url.replace("127.0.0.1", "localhost");
  const attempt = (url: string): Promise<string> =>
    new Promise((done) => {
      addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
      fetch(url, { mode: "no-cors" }).then(
        () => done("sent"),
        () => {},
      );
    });
  expect(await page.evaluate(attempt, elsewhere)).toBe("connect-src");
  expect(await page.workers()[0].evaluate(attempt, elsewhere)).toBe("connect-src");
});
