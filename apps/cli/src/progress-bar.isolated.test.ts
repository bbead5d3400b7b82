import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { progressBar } from "./progress-bar.ts";

test("a terminal gets a bar once the work has lasted, without the escape codes of a file's name", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const terminal = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: true, columns: 80 });
  const bar = progressBar(terminal);
  bar.show(0.1, "quick");
  expect(terminal.read()).toBeNull();
  vi.advanceTimersByTime(1000);
  bar.show(0.5, "a\x1b[31m.txt");
  vi.advanceTimersByTime(1000);
  expect(terminal.read()).toContain(`${"█".repeat(10)}${"░".repeat(10)} 50%  a\ufffd[31m.txt`);
  bar.clear();
  expect(vi.getTimerCount()).toBe(0);
});
