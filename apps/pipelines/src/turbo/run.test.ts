import { afterEach, expect, test, vi } from "vitest";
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
