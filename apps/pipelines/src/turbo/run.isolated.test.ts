import { scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { claimGpu } from "./claim-gpu.ts";
import { passOn } from "./run.ts";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["linux", [["SIGINT"]]],
  ["win32", []],
])("on %s, Ctrl-C sends turbo the signals %j", (platform, sent) => {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  const kill = vi.fn();
  passOn("SIGINT", { kill });
  expect(kill.mock.calls).toEqual(sent);
});

test("tasks that run at once take different GPUs, and share them only when all are taken", () => {
  const folder = scratch();
  const claim = () => claimGpu(["2", "5"], folder);
  const [first, second] = [claim(), claim()];
  second.release();
  expect([first, second, claim(), claim()].map(({ gpu }) => gpu)).toEqual(["2", "5", "5", "2"]);
});
