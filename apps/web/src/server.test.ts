import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { type RequestOptions, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { scratch } from "@referent/testing";
import { afterAll, expect, test } from "vitest";
import { servePage } from "./server.ts";

const folder = scratch({
  "beside.txt": "not the page's",
  "page/index.html": "<h1>Page</h1>",
  "page/assets/kernels.wasm": "bytes",
  "page/assets/gone.js": "",
});
const page = join(folder, "page");
symlinkSync(join(folder, "beside.txt"), join(page, "link.txt"));
const server = await servePage(0, page);
afterAll(() => server.close());

/** Unlike fetch, this sends a path as it is written. */
async function ask(path: string, options: RequestOptions = {}) {
  const [response] = await once(request(server.url, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("serves the page on loopback, under its policy", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { status, headers, body } = await ask("/?from=bookmark");
  expect([status, body]).toEqual([200, "<h1>Page</h1>"]);
  expect(headers["content-security-policy"]).toContain("default-src 'none'");
  expect(headers["cache-control"]).toBe("no-cache");
});

test("gives a file's type and size without its body to HEAD", async () => {
  expect(await ask("/assets/kernels.wasm", { method: "HEAD" })).toMatchObject({
    headers: { "content-type": "application/wasm", "content-length": "5" },
    body: "",
  });
});

test.each(["/../beside.txt", "/%2e%2e/beside.txt", "/link.txt", "/assets", "/%", "/constructor"])(
  "has no %s",
  async (path) => expect((await ask(path)).status).toBe(404),
);

test("outlives a file that a rebuild removed", async () => {
  rmSync(join(page, "assets/gone.js"));
  expect((await ask("/assets/gone.js")).status).toBe(404);
});

test("takes no data for its files, and answers only to its own names", async () => {
  expect((await ask("/", { method: "POST" })).status).toBe(405);
  expect((await ask("/", { headers: { host: "localhost.example" } })).status).toBe(403);
  expect((await ask("/", { headers: { host: "localhost:8080" } })).status).toBe(200);
});

test("runs the base tier only for its own page, and within the limit on size", async () => {
  const own = { origin: server.url.slice(0, -1), "referent-format": "text" };
  const statusOf = async (headers: object) =>
    (await ask("/api/analyse", { method: "POST", headers: { ...headers } })).status;
  expect((await ask("/api/analyse", { method: "HEAD" })).status).toBe(204);
  expect((await ask("/api/analyse", { method: "OPTIONS", headers: own })).headers).not.toHaveProperty(
    "access-control-allow-origin",
  );
  expect(await statusOf({ "referent-format": "text" })).toBe(403);
  expect(await statusOf({ origin: own.origin })).toBe(403);
  expect(await statusOf({ ...own, origin: "http://localhost:1" })).toBe(403);
  expect(await statusOf({ ...own, host: "site.example", origin: "http://site.example" })).toBe(403);
  expect(await statusOf({ ...own, "transfer-encoding": "chunked" })).toBe(411);
  expect(await statusOf({ ...own, "content-length": 80_000_001 })).toBe(413);
  const { body } = await ask("/api/fill", { method: "POST", headers: own });
  expect(JSON.parse(body.trim().split("\n").at(-1)).trouble.code).toBe("BLANK_MISSING");
});

test("explains a port in use, and a page that is not built", async () => {
  const port = Number(new URL(server.url).port);
  await expect(servePage(port, page)).rejects.toMatchObject({ code: "PORT_IN_USE" });
  await expect(servePage(0, folder)).rejects.toMatchObject({ code: "PAGE_NOT_BUILT" });
});
