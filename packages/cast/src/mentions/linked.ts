// What a coreference network finds in a text. A book has millions of links, so they lie in typed arrays, which
// are also cheap to send to another thread and to save.
import { ENTITY_TYPES } from "@referent/corpus";
import type { Span } from "@referent/text";
import { AGREEMENTS, KINDS, type Kind } from "./pronouns.ts";

/** A likely mention. Its offsets count tokens. */
export interface Candidate extends Span {
  head: number;
  kind: Kind;
}

export interface Link<To> {
  antecedent: To;
  probability: number;
}

/** One row of `Linked`, as an object. */
export interface LinkedCandidate extends Candidate {
  /** It starts with the chance of each of ENTITY_TYPES. What those leave of 1 is the chance that it is no mention. */
  classes: ArrayLike<number>;
  /** The chance that each of AGREEMENTS would stand for it. */
  agreements: ArrayLike<number>;
  /** Each antecedent is given by its head. What the probabilities leave of 1 is the chance that it has none. */
  links: Link<number>[];
}

/** A row for each candidate, in the order of their heads. */
export interface Linked {
  starts: Int32Array;
  ends: Int32Array;
  heads: Int32Array;
  /** Places in KINDS. */
  kinds: Int32Array;
  /** [rows, ENTITY_TYPES] */
  types: Float32Array;
  /** [rows, AGREEMENTS] */
  agreements: Float32Array;
  /** Row r's links are those of the next two arrays from offsets[r] up to offsets[r + 1]. */
  offsets: Int32Array;
  antecedents: Int32Array;
  probabilities: Float32Array;
}

export const [TYPES, FORMS] = [ENTITY_TYPES.length, AGREEMENTS.length];

export function emptyLinks(rows: number, links: number): Linked {
  return {
    starts: new Int32Array(rows),
    ends: new Int32Array(rows),
    heads: new Int32Array(rows),
    kinds: new Int32Array(rows),
    types: new Float32Array(rows * TYPES),
    agreements: new Float32Array(rows * FORMS),
    offsets: new Int32Array(rows + 1),
    antecedents: new Int32Array(links),
    probabilities: new Float32Array(links),
  };
}

export function packLinks(candidates: readonly LinkedCandidate[]): Linked {
  const count = candidates.reduce((sum, { links }) => sum + links.length, 0);
  const linked = emptyLinks(candidates.length, count);
  let next = 0;
  for (const [row, { start, end, head, kind, classes, agreements, links }] of candidates.entries()) {
    linked.starts[row] = start;
    linked.ends[row] = end;
    linked.heads[row] = head;
    linked.kinds[row] = KINDS.indexOf(kind);
    for (let type = 0; type < TYPES; type++) linked.types[row * TYPES + type] = classes[type];
    linked.agreements.set(agreements, row * FORMS);
    for (const { antecedent, probability } of links) {
      linked.antecedents[next] = antecedent;
      linked.probabilities[next++] = probability;
    }
    linked.offsets[row + 1] = next;
  }
  return linked;
}

/** The first row whose head is at `token` or after it. */
export function rowFrom({ heads }: Linked, token: number): number {
  let [low, high] = [0, heads.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (heads[middle] < token) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The row of the candidate that a token heads, or -1. */
export function rowAt(linked: Linked, head: number): number {
  const row = rowFrom(linked, head);
  return linked.heads[row] === head ? row : -1;
}

export function candidateAt({ starts, ends, heads, kinds }: Linked, row: number): Candidate {
  return { start: starts[row], end: ends[row], head: heads[row], kind: KINDS[kinds[row]] };
}

/** `type` is a place in ENTITY_TYPES. */
export const chanceOfType = ({ types }: Linked, row: number, type: number): number =>
  types[row * TYPES + type];

export function chanceOfMention(linked: Linked, row: number): number {
  let chance = 0;
  for (let type = 0; type < TYPES; type++) chance += chanceOfType(linked, row, type);
  return chance;
}

/** The chance that one of AGREEMENTS would stand for a candidate. */
export const chanceOfPronoun = ({ agreements }: Linked, row: number, kind: Kind): number =>
  agreements[row * FORMS + AGREEMENTS.indexOf(kind as (typeof AGREEMENTS)[number])];

/** A row's links, to whatever `find` gives for each antecedent's head. Where it gives nothing, the link is left out. */
export function linksAt<To>(linked: Linked, row: number, find: (head: number) => To | undefined): Link<To>[] {
  const links: Link<To>[] = [];
  for (let k = linked.offsets[row]; k < linked.offsets[row + 1]; k++) {
    const antecedent = find(linked.antecedents[k]);
    if (antecedent !== undefined) links.push({ antecedent, probability: linked.probabilities[k] });
  }
  return links;
}

/** The links of the candidate that a token heads, to other candidates. */
export const linksFrom = (linked: Linked, head: number): Link<Candidate>[] =>
  linksAt(linked, rowAt(linked, head), (earlier) => {
    const row = rowAt(linked, earlier);
    return row < 0 ? undefined : candidateAt(linked, row);
  });

export const massOf = (links: readonly Link<unknown>[]): number =>
  links.reduce((sum, { probability }) => sum + probability, 0);

/** The first token that a run's links lead back to, or else its own first. */
export function reachOfLinks(linked: Linked, { start, end }: Span): number {
  const own = linked.antecedents.subarray(
    linked.offsets[rowFrom(linked, start)],
    linked.offsets[rowFrom(linked, end)],
  );
  return own.reduce((least, head) => Math.min(least, head), start);
}
