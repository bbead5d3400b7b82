// Cutting a text's links into parts, and putting parts together.
import type { Span } from "@referent/text";
import { emptyLinks, FORMS, type Linked, rowFrom, TYPES } from "./linked.ts";

interface LinkedPart {
  linked: Linked;
  /** How many tokens to move them along the text. */
  shift?: number;
}

/** A view of some rows. Its offsets still count from the first link of all. */
function rowsOf(linked: Linked, top: number, bottom: number): Linked {
  const [first, last] = [linked.offsets[top], linked.offsets[bottom]];
  return {
    starts: linked.starts.subarray(top, bottom),
    ends: linked.ends.subarray(top, bottom),
    heads: linked.heads.subarray(top, bottom),
    kinds: linked.kinds.subarray(top, bottom),
    types: linked.types.subarray(top * TYPES, bottom * TYPES),
    agreements: linked.agreements.subarray(top * FORMS, bottom * FORMS),
    offsets: linked.offsets.subarray(top, bottom + 1),
    antecedents: linked.antecedents.subarray(first, last),
    probabilities: linked.probabilities.subarray(first, last),
  };
}

const moved = (values: Int32Array, by: number): Int32Array => values.map((value) => value + by);

/** Writes a part after the first `row` rows of `all`, and gives the number that there are then. */
function append(all: Linked, row: number, { linked, shift = 0 }: LinkedPart): number {
  const link = all.offsets[row];
  for (const name of ["starts", "ends", "heads"] as const) all[name].set(moved(linked[name], shift), row);
  all.kinds.set(linked.kinds, row);
  all.types.set(linked.types, row * TYPES);
  all.agreements.set(linked.agreements, row * FORMS);
  all.offsets.set(moved(linked.offsets, link - linked.offsets[0]), row);
  all.antecedents.set(moved(linked.antecedents, shift), link);
  all.probabilities.set(linked.probabilities, link);
  return row + linked.heads.length;
}

/** Parts end to end. A link whose antecedent is in none of them stays, and leads nowhere. */
export function joinLinks(parts: readonly LinkedPart[]): Linked {
  const all = emptyLinks(
    parts.reduce((sum, { linked }) => sum + linked.heads.length, 0),
    parts.reduce((sum, { linked }) => sum + linked.antecedents.length, 0),
  );
  let row = 0;
  for (const part of parts) row = append(all, row, part);
  return all;
}

/** Room that is never written takes no memory, so this much more is made than the text so far suggests. */
const SPARE = 1.5;

/** The same for parts as they come, so that a long text's links are never held twice. */
export function linkJoiner(): {
  /** `share` is how much of the text there has been, with this part. */
  add(part: LinkedPart, share: number): void;
  joined(): Linked;
} {
  let [all, count] = [emptyLinks(0, 0), 0];
  const joined = (): Linked => rowsOf(all, 0, count);
  return {
    add(part, share) {
      const rows = count + part.linked.heads.length;
      const links = all.offsets[count] + part.linked.antecedents.length;
      if (rows > all.heads.length || links > all.antecedents.length) {
        const room = (needed: number): number => (share < 1 ? Math.ceil((SPARE * needed) / share) : needed);
        const linked = joined();
        all = emptyLinks(room(rows), room(links));
        append(all, 0, { linked });
      }
      count = append(all, count, part);
    },
    joined,
  };
}

/** The links of a run of tokens, as if it were the whole text. */
export const linksIn = (linked: Linked, { start, end }: Span): Linked =>
  joinLinks([{ linked: rowsOf(linked, rowFrom(linked, start), rowFrom(linked, end)), shift: -start }]);
