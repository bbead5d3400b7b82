import { pathToFileURL } from "node:url";
import { launchChromium } from "@referent/testing/chromium";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { AWKWARD, awkwardFolders } from "./folders.fixture.ts";
import { writeReport } from "./report.ts";

const options = awkwardFolders();
let browser: Browser;
let address: string;

beforeAll(async () => {
  address = pathToFileURL((await writeReport(options)).html).href;
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open(context: BrowserContextOptions): Promise<{ page: Page; requests: string[] }> {
  const page = await browser.newPage(context);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await page.evaluate('for (const details of document.querySelectorAll("details")) details.open = true');
  return { page, requests };
}

test("runs no script and makes no request, even without its content security policy", async () => {
  const { page, requests } = await open({ bypassCSP: true });
  expect(await page.evaluate("window.ran")).toBeUndefined();
  expect(await page.locator("script, img").count()).toBe(0);
  expect(requests).toEqual([address]);
  expect(await page.title()).toBe(options.title);
});

test("shows its tables, charts and passages without JavaScript", async () => {
  const { page } = await open({ javaScriptEnabled: false });
  for (const selector of ["tbody th", ".legend", ".passage"]) {
    const shown = (await page.locator(selector).allInnerTexts()).join();
    for (const text of AWKWARD) expect(shown).toContain(text);
  }
  expect(await page.locator("svg text", { hasText: "</svg><img>" }).isVisible()).toBe(true);
});

test.each([320, 390, 1280])("does not overflow a screen %i pixels wide", async (width) => {
  const { page } = await open({ viewport: { width, height: 700 } });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
});

test.each([
  ["light", "rgb(255, 255, 255)"],
  ["dark", "rgb(19, 22, 27)"],
] as const)("follows a %s theme", async (colorScheme, background) => {
  const { page } = await open({ colorScheme });
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(background);
});
