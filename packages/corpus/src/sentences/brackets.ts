import { type Constituent, constituents, type Span, type Tree } from "@referent/text";
import type { Bracket } from "./example.ts";

/** Left to right, and outer before inner. Spans that tie keep their order. */
const outerFirst = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** A tree's words' tags, and its phrases below the root. */
export function flattenTree(tree: Tree): { pos: string[]; brackets: Bracket[] } {
  const nodes = constituents(tree)
    .slice(1)
    .map(({ node }) => node);
  return {
    pos: nodes.filter(({ children }) => children.length === 0).map(({ tag }) => tag),
    brackets: nodes
      .filter(({ children }) => children.length > 0)
      .map(({ tag, functions, start, end }) => ({ label: [tag, ...functions].join("-"), start, end })),
  };
}

/** The inverse of `flattenTree`, for brackets that do not cross. */
export function buildTree(tokens: string[], pos: readonly string[], brackets: readonly Bracket[]): Tree {
  const root: Constituent = { tag: "ROOT", functions: [], start: 0, end: tokens.length, children: [] };
  const phrases = brackets.map(({ label, start, end }): Constituent => {
    const [tag, ...functions] = label.split("-");
    return { tag, functions, start, end, children: [] };
  });
  const words = pos.map(
    (tag, i): Constituent => ({ tag, functions: [], start: i, end: i + 1, children: [] }),
  );
  const open = [root];
  for (const node of [...phrases, ...words].sort(outerFirst)) {
    while (open[open.length - 1].end <= node.start) open.pop();
    open[open.length - 1].children.push(node);
    open.push(node);
  }
  return { tokens, root };
}

/** The first bracket that is empty, leaves the sentence or crosses another. */
export function strayBracket(brackets: readonly Bracket[], length: number): Bracket | undefined {
  const ends = [length];
  return brackets.toSorted(outerFirst).find(({ start, end }) => {
    while (ends.length > 1 && ends[ends.length - 1] <= start) ends.pop();
    ends.push(end);
    return start >= end || end > ends[ends.length - 2];
  });
}

/** How deep the tree of brackets that do not cross is, with its words' tags. */
export function nestingOf(brackets: readonly Bracket[]): number {
  const ends: number[] = [];
  let deepest = 0;
  for (const { start, end } of brackets.toSorted(outerFirst)) {
    while (ends.length > 0 && ends[ends.length - 1] <= start) ends.pop();
    deepest = Math.max(deepest, ends.push(end));
  }
  return deepest + 1;
}
