// From the chances that networks give to the scores that users see.
import type { Mention } from "./mentions/mention.ts";

/** What a reference to a person rests on: its name, the narrator, the line's speaker or addressee, or a choice among those in view. */
export const REFERENCE_SORTS = ["name", "narrator", "speaker", "addressee", "pronoun", "noun"] as const;
type ReferenceSort = (typeof REFERENCE_SORTS)[number];

type Sorted = Pick<Mention, "kind" | "role" | "line">;

function sortOf({ kind, role, line }: Sorted): ReferenceSort {
  if (kind === "name") return kind;
  if (kind === "i" && line < 0) return "narrator";
  if (kind === "i" || role === "speaker") return "speaker";
  if (kind === "you" || role === "vocative") return "addressee";
  return kind === "noun" ? kind : "pronoun";
}

/** Each makes a score of a network's own chance. */
export interface Calibration {
  calibrateLink(chance: number): number;
  calibrateReference(chance: number, sort: ReferenceSort): number;
  calibrateSpeaker(chance: number): number;
}

/** What the caller or the file has settled stays certain. */
export function referenceScore({ calibrateReference }: Calibration, chance: number, mention: Sorted): number {
  return chance === 1 ? 1 : calibrateReference(Math.min(1, chance), sortOf(mention));
}
