import { expect, test } from "vitest";
import { progressMeter } from "./progress.ts";

test.each([0.3, 1, 10])(
  "progress follows the time when a network takes %d times its stated cost",
  (times) => {
    const stages = [{ cost: 0.5 }, { cost: 4, varies: true }, { cost: 3 }];
    const seconds = [0.5, 4 * times, 3];
    let clock = 0;
    const start = progressMeter(stages, 1000, () => clock);
    const gaps = stages.flatMap((stage, i) => {
      const shareAt = start(stage);
      return Array.from({ length: 100 }, (_, step) => {
        clock += seconds[i] / 100;
        return Math.abs(shareAt((step + 1) / 100) - clock / (3.5 + 4 * times));
      });
    });
    expect(Math.max(...gaps)).toBeLessThan(0.07);
    expect(gaps.at(-1)).toBeCloseTo(0);
  },
);
