import * as Plot from "@observablehq/plot";
import { cleaned } from "@referent/common";
import { parseHTML } from "linkedom";
import { numberCell } from "./cells.ts";
import type { Chart } from "./model.ts";

/** Dashes tell series apart without colour. The style sheet holds the colours, for light and dark. */
const DASHES = ["none", "6 3", "2 3", "9 3 2 3", "12 4"];
const COLOURS = 8;

export function seriesStyle(index: number): { stroke: string; strokeDasharray: string } {
  return { stroke: `var(--series-${index % COLOURS})`, strokeDasharray: DASHES[index % DASHES.length] };
}

/** Plot takes a tick's decimals from the length of its axis, and writes six where all points have one value. */
function withLoneTick(
  options: Plot.ScaleOptions | undefined,
  scale?: Plot.Scale,
): Plot.ScaleOptions | undefined {
  if (scale?.type !== "linear" || new Set(scale.domain).size > 1) return options;
  return { tickFormat: (value: number) => numberCell(value).text, ...options };
}

/** Drawn as narrow as a phone, so that its lettering is never scaled down far. */
export function chart(title: string, options: Plot.PlotOptions): Chart {
  const { document } = parseHTML("<html><body></body></html>");
  const frame = { width: 400, height: 250, marginLeft: 46, marginRight: 16, marginTop: 26, marginBottom: 40 };
  const whole = { ...frame, ...options, document, className: "plot" };
  const draft = Plot.plot(whole);
  const [x, y] = (["x", "y"] as const).map((axis) => withLoneTick(options[axis], draft.scale(axis)));
  const svg = x === options.x && y === options.y ? draft : Plot.plot({ ...whole, x, y });
  // The page labels the whole picture. Labels on its unnamed groups only confuse screen readers.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.querySelector("style")?.remove();
  return { title, svg: cleaned(svg.outerHTML) };
}

/** Shortens a label that must fit in a chart's margin. */
export const clipped = (label: string, length: number): string =>
  [...label].length > length ? `${[...label].slice(0, length - 1).join("")}…` : label;
