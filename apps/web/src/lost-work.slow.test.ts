// Nothing of the user's is lost.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { SAMPLE } from "./page/sample.ts";
import {
  button,
  character,
  edit,
  expectAccessible,
  giveName,
  holdModels,
  labelsOf,
  PHONE,
  paste,
  servedPage,
  settled,
  speaker,
  tabTo,
  textsOf,
} from "./page.fixture.ts";
import { serveNear } from "./usual-port.ts";

const { site, newPage, visit, reading } = servedPage();
const MINE = '"Good night," said Ida.';

test("a text outlives Escape, a reload, a paste, the sample and Back", async () => {
  const page = await visit(PHONE);
  await tabTo(page, "text=Type or paste");
  await page.keyboard.press("Enter");
  await page.locator("#draft:focus").waitFor();
  await page.keyboard.type(MINE);
  // With as little room as an open keyboard leaves.
  for (const height of [300, PHONE.viewport.height]) {
    await page.setViewportSize({ ...PHONE.viewport, height });
    await page.locator("#draft").evaluate((box) => box.scrollIntoView({ block: "nearest" }));
    const { y, height: own } = await button(page, "Read it").boundingBox();
    expect([y >= 0, y + own <= height]).toEqual([true, true]);
  }
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.reload();
  await page.getByRole("link", { name: /Good night/ }).click();
  expect(await page.inputValue("#draft")).toBe(MINE);
  await page.locator("#draft").press("Control+Enter");
  await settled(page, "Good night");
  await speaker(page, 0).click();
  await giveName(page, "Tom");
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
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Go on editing").click();
  await button(page, "Read it").click();
  await expect.poll(() => labelsOf(page), { timeout: 60_000 }).toEqual(["Ann", "Tom"]);

  // Neither an empty text nor the same one again is added.
  await paste(page, "Nothing here points back.");
  await page.getByText("You have opened this before").waitFor();
  for (let times = 0; times < 2; times++) {
    await button(page, "Type or paste").click();
    await page.locator("#draft:focus").waitFor();
    await page.getByRole("link", { name: "Your texts" }).click();
  }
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

test("an edit of the sample is a text of its own", async () => {
  const page = await visit();
  await speaker(page, 0).click();
  await giveName(page, "Tom");
  await edit(page, "village library", "village pool");
  expect([await page.textContent("#name"), (await labelsOf(page))[0]]).toEqual([
    "The council voted to close the…",
    "Tom",
  ]);
  await page.getByRole("link", { name: "Sample" }).click();
  await settled(page, "Sample");
  expect(await page.textContent("#passage")).toBe(SAMPLE);
});

test("two tabs keep each other's corrections, edits and unfinished words", async () => {
  const one = await reading("two.txt", `"Well," said Ann.\n\n${MINE}`);
  const other = await one.context().newPage();
  await other.goto(one.url());
  await settled(other);
  await edit(one, '"Well,"', 'It was late. "Well,"');
  await other.locator("#passage", { hasText: "It was late." }).waitFor();
  await settled(other);
  await speaker(other, 1).click();
  await giveName(other, "Tom");
  await speaker(one, 0).click();
  await giveName(one, "Bo");

  await button(one, "Edit").click();
  await one.locator("#draft").fill(`Rain fell. ${await one.inputValue("#draft")}`);
  await button(other, "Go on editing").click();
  await other.locator("#draft").fill(`${await other.inputValue("#draft")} All slept.`);
  await expect.poll(() => one.inputValue("#draft")).toContain("All slept.");
  await button(one, "Read it").click();
  for (const page of [one, other]) {
    await page.locator("#passage", { hasText: /^Rain fell. It was late.*All slept.$/s }).waitFor();
    await settled(page);
    expect(await labelsOf(page)).toEqual(["Bo", "Tom"]);
  }
});

test("what is typed while the models load is kept", async () => {
  const { page } = await newPage();
  const release = await holdModels(page);
  await page.goto(`${site.serving.url}#new`);
  await page.locator("#draft").fill(MINE);
  await button(page, "Read it").click();
  await button(page, "Edit").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" She went");
  release();
  await character(page, "Ida").waitFor();
  await page.keyboard.type(" up.");
  await page.keyboard.press("Control+Enter");
  // The old wording shows until the new one is saved.
  await expect.poll(() => page.textContent("#passage"), { timeout: 30_000 }).toBe(`${MINE} She went up.`);
});

test("a long text has its opening answered first, stays cancelled, and keeps a half-typed name when the rest comes", async () => {
  const { page } = await newPage();
  // The worker is given the whole text only when the test says so.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const send = () => post.call(this, message);
      if (message.given?.isWhole) globalThis.readOn = send;
      else send();
    };
  });
  await page.goto(`${site.serving.url}#new`);
  await page.locator("#draft:focus").waitFor();
  const text = `${MINE}\n\n${"The road ran on between low hills, past farms and woods, under a grey sky.\n\n".repeat(400)}`;
  await paste(page, text);
  await page.getByText("So far, only from the opening.").waitFor();
  expect(await labelsOf(page)).toEqual(["Ida"]);
  await button(page, "Cancel").click();
  await page.getByText("Stopped. Only the opening has answers.").waitFor();
  expect(await page.textContent("#summary")).toBe("");
  await page.reload();
  await page.getByText("Stopped. There are no answers yet.").waitFor();
  expect(await page.locator("progress").count()).toBe(0);

  await button(page, "Start again").click();
  await speaker(page, 0).click();
  await page.locator("#details input").pressSequentially("The por");
  await page.evaluate(() => {
    globalThis.shares = new Set();
    new MutationObserver(() => shares.add(document.querySelector("progress")?.value)).observe(document.body, {
      subtree: true,
      attributes: true,
    });
    readOn();
  });
  await settled(page);
  await page.keyboard.type("ter");
  await page.keyboard.press("Enter");
  await settled(page);
  expect(await labelsOf(page)).toEqual(["The porter"]);
  expect(
    await page.evaluate(() => [...shares].filter((share) => share > 0.5 && share < 0.95).length),
  ).toBeGreaterThan(0);
  await button(page, "Edit").click();
  expect((await page.inputValue("#draft")).length).toBeLessThanOrEqual(6000);
});

test("when the usual port is taken, the same Referent is used, or the page says where the saved texts are", async () => {
  const own = Number(new URL(site.serving.url).port);
  expect(await serveNear(own)).toMatchObject({ url: site.serving.url, isOwn: false });

  const stranger = createServer((_, response) => response.end());
  await once(stranger.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void stranger.close());
  const { port } = stranger.address();
  const served = await serveNear(port);
  onTestFinished(served.close);
  expect(served.warning).toContain(`another program has port ${port}`);
  // It is the same next time, so what is saved now is found again.
  expect((await serveNear(port)).url).toBe(served.url);
  const { page } = await newPage({}, false, served.url);
  await page.goto(`${served.url}#texts`);
  await page.locator("#port").waitFor();
  expect((await textsOf(page, "#port"))[0]).toMatch(new RegExp(`port ${port}.*saved there are safe`));
});
