import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { fill } from "../index.ts";
import { download } from "./download.ts";
import { encoderFolder } from "./encoder-folder.ts";
import { cacheFolder } from "./environment.ts";
import { COMMIT, encoderFiles, sha256, standInHub, standInProxy, WEIGHTS } from "./hub.fixture.ts";
import { PINNED } from "./revisions.ts";

const disk = vi.hoisted(() => ({ isFull: false, hasLinks: true }));

vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setTimeout: vi.fn() }));
vi.mock("p-retry", async (original) => {
  const { default: retry } = await original();
  return { default: (attempt, options) => retry(attempt, { ...options, minTimeout: 0 }) };
});
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  async function open(...args) {
    const handle = await fs.open(...args);
    const full = Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    const write = handle.write.bind(handle);
    handle.write = (chunk, ...rest) =>
      disk.isFull && chunk.length > 1000 ? Promise.reject(full) : write(chunk, ...rest);
    return Object.assign(handle, { sync: async () => {} });
  }
  const ifLinks =
    (make) =>
    (...args) =>
      disk.hasLinks ? make(...args) : Promise.reject(new Error("EPERM"));
  return { ...fs, open, link: ifLinks(fs.link), symlink: ifLinks(fs.symlink) };
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  sleep.mockClear();
  disk.hasLinks = true;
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
const TOKENISER_BYTES = encoderFiles()["tokenizer.json"].length;

/** The weights break off each time that `step` more bytes have arrived. Returns the options to fetch with. */
function breakEvery(hub, step) {
  let [reached, open] = [0];
  hub.send = (response, bytes) => {
    const from = WEIGHTS.length - bytes.length;
    reached += step;
    open = response.on("error", () => {});
    response.write(bytes.subarray(0, reached - from));
  };
  return { onDownload: ({ received }) => received - TOKENISER_BYTES === reached && open?.destroy() };
}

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

test("the saved login is used, unless the environment has a token or forbids it", async () => {
  const { hub, home } = await setUp();
  writeFileSync(join(home, "token"), "saved\n");
  const sent = async () => {
    await download({ models: ["acme/tiny"], ...QUIET });
    return hub.requests.at(-1).headers.authorization;
  };
  expect(await sent()).toBe("Bearer saved");
  vi.stubEnv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
  expect(await sent()).toBeUndefined();
  vi.stubEnv("HF_TOKEN", "given");
  expect(await sent()).toBe("Bearer given");
});

test("a proxy may be named without its scheme", async () => {
  await setUp();
  const proxy = await standInProxy();
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY"]) vi.stubEnv(name, new URL(proxy.url).host);
  await encoderFolder("acme/tiny", QUIET);
  expect(new Set(proxy.tunnels).size).toBe(2);
});

test.each([
  ["HTTPS_PROXY", "me:secret@127.0.0.1:port"],
  ["http_proxy", "ftp://me:secret@127.0.0.1"],
  ["HF_ENDPOINT", "http://secret mirror"],
  ["HF_TOKEN", "secret\nmore"],
])("a bad %s is named, and its value is not shown", async (name, value) => {
  await setUp();
  vi.stubEnv(name, value);
  const { message } = await encoderFolder("acme/tiny", QUIET).catch((error) => error);
  expect(message).toMatch(new RegExp(`^${name}: .*DOWNLOAD_BAD_SETTING`));
  expect(message).not.toContain("secret");
});

test.each([
  [{ HF_HOME: "~/hf" }, "/home/ida/hf/hub"],
  [{ HF_HOME: "/hf", HF_HUB_CACHE: "" }, "/hf/hub"],
  [{ HF_HUB_CACHE: "$HOME/models" }, "/home/ida/models"],
  [{ HF_HOME: "", XDG_CACHE_HOME: "" }, "/home/ida/.cache/huggingface/hub"],
])("with %j the cache is %s", async (settings, folder) => {
  await setUp();
  for (const [name, value] of Object.entries({ HOME: "/home/ida", ...settings })) vi.stubEnv(name, value);
  expect(cacheFolder()).toBe(folder);
});

test("a busy hub is asked again, after as long as it asks for", async () => {
  const { hub } = await setUp();
  hub.statuses = [503, [429, { "retry-after": "7" }], [429, { ratelimit: '"resolvers";r=0;t=55' }]];
  hub.storeStatuses = [[503, { "retry-after": "Thu, 01 Jan 1970 00:00:09 GMT" }]];
  vi.spyOn(Date, "now").mockReturnValue(0);
  const onRetry = vi.fn();
  await encoderFolder("acme/tiny", { ...QUIET, onRetry });
  expect(sleep.mock.calls.map(([wait]) => wait)).toEqual([7000, 55_000, 9000]);
  expect(onRetry.mock.calls[1]).toEqual([{ cause: "the hub answered with status 429", seconds: 7 }]);
});

