// Takes docs/screenshot.png of the built page, or the file that is named.
import { writeFileSync } from "node:fs";
import { servePage } from "../apps/web/dist/index.js";
import { launchChromium } from "../packages/testing/src/chromium.ts";
import { fail } from "./programs.js";

const MOST_BYTES = 200_000;
const file = process.argv[2] ?? new URL("../docs/screenshot.png", import.meta.url);

const browser = await launchChromium();
const server = await servePage(0);
let picture;
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.goto(server.url);
  await page.getByRole("button", { name: "She", exact: true }).click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  picture = await page.screenshot();
} finally {
  await Promise.all([browser.close(), server.close()]);
}
if (picture.length > MOST_BYTES) fail(`the picture has ${picture.length} bytes, and may have ${MOST_BYTES}`);
writeFileSync(file, picture);
