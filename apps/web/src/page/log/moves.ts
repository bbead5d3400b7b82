// What a correction has changed beside what it was about.

import type { Span } from "../pages.ts";
import { heirOf, type Known, type Person } from "../people.ts";
import { type Correction, placesOf } from "./correction.ts";

export interface Move extends Span {
  kind: "line" | "mention";
  /** Absent for nobody of the cast. */
  from?: string;
  to?: string;
}

export interface Outcome {
  made: Correction[];
  /** Each with the place that it had among the corrections. */
  undone: { correction: Correction; index: number }[];
  /** In order. A rename or a merge does not move what it relabels. */
  moves: Move[];
}

export function outcomeOf(before: Known, after: Known): Outcome {
  const lacks = ({ log }: Known, { id }: Correction): boolean => !log.some((one) => one.id === id);
  const made = after.log.filter((one) => lacks(before, one));
  const own = new Set(made.flatMap(placesOf));
  const inCast = (person?: Person): Person | undefined => (person?.kind === "passing" ? undefined : person);
  const heirs = new Map(before.cast.map((person) => [person, heirOf(person, after)]));
  function moveOf(kind: Move["kind"], { start, end }: Span, from?: Person, to?: Person): Move[] {
    const isSame = from ? to !== undefined && heirs.get(from) === to : to === undefined;
    return isSame ? [] : [{ kind, start, end, from: from?.name, to: to?.name }];
  }
  const lines = after.analysis.quotes.flatMap((quote, i) => {
    const [from, to] = [before.analysis.quotes[i]?.character, quote.character];
    return own.has(quote.start)
      ? []
      : moveOf("line", quote, before.people[from ?? -1], after.people[to ?? -1]);
  });
  const earlier = new Map(before.marks.map(({ at, entity }) => [at, inCast(before.personOf(entity))]));
  const mentions = after.marks.flatMap((mark) =>
    own.has(mark.at)
      ? []
      : moveOf("mention", mark, earlier.get(mark.at), inCast(after.personOf(mark.entity))),
  );
  return {
    made,
    undone: before.log.flatMap((correction, index) =>
      lacks(after, correction) ? { correction, index } : [],
    ),
    moves: [...lines, ...mentions].sort((a, b) => a.start - b.start),
  };
}
