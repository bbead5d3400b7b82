import type { Steps } from "../../steps.ts";
import { labelOf } from "../headings.ts";
import { PAGE_NUMBER } from "../printed-lines.ts";
import { commonest, type Line } from "./page-lines.ts";

const ROMAN_NUMBER = /^[-–— ]*[ivxl]{1,7}[-–— ]*$/;
/** In points. Heads this near to each other in height stand in the same place. */
const SAME_HEIGHT = 3;

/** The lines at a page's top and foot, up to two rows of each, that space parts from the rest. */
function edgesOf(lines: Line[]): Line[] {
  const down = lines.toSorted((a, b) => a.y - b.y);
  return [down, down.toReversed()].flatMap((order) => {
    const gaps = order
      .slice(0, 6)
      .map((line, i) => Math.abs((order[i + 1]?.y ?? Number.POSITIVE_INFINITY) - line.y) / line.size);
    const rows = gaps.flatMap((gap, i) => (gap > 0.5 ? i : [])).slice(0, 2);
    return order.slice(0, (rows.findLast((i) => gaps[i] > 1.45) ?? -1) + 1);
  });
}

/** What a line has in common with its like on other pages: its words, or a number that keeps step with the page. */
function signsOf({ text, page }: Line): string[] {
  const numbers =
    text.length > 200 || (labelOf(text)?.sort === "chapter" && !/\d\D+\d/.test(text))
      ? []
      : (text.match(/\d+/g) ?? []);
  const isSpeech = /^["“‘']|[.!?]["”’']$/.test(text);
  return isSpeech ? [] : [text, ...numbers.map((number) => `#${Number(number) - page}`)];
}

/** The pages without their numbers and running heads. */
export function* withoutFurniture(pages: Line[][]): Steps<Line[][]> {
  const size = commonest(pages.flat(), (line) => Math.round(line.size));
  const placeOf = ({ y }: Line): number => Math.round(y / SAME_HEIGHT);
  const edges: Line[] = [];
  const seen = new Map<string, Set<number>>();
  /** How many lines of any kind stand at each height. */
  const heights = new Map<number, number>();
  for (const lines of pages) {
    for (const line of lines) heights.set(placeOf(line), (heights.get(placeOf(line)) ?? 0) + 1);
    for (const line of new Set(edgesOf(lines))) {
      if (line.size > 1.25 * size) continue;
      edges.push(line);
      for (const sign of signsOf(line)) {
        const key = `${placeOf(line)} ${sign}`;
        seen.set(key, (seen.get(key) ?? new Set<number>()).add(line.page));
      }
    }
    yield;
  }

  const recurs = (line: Line): boolean =>
    signsOf(line).some((sign) => (seen.get(`${placeOf(line)} ${sign}`)?.size ?? 0) > 1);
  const recurring = new Map<number, number>();
  for (const [i, line] of edges.entries()) {
    if (i % 200 === 0) yield;
    if (recurs(line)) recurring.set(placeOf(line), (recurring.get(placeOf(line)) ?? 0) + 1);
  }
  // Where most lines at a height come again, so do the few others belong: the head of a short chapter, for one.
  const isMargin = (line: Line): boolean =>
    (recurring.get(placeOf(line)) ?? 0) >= 0.6 * (heights.get(placeOf(line)) ?? 1);
  const isNumber = ({ text, page, y }: Line): boolean =>
    (PAGE_NUMBER.test(text) || ROMAN_NUMBER.test(text)) && pages[page].every((other) => other.y <= y + 1);
  const furniture = new Set(edges.filter((line) => isMargin(line) || isNumber(line)));
  return pages.map((lines) => lines.filter((line) => !furniture.has(line)));
}
