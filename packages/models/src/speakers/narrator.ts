import type { Steps } from "@referent/text";
import type { Character } from "./cast.ts";
import type { Mention } from "./mentions.ts";

/** Narration may name its narrator now and then, in a letter or a signature: at most this share of the uses. */
const MOST_NARRATED = 0.2;
const FEWEST_CALLS = 2;

/**
 * A narrator's name is one that others call out just before or after "I said", and that narration hardly uses.
 * The character who bears it becomes the narrator, and takes over the mentions of "I".
 */
export function* nameNarrator(
  cast: Character[],
  mentions: Mention[],
  tagged: (Mention | undefined)[],
): Steps<void> {
  const narrator = cast.findIndex(({ kind }) => kind === "narrator");
  if (narrator < 0 || cast[narrator].given !== undefined) return;
  const isNarrators = (quote: number): boolean => tagged[quote]?.kind === "narrator";
  const tallies = cast.map((_, character) => ({ character, uses: 0, narrated: 0, calls: 0 }));
  for (const { character, quote, role } of mentions) {
    if (character === undefined) continue;
    const tally = tallies[character];
    tally.uses++;
    if (quote < 0) tally.narrated++;
    if (role !== "vocative") continue;
    if (isNarrators(quote)) tally.calls -= 2;
    else if ([-2, -1, 1, 2].some((step) => isNarrators(quote + step))) tally.calls++;
  }
  yield;
  const [best, next] = tallies
    .filter(({ uses, narrated, calls }) => calls > 0 && narrated <= MOST_NARRATED * uses)
    .sort((a, b) => b.calls - a.calls);
  if (!best) return;
  const isOnlyCalled = !next && best.uses > 1 && best.narrated === 0;
  if (!isOnlyCalled && best.calls < Math.max(FEWEST_CALLS, 1.5 * (next?.calls ?? 0))) return;
  const named = cast[best.character];
  named.kind = "narrator";
  named.aliases.push(...cast[narrator].aliases.splice(0));
  for (const mention of mentions) if (mention.character === narrator) mention.character = best.character;
}