test.each([false, true])(
  "a download outlasts any number of breaks (ranges ignored: %s)",
  async (ignoresRanges) => {
    const { hub } = await setUp();
    hub.ignoresRanges = ignoresRanges;
    expect(weightsIn(await encoderFolder("acme/tiny", breakEvery(hub, 25_000))).equals(WEIGHTS)).toBe(true);
    expect(hub.storeRequests).toHaveLength(8);
    expect(hub.storeRequests[1].range).toBe("bytes=25000-199999");
  },
);

test("the next run carries on from where one failed, or starts afresh if those bytes are damaged", async () => {
  for (const isDamaged of [false, true]) {
    const { hub, root } = await setUp();
    const { send } = hub;
    const { onDownload } = breakEvery(hub, 25_000);
    const thenFail = (progress) => onDownload(progress) && hub.storeStatuses.push(403);
    await expect(encoderFolder("acme/tiny", { onDownload: thenFail })).rejects.toThrow("status 403");
    if (isDamaged)
      writeFileSync(join(root, `blobs/${sha256(WEIGHTS)}.referent.incomplete`), Buffer.alloc(25_000));
    Object.assign(hub, { send, storeRequests: [] });
    expect(weightsIn(await encoderFolder("acme/tiny", QUIET)).equals(WEIGHTS)).toBe(true);
    expect(hub.storeRequests.map(({ range }) => range)).toEqual([
      "bytes=25000-199999",
      ...(isDamaged ? [undefined] : []),
    ]);
    expect(readdirSync(join(root, "blobs"))).toHaveLength(3);
  }
});

test("several downloads of one encoder can run at once", async () => {
  await setUp();
  const found = await Promise.all([1, 2, 3].map(() => encoderFolder("acme/tiny", QUIET)));
  expect(found.map((one) => weightsIn(one).equals(WEIGHTS))).toEqual([true, true, true]);
});

const changed = () => ({ ...encoderFiles(), "model.safetensors": WEIGHTS.toReversed() });

test("the base tier's encoder comes from its pinned commit, or from main where a mirror lacks that", async () => {
  const [[name, commit]] = PINNED;
  const { hub } = await setUp({ [name]: changed() });
  expect((await download({ models: [name], ...QUIET })).encoders[0].folder).toContain(COMMIT);
  hub.earlier = { [commit]: encoderFiles() };
  const [found] = (await download({ models: [name], ...QUIET })).encoders;
  expect(found).toMatchObject({ folder: expect.stringContaining(commit), sha256: sha256(WEIGHTS) });
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect(found).toMatchObject(await encoderFolder(name));
});

test("a model's encoder is found in the history, after main has changed", async () => {
  const { hub } = await setUp({ "acme/tiny": changed() });
  hub.earlier = { ["b".repeat(40)]: {}, ["a".repeat(40)]: encoderFiles() };
  const found = await encoderFolder("acme/tiny", { ...QUIET, sha256: sha256(WEIGHTS) });
  expect(weightsIn(found).equals(WEIGHTS)).toBe(true);
  expect(hub.storeRequests).toHaveLength(1);
});

test("a cache without links is used and not fetched again, even for a later commit", async () => {
  const { hub, root } = await setUp();
  const older = join(root, "snapshots", "a".repeat(40));
  mkdirSync(older, { recursive: true });
  writeFileSync(join(older, "model.safetensors"), WEIGHTS);
  disk.hasLinks = false;
  const [found] = (await download({ models: ["acme/tiny"], ...QUIET })).encoders;
  expect(lstatSync(join(found.folder, "config.json")).isFile()).toBe(true);
  for (const folder of [older, join(root, "blobs")]) rmSync(folder, { recursive: true });
  const onDownload = vi.fn();
  await download({ models: ["acme/tiny"], onDownload });
  expect([hub.storeRequests, onDownload.mock.calls]).toEqual([[], []]);
  expect(weightsIn(found).equals(WEIGHTS)).toBe(true);
});

test.each([
  ["DOWNLOAD_OFFLINE", () => vi.stubEnv("HF_HUB_OFFLINE", "1")],
  ["DOWNLOAD_OFFLINE", (hub) => (hub.isDown = true)],
  ["DOWNLOAD_NOT_FOUND", (hub) => (hub.statuses = [404])],
  ["DOWNLOAD_REFUSED", (hub) => (hub.statuses = [403])],
  ["DOWNLOAD_REFUSED", (hub) => (hub.statuses = [200])],
  ["DOWNLOAD_REFUSED", (hub) => (hub.storeStatuses = [403])],
  ["DOWNLOAD_REFUSED", (hub) => (hub.statuses = [[429, { "retry-after": "3600" }]])],
  ["DOWNLOAD_CUT_OFF", (hub) => (hub.send = (response) => response.destroy())],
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
