import { scramble } from "@referent/common";
import type { Anaphoric } from "./encode.ts";

// Where a candidate stands, which the paper's network cannot see, since it reads each candidate on its own.
// Each cue is hashed to one learned weight, and a candidate's weights are added to its score.

export const CUE_ROWS = 1 << 14;

type Candidate = Anaphoric["candidates"][number];

type Fact =
  | "tag"
  | "distance"
  | "depth"
  | "length"
  | "opens"
  | "gap"
  | "before"
  | "first"
  | "last"
  | "after"
  | "anaphor"
  | "anaphorPlace";

function describe(
  { tokens, anaphor, context }: Anaphoric,
  { sentence, start, end, tag, distance, depth }: Candidate,
): Record<Fact, unknown> {
  const words = context[sentence];
  const doublings = (n: number): number => Math.round(Math.log2(1 + Math.max(n, 0)));
  const rest = words.slice(end).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  return {
    tag,
    distance: Math.max(-1, Math.min(distance ?? 0, 4)),
    depth: Math.min(depth, 8),
    length: doublings(end - start),
    opens: start === 0,
    /** The words between it and the anaphor, or the end of its sentence. */
    gap: doublings(distance === 0 ? anaphor.start - end : rest),
    before: words[start - 1],
    first: words[start],
    last: words[end - 1],
    after: words[end],
    anaphor: anaphor.end - anaphor.start === 1 ? tokens[anaphor.head] : "noun",
    anaphorPlace: doublings(anaphor.start),
  };
}

const CUES: Fact[][] = [
  ["tag"],
  ["distance"],
  ["depth"],
  ["length"],
  ["gap"],
  ["before"],
  ["first"],
  ["last"],
  ["after"],
  ["tag", "opens"],
  ["tag", "anaphor"],
  ["distance", "gap"],
  ["distance", "anaphor"],
  ["distance", "anaphorPlace"],
];

export const CUE_COUNT = CUES.length;

function hash(text: string): number {
  let value = 0;
  for (let i = 0; i < text.length; i++) value = scramble(value + text.charCodeAt(i));
  return value % CUE_ROWS;
}

/** A candidate's rows of the cue weights. In a mined example the anaphor stands in the answer's place, so it gets none. */
export function cuesOf(anaphoric: Anaphoric, candidate: Candidate): number[] {
  if (candidate.distance === null) return CUES.map(() => -1);
  const facts = describe(anaphoric, candidate);
  return CUES.map((names, cue) => hash([cue, ...names.map((name) => facts[name])].join(" ").toLowerCase()));
}
