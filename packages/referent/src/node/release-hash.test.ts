import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { hashInstalled } from "./release-hash.ts";

const FILES = {
  "package.json": JSON.stringify({ dependencies: { "@referent/text": "1", "@referent/pretrained": "1" } }),
  "dist/index.js": "a",
  "node_modules/@referent/text/dist/inner/quotes.js": "b",
  "node_modules/@referent/pretrained/models/coref/model.json": "c",
};

test("the hash changes with the code of any package and with any model, and not with the place", async () => {
  const changed = Object.keys(FILES)
    .slice(1)
    .map((name) => ({ ...FILES, [name]: "new" }));
  const [same, ...hashes] = await Promise.all(
    [FILES, FILES, ...changed].map((one) => hashInstalled(scratch(one))),
  );
  expect(hashes[0]).toBe(same);
  expect(new Set(hashes).size).toBe(4);
});
