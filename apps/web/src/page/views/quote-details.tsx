import type { JSX } from "preact";
import type { Quote } from "referent";
import { isUnsure, type Person } from "../people.ts";
import { Candidates } from "./candidates.tsx";
import { clipped } from "./parts.tsx";
import type { Newcomer } from "./use-corrector.ts";
import { useLast } from "./use-known.ts";
import { percent, type View } from "./view.ts";

/** Where the guesses start that the user has not settled. */
export const unsureIn = ({ known, settled }: View): number[] =>
  known.analysis.quotes.flatMap((quote) => (isUnsure(quote) && !settled.has(quote.start) ? quote.start : []));

function verdictOf(quote: Quote, isSettled: boolean): string {
  const { speaker, score, speech, nobody } = quote;
  if (isSettled && (score === 1 || nobody || !speech)) return `${speaker ?? "Nobody"}, as you have said.`;
  if (!speech) return "Nobody: it looks like a title or a phrase, and not like speech.";
  if (speaker === null) return "No speaker was found.";
  return `${isUnsure(quote) ? "Perhaps " : ""}${speaker}: ${percent(score ?? 0)} likely.`;
}

export function QuoteDetails({
  view,
  start,
  isChecking,
}: {
  view: View;
  start: number;
  isChecking?: boolean;
}): JSX.Element | null {
  const { known, choose, settled } = view;
  const index = known.analysis.quotes.findIndex((one) => one.start === start);
  const quote = useLast(known.analysis.quotes[index]);
  if (!quote) return null;
  const unsure = unsureIn(view);
  const others = unsure.filter((one) => one !== start);
  const [before, after] = [
    others.findLast((one) => one < start) ?? others.at(-1),
    others.find((one) => one > start) ?? others[0],
  ];
  const turnTo = (to?: number): unknown =>
    to !== undefined && choose({ kind: "quote", start: to, isChecking: true }, to);
  function give(to: Person | Newcomer | null): void {
    view.give({ quotes: [start] }, "a line", to);
    if (isChecking) turnTo(after);
  }
  const speaker = index < 0 ? undefined : known.people[quote.character ?? -1];
  const own = speaker ? [{ entity: speaker.entity, score: quote.score ?? 1 }] : [];
  return (
    <>
      <h2>Who says this?</h2>
      <p class="wording excerpt">{clipped(quote.text)}</p>
      <p class="verdict">{verdictOf(quote, settled.has(start))}</p>
      <Candidates
        known={known}
        place={start}
        scored={[...own, ...(known.rivals[index] ?? [])]}
        nobody="Not speech"
        give={give}
      />
      {(unsure.length > 0 || isChecking) && (
        <div class="bar" data-repeats>
          <button type="button" disabled={others.length === 0} onClick={() => turnTo(before)}>
            Previous unsure
          </button>
          <button type="button" disabled={others.length === 0} onClick={() => turnTo(after)}>
            Next unsure
          </button>
          <span class="note">{unsure.length} left</span>
        </div>
      )}
    </>
  );
}
