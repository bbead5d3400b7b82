// What has been corrected, and what followed from it.
import { counted } from "@referent/common";
import { spanIndexAt } from "@referent/text";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Correction } from "../log/correction.ts";
import type { Move } from "../log/moves.ts";
import { clipped, InContext, List } from "./parts.tsx";
import type { View } from "./view.ts";

function tallyOf(moves: Move[]): string {
  const lines = moves.filter(({ kind }) => kind === "line").length;
  const counts = [
    lines > 0 && counted(lines, "line"),
    moves.length > lines && counted(moves.length - lines, "mention"),
  ];
  return moves.length === 0
    ? "Nothing else moved."
    : `${counts.filter(Boolean).join(" and ")} moved with it.`;
}

function unfitOf({ known }: View, { id, lost = 0 }: Correction): string {
  const unfit = lost + ((known.isWhole && known.misfits[id]) || 0);
  return unfit > 0
    ? ` ${counted(unfit, "place")} of it ${unfit === 1 ? "does" : "do"} not fit the text as it is now.`
    : "";
}

/** The latest correction, with what it moved. `isWaiting` is until its answers come. */
export function Outcome({ view, isWaiting }: { view: View; isWaiting: boolean }): JSX.Element {
  const { outcome, choose, log, known } = view;
  const [hidden, hide] = useState<View["outcome"]>();
  const [made, undone] = [outcome?.made.at(-1), outcome?.undone.at(-1)];
  const unfit = log.filter((one) => unfitOf(view, one)).length;
  return (
    <div class="outcome" role="status" aria-busy={isWaiting}>
      {isWaiting && <p class="status">Working out what follows from that…</p>}
      {!isWaiting && !outcome && unfit > 0 && known.isWhole && (
        <p class="status">
          {counted(unfit, "correction")} under Changes no longer {unfit === 1 ? "fits" : "fit"} the text.
        </p>
      )}
      {!isWaiting && outcome && outcome !== hidden && (
        <div class="bar status">
          <p>
            {made ? made.says : `Undone: ${undone?.correction.says}`} {tallyOf(outcome.moves)}
            {made && unfitOf(view, made)}
          </p>
          {outcome.moves.length > 0 && (
            <button type="button" onClick={() => choose({ kind: "moves" })}>
              Show what moved
            </button>
          )}
          <button
            type="button"
            onClick={() => (made ? view.undo(made.id) : undone && view.add(undone.correction, undone.index))}
          >
            {made ? "Undo" : "Redo"}
          </button>
          <button type="button" class="hide" aria-label="Hide this message" onClick={() => hide(outcome)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

export function MovesDetails({ view: { outcome, text, choose, choice } }: { view: View }): JSX.Element {
  const moves = outcome?.moves ?? [];
  return (
    <>
      <h2>What moved</h2>
      <div class="choices">
        <List
          items={moves.toSorted((a, b) => a.kind.localeCompare(b.kind))}
          empty="Nothing did."
          draw={(move) => (
            <button type="button" class="row move" onClick={() => choose(choice, move.start)}>
              <span class="note">
                A {move.kind}, from {move.from ?? "nobody"} to <b>{move.to ?? "nobody"}</b>
              </span>
              {move.kind === "line" ? (
                <span class="wording excerpt">{clipped(text.slice(move.start, move.end))}</span>
              ) : (
                <InContext text={text} span={move} />
              )}
            </button>
          )}
        />
      </div>
    </>
  );
}

/** The first line or mention that a correction is about. */
function Where({ view: { known, text, choose }, one }: { view: View; one: Correction }): JSX.Element | null {
  if (one.kind !== "give") return null;
  const { quotes } = known.analysis;
  const [[start], [at]] = [one.quotes, one.mentions];
  const quote = start === undefined ? undefined : quotes[spanIndexAt(quotes, start)];
  if (quote && quote.start <= start)
    return (
      <button
        type="button"
        class="link wording excerpt"
        onClick={() => choose({ kind: "quote", start: quote.start }, start)}
      >
        {clipped(quote.text, 60)}
      </button>
    );
  const mark = known.marks.find((other) => other.at === at);
  return mark ? (
    <button type="button" class="link" onClick={() => choose({ kind: "mention", at }, at)}>
      <InContext text={text} span={mark} />
    </button>
  ) : null;
}

export const Changes = ({ view }: { view: View }): JSX.Element => (
  <List
    items={view.log.toReversed()}
    keyOf={({ id }) => id}
    empty="You have corrected nothing yet. Choose a speaker’s label or a mention in the text."
    draw={(one) => (
      <div class="change">
        <p>
          {one.says}
          <span class="unfit">{unfitOf(view, one)}</span>
        </p>
        <button type="button" aria-label={`Undo: ${one.says}`} onClick={() => view.undo(one.id)}>
          Undo
        </button>
        <Where view={view} one={one} />
      </div>
    )}
  />
);
