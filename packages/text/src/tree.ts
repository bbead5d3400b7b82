import type { Span } from "./span.ts";

/** One with no children is a word, and its tag is the part of speech. */
export interface Constituent extends Span {
  tag: string;
  /** Penn function tags: `["TMP"]` for `SBAR-TMP`. */
  functions: string[];
  children: Constituent[];
}

export interface Tree {
  tokens: string[];
  /** Tagged ROOT, and spanning every token. */
  root: Constituent;
}

/** A parser, or a look-up in parsed files. The tree may be tokenised unlike `tokens`. */
export type TreeSource = (tokens: readonly string[]) => Tree | undefined;

export interface Visit {
  node: Constituent;
  /** From the root down to the node's parent. */
  ancestors: Constituent[];
}

/** Every constituent, words included: left to right, and parents before their children. */
export function constituents({ root }: Tree): Visit[] {
  const visits: Visit[] = [];
  const visit = (node: Constituent, ancestors: Constituent[]): void => {
    visits.push({ node, ancestors });
    const path = node.children.length > 0 ? [...ancestors, node] : ancestors;
    for (const child of node.children) visit(child, path);
  };
  visit(root, []);
  return visits;
}

/** The part of speech of a constituent's first word. */
export function firstPartOfSpeech(node: Constituent): string {
  return node.children.length === 0 ? node.tag : firstPartOfSpeech(node.children[0]);
}
