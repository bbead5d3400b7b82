// The larger models' download, from a stand-in for the hub whose few bytes pass for the encoder's.
import { scratch } from "@referent/testing";
import { readModel } from "referent/node";
import { expect, onTestFinished, test } from "vitest";
import { encoderFiles, standInHub } from "../../../packages/referent/src/hub/hub.fixture.ts";
import { button, labelsOf, openFile, servedPage, settled } from "./page.fixture.ts";
import { startServing } from "./serving.fixture.ts";

const { newPage } = servedPage();

test("a slow, a cancelled, an interrupted and a refused download each say what is happening", async () => {
  const { name, sha256 } = (await readModel("coref-base")).config.encoder;
  const hub = await standInHub({ [name]: { ...encoderFiles(), "model.safetensors": Buffer.alloc(20e6) } });
  hub.claimedHash = sha256;
  const { url, stop } = await startServing(["--port", "0", "--no-open"], {
    PATH: process.env.PATH,
    HF_ENDPOINT: hub.url,
    HF_HOME: scratch({}),
  });
  onTestFinished(stop);
  const { page } = await newPage({}, true, url);
  await page.goto(`${url}#texts`);
  await openFile(page, "ann.txt", '"Come in," said Ann.');
  await settled(page);
  const says = (words: RegExp) => page.locator("#text", { hasText: words }).waitFor();

  // Slow: each request brings two megabytes, and then nothing.
  const open = [];
  hub.send = (response, bytes) => open.push(response) && response.write(bytes.subarray(0, 2e6));
  await page.getByLabel("Models").selectOption("base");
  await says(/Downloading the larger models, once: 2 of 20 MB\. Nothing has arrived for \d+ seconds/);
  expect(await page.locator("progress").evaluate((bar) => bar.value)).toBeCloseTo(0.1);

  // Cancelled more often than the server has places. Each try carries on from the last.
  for (const megabytes of [4, 6, 8, 10]) {
    await button(page, "Cancel").click();
    await expect.poll(() => open.every(({ destroyed }) => destroyed), { timeout: 60_000 }).toBe(true);
    await button(page, "Start again").click();
    await says(new RegExp(`${megabytes} of 20 MB`));
  }

  // Interrupted.
  hub.send = (response) => response.destroy();
  open.at(-1).destroy();
  await says(/10 of 20 MB\. The connection to the hub failed\. Trying again/);
  await says(/kept breaking off.*carry on from where it stopped/);

  // Refused, first for a while and then for longer than is worth waiting.
  hub.storeStatuses = [
    [503, { "retry-after": "3" }],
    [503, { "retry-after": "3600" }],
  ];
  await button(page, "Try again").click();
  await says(/The hub answered with status 503\. Trying again in \d seconds?/);
  const alert = await page.getByRole("alert").textContent();
  expect(alert).toMatch(/^The larger models could not be downloaded\..*503.*busy or down/);
  expect(alert).not.toContain("HF_TOKEN");

  await button(page, "Use the quick models").click();
  await settled(page);
  expect(await labelsOf(page)).toEqual(["Ann"]);
});
