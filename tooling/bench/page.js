// Opens a book in the built page, in Chromium, and scrolls and types for as long as it is being analysed.
// npx tsx tooling/bench/page.js BOOK [ROUNDS]
import { servePage } from "../../apps/web/dist/index.js";
import { launchChromium } from "../../packages/testing/src/chromium.ts";
import { median, printHeading, printRow } from "../figures.js";

const [book, rounds = "1"] = process.argv.slice(2);

/** The longest gap between the ticks of a fast timer is the longest that the page could not have answered. */
function watchStalls() {
  let last = performance.now();
  globalThis.longestStall = 0;
  setInterval(() => {
    globalThis.longestStall = Math.max(globalThis.longestStall, performance.now() - last);
    last = performance.now();
  }, 10);
}

async function measure(browser, url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  // The list of texts runs no model, so the time includes loading them.
  await page.goto(`${url}#texts`);
  await page.evaluate(watchStalls);
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  await page.locator("#text-file").setInputFiles(book);
  await page.getByText("So far, only from the opening.").waitFor();
  const opening = seconds();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const isWhole = async () => (await page.getAttribute("#text", "data-whole")) === "true";
  async function use() {
    await page.mouse.wheel(0, 600);
    await press("Next");
    await press("Edit");
    await page.locator("#draft").pressSequentially("Some words.", { delay: 80 });
    await press("Later");
    page.once("dialog", (dialog) => dialog.accept());
    await press("Discard");
    await press("Previous");
  }
  while (!(await isWhole())) await use();
  const whole = seconds();
  await page.locator("#lists .row").first().click();
  await use();
  const [stall, summary] = [await page.evaluate("longestStall"), await page.textContent("#summary")];
  await page.close();
  return { opening, whole, stall, summary };
}

const [browser, server] = await Promise.all([launchChromium(), servePage(0)]);
try {
  const runs = [];
  for (let round = 0; round < Number(rounds); round++) runs.push(await measure(browser, server.url));
  console.log(runs[0].summary);
  printHeading([], ["Opening, s", "Whole book, s", "Longest stall, ms"]);
  printRow(["opening", "whole", "stall"].map((key) => median(runs.map((run) => run[key])).toFixed(1)));
} finally {
  await Promise.all([browser.close(), server.close()]);
}
