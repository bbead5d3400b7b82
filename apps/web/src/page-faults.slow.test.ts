// Whatever goes wrong is said in plain words.
import { expect, test } from "vitest";
import { SAMPLE } from "./page/sample.ts";
import { button, openFile, servedPage, settled, textsOf } from "./page.fixture.ts";

const { site, newPage, visit } = servedPage();

test.each([
  ["book.pdf", "%PDF-1.7 and so on", /^book\.pdf could not be opened\. The PDF is cut short\. Download/],
  ["book.epub", "PK\x03\x04 cut short", /^book\.epub could not be opened\. [A-Z][^[]*$/],
])("explains why %s cannot be opened, and keeps the open text", async (name, content, message) => {
  const page = await visit();
  await openFile(page, name, content);
  expect(await page.getByRole("alert").textContent()).toMatch(message);
  expect(await page.textContent("#passage")).toBe(SAMPLE);
});

test("reads UTF-16 and Windows-1252 as they stand", async () => {
  const page = await visit();
  const text = "Zoë left the café.";
  await openFile(page, "wide.txt", Buffer.from(`\ufeff${text}`, "utf16le"));
  await settled(page, "wide.txt");
  expect(await page.textContent("#passage")).toBe(text);
  await openFile(page, "old.txt", Buffer.from(`${text} So did I.`, "latin1"));
  await settled(page, "old.txt");
  expect(await page.textContent("#passage")).toBe(`${text} So did I.`);
});

const FAULTS = [
  ["a model is refused", "**/*.safetensors", (route) => route.abort(), /could not download its models/],
  [
    "the worker's code is refused",
    "**/worker-*.js",
    (route) => route.abort(),
    /could not download its models/,
  ],
  [
    "the worker crashes",
    "**/worker-*.js",
    (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: 'onmessage = () => { throw new Error("out of memory") }',
      }),
    /stopped unexpectedly/,
  ],
  ["a download stalls", "**/*.safetensors", () => {}, /probably stalled/],
] as const;

test.each(FAULTS)("says when %s, and tries again", async (_, files, handler, message) => {
  const { page } = await newPage();
  await page.clock.install();
  await page.context().route(files, handler);
  const asked = page
    .context()
    .waitForEvent("request", (request) => new RegExp(files.replace(/\*+/g, ".*")).test(request.url()));
  await page.goto(site.serving.url);
  await asked;
  await expect
    .poll(
      async () => {
        if (message.test("probably stalled")) await page.clock.fastForward(31_000);
        return (await textsOf(page, '[role="alert"]')).join();
      },
      { timeout: 60_000 },
    )
    .toMatch(message);
  expect(await page.textContent("main")).not.toMatch(/Vite|\[[A-Z_]+\]|Nobody was found/);
  await page.context().unroute(files);
  await button(page, "Try again").click();
  await settled(page);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the page and its worker are held to the policy on a host that sends no headers", async () => {
  const { page, requests } = await newPage();
  await page.context().route("**/*", async (route) => {
    if (route.request().url().includes("/api/")) return route.fulfill({ status: 404 });
    const response = await route.fetch();
    await route.fulfill({ response, headers: { "content-type": response.headers()["content-type"] } });
  });
  await page.goto(site.serving.url);
  await settled(page);
  expect(await page.getByLabel("Models").count()).toBe(0);
  // The worker's requests are among those that are watched.
  expect(requests.some((line) => line.endsWith(".safetensors"))).toBe(true);
  // The same server under its other name is another origin.
  const elsewhere = site.serving.url.replace("127.0.0.1", "localhost");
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
