import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { fill } from "../../index.ts";
import { download } from "../download.ts";
import { encoderFolder } from "./encoder-folder.ts";
import { COMMIT, encoderFiles, sha256, standInHub, standInProxy, WEIGHTS } from "./hub.fixture.ts";

const disk = vi.hoisted(() => ({ isFull: false }));

vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setTimeout: async () => {} }));
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  async function open(...args) {
    const handle = await fs.open(...args);
    const full = Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    const writeFile = (chunk) =>
      disk.isFull && chunk.length > 100 ? Promise.reject(full) : handle.writeFile(chunk);
    return { writeFile, sync: async () => {}, close: () => handle.close() };
  }
  return { ...fs, open };
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const QUIET = { onDownload() {} };

/** An empty cache, and a hub of its own. */
async function setUp(models) {
  const home = mkdtempSync(join(tmpdir(), "referent-hub-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const hub = await standInHub(models);
  for (const name of Object.keys(process.env))
    if (/^HF_|^HUGGING|_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("HF_HOME", home);
  vi.stubEnv("HF_ENDPOINT", `${hub.url}/`);
  return { hub, home, root: join(home, "hub/models--acme--tiny") };
}

const weightsIn = ({ folder }) => readFileSync(join(folder, "model.safetensors"));
const breakOff = (response, bytes) => response.write(bytes.subarray(0, 1000), () => response.destroy());

test("an encoder is laid out as Python's client does it, and is then found without the network", async () => {
  const { hub, root } = await setUp();
  const found = await encoderFolder("acme/tiny", QUIET);
  expect(found).toEqual({ folder: join(root, "snapshots", COMMIT), sha256: sha256(WEIGHTS) });
  expect(readlinkSync(join(found.folder, "model.safetensors"))).toBe(`../../blobs/${sha256(WEIGHTS)}`);
  expect(readFileSync(join(root, "refs/main"), "utf8")).toBe(COMMIT);
  hub.requests.length = 0;
  expect(await encoderFolder("acme/tiny")).toEqual(found);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect((await download({ models: ["acme/tiny"] })).encoders).toMatchObject([found]);
  expect(hub.requests).toEqual([]);
});

test("the size is stated first, on standard error, and nothing goes to standard output", async () => {
  await setUp();
  const [out, log] = [vi.spyOn(process.stdout, "write"), vi.spyOn(console, "debug")];
  const error = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await encoderFolder("acme/tiny");
  expect(error.mock.calls[0][0]).toMatch(/^Downloading acme\/tiny \(1 MB\)/);
  expect(error.mock.calls.join("")).toContain("100%");
  expect([...out.mock.calls, ...log.mock.calls]).toEqual([]);
});

test("the token goes to the hub alone, and every request through the proxy", async () => {
  const { hub } = await setUp();
  const proxy = await standInProxy();
  vi.stubEnv("HF_TOKEN", "made-up");
  vi.stubEnv("HTTP_PROXY", proxy.url);
  await encoderFolder("acme/tiny", QUIET);
  expect(new Set(hub.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(["Bearer made-up"]),
  );
  expect(hub.storeRequests.map(({ authorization }) => authorization)).toEqual([undefined]);
  expect(new Set(proxy.tunnels).size).toBe(2);
});

test("a busy hub is asked again, and a broken download carries on from where it was", async () => {
  const { hub } = await setUp();
  hub.statuses = [503, 429];
  hub.send = (response, bytes) => {
    if (hub.storeRequests.length > 1) return response.end(bytes);
    response.write(bytes.subarray(0, 1000));
    hub.breakOff = () => response.destroy();
  };
  const onDownload = ({ received }) => received > 1000 && hub.storeRequests.length === 1 && hub.breakOff();
  expect(weightsIn(await encoderFolder("acme/tiny", { onDownload })).equals(WEIGHTS)).toBe(true);
  expect(hub.storeRequests.map(({ range }) => range)).toEqual([undefined, "bytes=1000-199999"]);
});

test.each([
  ["DOWNLOAD_OFFLINE", () => vi.stubEnv("HF_HUB_OFFLINE", "1")],
  ["DOWNLOAD_OFFLINE", (hub) => (hub.isDown = true)],
  ["DOWNLOAD_NOT_FOUND", (hub) => (hub.statuses = [404])],
  ["DOWNLOAD_REFUSED", (hub) => (hub.statuses = [403])],
  ["DOWNLOAD_REFUSED", (hub) => (hub.statuses = [200])],
  ["DOWNLOAD_CUT_OFF", (hub) => (hub.send = breakOff)],
  ["DOWNLOAD_WRONG_HASH", (hub) => (hub.send = (response, bytes) => response.end(bytes.toReversed()))],
  ["DISK_FULL", () => (disk.isFull = true)],
])("%s leaves the cache usable (%#)", async (code, spoil) => {
  const { hub, home } = await setUp();
  const sound = { send: hub.send, isDown: false };
  spoil(hub);
  await expect(encoderFolder("acme/tiny", QUIET)).rejects.toMatchObject({ code });
  expect(
    readdirSync(home, { recursive: true }).filter((name) => /partial|safetensors|refs/.test(name)),
  ).toEqual([]);
  Object.assign(hub, sound);
  disk.isFull = false;
  vi.stubEnv("HF_HUB_OFFLINE", "0");
  expect(weightsIn(await encoderFolder("acme/tiny", QUIET)).equals(WEIGHTS)).toBe(true);
});

test.each([
  ["ENCODER_UNSUPPORTED", "gpt2", {}],
  ["DOWNLOAD_WRONG_HASH", "bert", { sha256: "0".repeat(64) }],
])("%s comes before the weights are fetched", async (code, type, options) => {
  const { hub } = await setUp({ "acme/tiny": encoderFiles(type) });
  await expect(encoderFolder("acme/tiny", { ...QUIET, ...options })).rejects.toMatchObject({ code });
  expect(hub.storeRequests).toEqual([]);
});

test("download mends a damaged file, and fetches nothing else", async () => {
  const { root } = await setUp();
  const found = await encoderFolder("acme/tiny", QUIET);
  writeFileSync(join(root, "blobs", found.sha256), WEIGHTS.toReversed());
  const onDownload = vi.fn();
  await download({ models: ["acme/tiny"], onDownload });
  expect(weightsIn(found).equals(WEIGHTS)).toBe(true);
  expect(onDownload.mock.calls[0]).toEqual([{ encoder: "acme/tiny", received: 0, bytes: WEIGHTS.length }]);
});

test("a folder is used as it is, if it is whole and has the weights that are asked for", async () => {
  const { hub, home: folder } = await setUp();
  await expect(encoderFolder(folder)).rejects.toThrow(/lacks config.json.*ENCODER_NOT_FOUND/);
  for (const [name, bytes] of Object.entries(encoderFiles())) writeFileSync(join(folder, name), bytes);
  expect(await encoderFolder(folder)).toEqual({ folder, sha256: sha256(WEIGHTS) });
  await expect(encoderFolder(folder, { sha256: "0".repeat(64) })).rejects.toThrow("DOWNLOAD_WRONG_HASH");
  expect(hub.requests).toEqual([]);
});

test("the small tier asks nothing of the hub", async () => {
  const { hub, home } = await setUp();
  await fill('Ann gave Tom the key. "Thank you, Ann," said ___.');
  expect(await download({ models: ["reader-cbt"] })).toEqual({ encoders: [] });
  expect([hub.requests, readdirSync(home)]).toEqual([[], []]);
});
