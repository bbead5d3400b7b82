// Nothing of the user's is lost, and whatever goes wrong is said in plain words.
import { expect, test } from "vitest";
import { SAMPLE } from "./page/sample.ts";
import {
  button,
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

const { site, newPage, visit } = servedPage();
const MINE = '"Good night," said Ida.';

test("a text outlives Escape, a reload, a paste, the sample and Back", async () => {
  const page = await visit(PHONE);
  await tabTo(page, "text=Type or paste");
  await page.keyboard.press("Enter");
  await page.locator("#draft:focus").waitFor();
  await page.keyboard.type(MINE);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Go on editing").click();
  expect(await page.inputValue("#draft")).toBe(MINE);
  await page.locator("#draft").press("Control+Enter");
  await settled(page, "Good night");
  await page.locator(".speaker").click();
  await page.locator("#details input").fill("Tom");
  await page.keyboard.press("Enter");
  await button(page, "Close").click();

  await paste(page, "Nothing here points back.");
  await settled(page, "Nothing here");
  await page.getByRole("link", { name: "Sample" }).click();
  await settled(page, "Sample");
  await page.goBack();
  await page.goBack();
  await settled(page, "Good night");
  expect([await page.textContent("#passage"), await labelsOf(page)]).toEqual([MINE, ["Tom"]]);

  // A correction stays with its quote when the text before it changes.
  await button(page, "Edit").click();
  await page.locator("#draft").fill(`"Well," said Ann.\n\n${MINE}`);
  await button(page, "Read it").click();
  await expect.poll(() => labelsOf(page), { timeout: 60_000 }).toEqual(["Ann", "Tom"]);

  await page.getByRole("link", { name: "Your texts" }).click();
  await expect.poll(() => page.locator("main li").count()).toBe(3);
  await expectAccessible(page);
  for (const [answer, left] of [
    ["dismiss", 3],
    ["accept", 2],
  ] as const) {
    page.once("dialog", (dialog) => dialog[answer]());
    await button(page, /^Delete Nothing/).click();
    expect(await page.locator("main li").count()).toBe(left);
  }
});

test("says when the browser keeps nothing, and goes on working", async () => {
  const { page } = await newPage();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new Error("denied");
        },
      });
  });
  await page.goto(site.serving.url);
  await settled(page);
  await paste(page, MINE);
  await settled(page, "Good night");
  expect(await page.getByRole("alert").textContent()).toContain("not keeping your text");
});

test("a long text has its opening answered first, is edited a page at a time, and can be cancelled", async () => {
  const page = await visit();
  await button(page, "Type or paste").click();
  await page.locator("#draft:focus").waitFor();
  await paste(page, `${MINE}\n\n`.repeat(20_000));
  await page.getByText("So far, only from the opening.").waitFor();
  expect((await labelsOf(page))[0]).toBe("Ida");
  await expect
    .poll(() => page.locator("progress").evaluate((bar) => bar.value), { timeout: 60_000 })
    .toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await page.getByText("Stopped. Only the opening has answers.").waitFor();
  expect(await page.textContent("#summary")).toBe("");
  await button(page, "Edit").click();
  expect((await page.inputValue("#draft")).length).toBeLessThanOrEqual(6000);
});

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
  await openFile(page, "old.txt", Buffer.from(text, "latin1"));
  await settled(page, "old.txt");
  expect(await page.textContent("#passage")).toBe(text);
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
  expect(await page.textContent("main")).not.toMatch(/Vite|\[[A-Z_]+\]|Nobody speaks/);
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
