import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { launchChromium } from "@referent/testing/chromium";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type Serving, startServing } from "./serving.fixture.ts";

export const PHONE = { viewport: { width: 320, height: 640 }, colorScheme: "dark" } as const;

/** Starts a browser and `referent serve` for a file of tests. */
export function servedPage() {
  const site = {} as { browser: Browser; serving: Serving };
  beforeAll(async () => {
    [site.browser, site.serving] = await Promise.all([
      launchChromium(),
      startServing(["--port", "0", "--no-open"]),
    ]);
  });
  afterAll(async () => {
    site.serving?.stop();
    await site.browser?.close();
  });

  /** Every test fails if its page throws, asks for anything but the server's own files, or sends what it may not. */
  async function newPage(options: BrowserContextOptions = {}, mayPost = false, url = site.serving.url) {
    const context = await site.browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const requests: string[] = [];
    const errors: Error[] = [];
    context.on("request", (request) =>
      requests.push(`${request.method()} ${request.url().replace(/^blob:/, "")}`),
    );
    context.on("weberror", (event) => errors.push(event.error()));
    onTestFinished(async () => {
      await context.close();
      const allowed = ["GET", "HEAD", ...(mayPost ? ["POST"] : [])].map((method) => `${method} ${url}`);
      const isAllowed = (line: string) =>
        [...allowed, "GET file:"].some((start) => line.startsWith(start)) && !line.includes("?");
      expect(requests.filter((line) => !isAllowed(line))).toEqual([]);
      expect(errors).toEqual([]);
    });
    return { page: await context.newPage(), requests };
  }

  async function visit(options?: BrowserContextOptions, mayPost = false) {
    const { page } = await newPage(options, mayPost);
    await page.goto(site.serving.url);
    await settled(page);
    return page;
  }

  /** A text of the test's own, without the sample's being read first. */
  async function reading(name: string, content: string | Uint8Array, options?: BrowserContextOptions) {
    const { page } = await newPage(options);
    await page.goto(`${site.serving.url}#texts`);
    await openFile(page, name, content);
    await settled(page, name);
    return page;
  }

  return { site, newPage, visit, reading };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const textsOf = (page: Page, selector: string) => page.locator(selector).allTextContents();
export const labelsOf = (page: Page) =>
  page.locator("#passage .speaker").evaluateAll((all) => all.map(({ dataset }) => dataset.label));

/** Waits until the text that goes by `name` has been analysed to its end. */
export const settled = (page: Page, name = "") =>
  page.locator('#text[data-whole="true"]', { has: page.locator("#name", { hasText: name }) }).waitFor();

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export const openFile = (page: Page, name: string, content: string | Uint8Array, input = "#text-file") =>
  page
    .locator(input)
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export async function downloadedBytes(page: Page, label: string, view = "Save"): Promise<Buffer> {
  await button(page, view).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, new RegExp(`^Download: .*${label}`)).click(),
  ]);
  await button(page, "Text").click();
  return readFileSync(await download.path());
}

export const downloaded = async (page: Page, label: string, view?: string) =>
  String(await downloadedBytes(page, label, view));

export const speaker = (page: Page, index: number) => page.locator("#passage .speaker").nth(index);
export const mention = (page: Page, words: string) =>
  page.locator("#passage .mention", { hasText: new RegExp(`^${words}$`) });
export const character = (page: Page, name: string) =>
  page.locator("#lists .row", { has: page.getByText(name, { exact: true }) });

/** Types a name into the card, and waits for the answers. */
export async function giveName(page: Page, name: string): Promise<void> {
  await page.locator("#details .name-form input").fill(name);
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function edit(page: Page, from: string, to: string): Promise<void> {
  await button(page, "Edit").click();
  await page.locator("#draft").fill((await page.inputValue("#draft")).replace(from, to));
  await button(page, "Read it").click();
  await page.locator("#passage", { hasText: to }).waitFor();
  await settled(page);
}

/** Holds back the models' files until the result is called. */
export async function holdModels(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((done) => {
    release = done;
  });
  await page.context().route("**/*.safetensors", (route) => released.then(() => route.continue()));
  return release;
}

/** Presses Tab until the focus is on something that matches. */
export async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; (await page.locator(selector).and(page.locator(":focus")).count()) === 0; presses++) {
    expect(presses, `tabs to reach ${selector}`).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await page.evaluate<import("axe-core").AxeResults>(`${AXE}; axe.run()`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
