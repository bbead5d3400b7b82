import { execFileSync } from "node:child_process";
import { afterEach, expect, test, vi } from "vitest";
import { loads, visibleGpus, whyNoGpu } from "./cuda.ts";

vi.mock("node:child_process");
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const [T4, A10] = ["Tesla T4", "NVIDIA A10"];

test.each([
  [
    undefined,
    [
      ["0", T4],
      ["1", A10],
    ],
  ],
  ["1", [["1", A10]]],
  [
    "GPU-bb, 0",
    [
      ["GPU-bb", A10],
      ["0", T4],
    ],
  ],
  ["0,-1,1", [["0", T4]]],
  ["", []],
])("with CUDA_VISIBLE_DEVICES=%s, the GPUs are %j", (chosen, expected) => {
  vi.mocked(execFileSync).mockReturnValue(`0, GPU-aaaa, ${T4}\r\n1, GPU-bbbb, ${A10}\r\n`);
  vi.stubEnv("CUDA_VISIBLE_DEVICES", chosen);
  expect(visibleGpus().map(({ id, name }) => [id, name])).toEqual(expected);
});

test.runIf(process.platform === "linux")(
  "the system's loader tells a library that is there from one that is not",
  () => {
    expect([loads("libm.so.6"), loads("libnothing.so.8")]).toEqual([true, false]);
  },
);

test.each([
  ["linux", "libcudnn.so.8"],
  ["win32", "cudnn64_8.dll"],
])("on %s, a missing %s is named", (platform, missing) => {
  vi.stubEnv("CUDA_VISIBLE_DEVICES", undefined);
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.spyOn(process, "dlopen").mockImplementation((_, file) => {
    throw new Error(file === missing ? "cannot open shared object file" : "Module did not self-register");
  });
  expect(whyNoGpu()).toBe(`these libraries do not load: ${missing} (cuDNN 8)`);
});
