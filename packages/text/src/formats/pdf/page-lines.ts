// From the pieces of text on one page to its lines, in reading order. Lengths are in points, from the top left.
import { isNoteMark, withInitial } from "../converted.ts";

/** What PDF.js gives: a run of characters, and where its baseline starts. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** In degrees. */
  angle: number;
}

export interface Line extends Omit<Piece, "angle"> {
  page: number;
  /** Counts the page's columns, and the stretches above and below them, in reading order. */
  column: number;
  /** It starts with a raised mark, as a footnote does. */
  isMarked?: boolean;
}

const rightOf = ({ x, width }: Pick<Piece, "x" | "width">): number => x + width;

/** The value that has the most characters. */
export function commonest<Item extends { text: string }>(
  items: Iterable<Item>,
  read: (item: Item) => number,
): number {
  const weights = new Map<number, number>();
  for (const item of items) weights.set(read(item), (weights.get(read(item)) ?? 0) + item.text.length);
  return [...weights].reduce((best, one) => (one[1] > best[1] ? one : best), [0, 0])[0];
}

/** Turns the page so that most of its text is level. What lies at another angle is a watermark or a stamp. */
function upright(pieces: Piece[]): Piece[] {
  const angle = commonest(pieces, (piece) => piece.angle);
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return pieces
    .filter((piece) => Math.abs(piece.angle - angle) < 10 && piece.size > 0)
    .map((piece) => ({ ...piece, x: piece.x * cos + piece.y * sin, y: piece.y * cos - piece.x * sin }));
}

/** Joins pieces that follow each other closely on a line. A gutter, or a gap in a table, ends a run. */
function runsOf(pieces: Piece[]): (Piece & { isMarked?: boolean })[] {
  const runs: (Piece & { isMarked?: boolean; tail: string })[] = [];
  let [isSpaced, last] = [false, pieces[0]];
  for (const piece of pieces) {
    const words = piece.text.trim();
    const run = runs.at(-1);
    isSpaced ||= /^\s/.test(piece.text);
    if (words === "") continue;
    const size = Math.max(piece.size, run?.size ?? 0);
    const gap = run ? piece.x - rightOf(run) : 0;
    // Bold type is sometimes faked by printing twice.
    const isTwice =
      piece !== last &&
      piece.text === last.text &&
      Math.hypot(piece.x - last.x, piece.y - last.y) < size / 15;
    const isDropCap =
      run && run.text.length <= 2 && run.size > 1.7 * piece.size && piece.y < run.y - piece.size / 2;
    last = piece;
    if (isTwice) continue;
    if (!run || isDropCap || Math.abs(piece.y - run.y) > 0.6 * size || gap > 0.9 * size || gap < -size) {
      runs.push({ ...piece, text: words, tail: words });
    } else {
      const space = gap > 0.15 * size || (isSpaced && gap > 0.02 * size) ? " " : "";
      const isRaised = piece.size < 0.85 * run.size && piece.y < run.y - 0.15 * size;
      if (run.size < 0.85 * piece.size && run.y < piece.y - 0.15 * size && isNoteMark(run.tail, ""))
        Object.assign(run, {
          isMarked: true,
          y: piece.y,
          size: piece.size,
          text: space ? run.text : `${run.text} `,
        });
      if (!isRaised || !isNoteMark(words, run.tail + space)) {
        if (words.length > run.text.length) run.size = piece.size;
        run.text += space + words;
        run.tail = (run.tail + space + words).slice(-20);
      }
      run.width = rightOf(piece) - run.x;
    }
    isSpaced = /\s$/.test(piece.text);
  }
  return runs;
}

/** Where a column starts that has another to its left: many lines lie on each side, and few across. */
function gutterOf(runs: Piece[]): number | undefined {
  const wide = runs.filter(({ text }) => text.length >= 20);
  const starts = new Map<number, number>();
  for (const { x } of wide) starts.set(Math.round(x), (starts.get(Math.round(x)) ?? 0) + 1);
  const edges = [...starts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 8)
    .map(([x]) => x - 1.5)
    .sort((a, b) => a - b);
  return edges.find((edge) => {
    const [left, right] = [wide.filter((run) => rightOf(run) <= edge), wide.filter(({ x }) => x >= edge)];
    if (Math.min(left.length, right.length) < 2 || left.length + right.length < 6) return false;
    const [top, bottom] = [Math.min, Math.max].map((pick) =>
      right.reduce((y, run) => pick(y, run.y), right[0].y),
    );
    const isBeside = (run: Piece): boolean => run.y >= top - run.size && run.y <= bottom + run.size;
    const across = runs.filter((run) => isBeside(run) && run.x < edge && rightOf(run) > edge);
    const beside = left.filter(isBeside).length;
    return beside >= 2 && across.length <= Math.min(beside, right.length) / 3;
  });
}

/** A page's runs by column. What lies across the columns, such as a title, parts those above from those below. */
function columnsOf<Run extends Piece>(runs: Run[], depth = 0): Run[][] {
  const gutter = depth < 3 ? gutterOf(runs) : undefined;
  if (gutter === undefined) return [runs];
  const columns: Run[][] = [];
  let [across, left, right]: Run[][] = [[], [], []];
  function endBand(): void {
    columns.push(across, left, ...columnsOf(right, depth + 1));
    [across, left, right] = [[], [], []];
  }
  let reached = Number.NEGATIVE_INFINITY;
  for (const run of runs) {
    const isAcross = run.x < gutter && rightOf(run) > gutter;
    // Space across the whole page parts a running head, or a foot, from the columns.
    const isApart =
      run.y - reached > 2.2 * run.size && (left.length + right.length <= 2 || runs.at(-1)?.y === run.y);
    if ((isAcross || isApart) && left.length + right.length > 0) endBand();
    (isAcross ? across : run.x < gutter ? left : right).push(run);
    reached = run.y;
  }
  endBand();
  return columns.filter(({ length }) => length > 0);
}

/** Moves each drop cap up to the first of the lines beside it. */
function withDropCaps<Run extends Piece>(runs: Run[]): Run[] {
  const caps = new Set<Run>();
  for (const [i, cap] of runs.entries()) {
    if (!/^["“‘]?\p{Lu}$/u.test(cap.text)) continue;
    const first = runs
      .slice(Math.max(0, i - 12), i)
      .find(
        ({ x, y, size }) =>
          cap.size > 1.7 * size && y > cap.y - cap.size && Math.abs(x - rightOf(cap)) < 1.5 * size,
      );
    if (!first) continue;
    Object.assign(first, {
      text: withInitial(cap.text, first.text),
      x: cap.x,
      width: rightOf(first) - cap.x,
    });
    caps.add(cap);
  }
  return runs.filter((run) => !caps.has(run));
}

export function linesOf(pieces: Piece[], page: number): Line[] {
  const runs = withDropCaps(runsOf(upright(pieces)).sort((a, b) => a.y - b.y));
  return columnsOf(runs).flatMap((own, column) => {
    const rows: (typeof own)[] = [];
    for (const run of own) {
      const row = rows.at(-1);
      if (row && run.y - row[0].y < 0.5 * Math.max(run.size, row[0].size)) row.push(run);
      else rows.push([run]);
    }
    return rows.map((row) => {
      const [{ x, isMarked }] = row.sort((a, b) => a.x - b.x);
      const [y, size] = [commonest(row, (run) => run.y), commonest(row, (run) => run.size)];
      const text = row.map((run) => run.text).join(" ");
      return { text, x, y, size, width: rightOf(row[row.length - 1]) - x, page, column, isMarked };
    });
  });
}
