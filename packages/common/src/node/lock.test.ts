import { readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { withLock } from "./lock.ts";

vi.mock("node:os", { spy: true });
afterEach(() => vi.mocked(uptime).mockReset());

const USE = { code: "TAKEN", doing: "working" };
const enter = (folder) => withLock(folder, USE, async () => "entered").catch(({ code }) => code);

/** A folder with the lock that this process would leave, renamed by `change` and last touched `seconds` ago. */
async function leftBehind(change, seconds = 0) {
  const folder = scratch();
  const name = change(await withLock(folder, USE, async () => readdirSync(folder)[0]));
  writeFileSync(join(folder, name), "");
  utimesSync(join(folder, name), Date.now() / 1000 - seconds, Date.now() / 1000 - seconds);
  return folder;
}

const otherSystem = (name) => name.replace(/-\w{12}-/, "-000000000000-");

test("a live holder is named and keeps others out, however long it has been suspended", async () => {
  const folder = await leftBehind((name) => name, uptime() / 2);
  await expect(withLock(folder, USE, async () => {})).rejects.toThrow(
    new RegExp(`process ${process.pid} on .* is working in this folder \\[TAKEN\\]`),
  );
});

test.runIf(process.platform === "linux")(
  "a lock whose process id has been given to another is cleared",
  async () => {
    const folder = await leftBehind((name) => name.replace(/^(\.lock-\d+-)\d+/, "$11"));
    expect([await enter(folder), readdirSync(folder)]).toEqual(["entered", []]);
  },
);

test("a lock from before a reboot is cleared at once, though its process id is in use", async () => {
  const folder = await leftBehind(otherSystem, 30);
  vi.mocked(uptime).mockReturnValue(3600);
  expect(await enter(folder)).toBe("TAKEN");
  vi.mocked(uptime).mockReturnValue(20);
  expect(await enter(folder)).toBe("entered");
});

test("a holder on another machine is believed until it has been silent for a minute", async () => {
  const elsewhere = (name) => otherSystem(name).replace(/@.*/, "@elsewhere");
  expect(await enter(await leftBehind(elsewhere, 5))).toBe("TAKEN");
  expect(await enter(await leftBehind(elsewhere, 61))).toBe("entered");
});

test("of many that come at once to a stale lock, one gets in", async () => {
  for (let round = 0; round < 10; round++) {
    const folder = await leftBehind(otherSystem, 61);
    let [entered, refused] = [0, 0];
    async function stay() {
      entered++;
      while (entered + refused < 6) await setTimeout(5);
    }
    await Promise.all(Array.from({ length: 6 }, () => withLock(folder, USE, stay).catch(() => refused++)));
    expect([entered, readdirSync(folder)]).toEqual([1, []]);
  }
});

test("a holder learns that its lock was taken away", async () => {
  const folder = scratch();
  await withLock(folder, USE, async (confirm) => {
    await confirm();
    rmSync(join(folder, readdirSync(folder)[0]));
    await expect(confirm()).rejects.toThrow(/lock on the folder is gone/);
  });
});

test("folders made for the lock stay only if something was written there", async () => {
  const base = scratch();
  await expect(withLock(join(base, "a/b"), USE, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(readdirSync(base)).toEqual([]);
  await withLock(join(base, "a/b"), USE, async () => writeFileSync(join(base, "a/b/result"), ""));
  expect(readdirSync(join(base, "a/b"))).toEqual(["result"]);
});
