import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { nativeBackend } from "./native.ts";

afterEach(() => vi.unstubAllEnvs());

function buildWithoutCompiler(folder, ...flags) {
  const args = [
    "packages/backend-cpu/scripts/build-native.js",
    "--out",
    join(folder, "addon.node"),
    ...flags,
  ];
  return spawnSync(process.execPath, args, { cwd: root, env: { PATH: folder }, encoding: "utf8" });
}

test("without a compiler the install succeeds, names the fallback and leaves no stale addon", () => {
  const folder = scratch({ "addon.node": "built from other sources" });
  const { status, stderr } = buildWithoutCompiler(folder);
  expect(status).toBe(0);
  expect(stderr).toMatch(/no C compiler was found.*wasm back end.*doctor --build/s);
  expect(readdirSync(folder)).toEqual([]);
});

test("a build that was asked for fails without a compiler", () => {
  expect(buildWithoutCompiler(scratch(), "--strict").status).toBe(1);
});

test.each([
  ["missing.node", /is not built \[NATIVE_UNAVAILABLE\]/],
  ["damaged.node", /does not load.*\[NATIVE_UNAVAILABLE\]/s],
])("%s is a coded error", (name, message) => {
  vi.stubEnv("REFERENT_ADDON", join(scratch({ "damaged.node": "not a library" }), name));
  expect(() => nativeBackend()).toThrow(message);
});
