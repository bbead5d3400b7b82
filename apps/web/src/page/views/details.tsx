// The card for whatever is chosen. On a narrow screen it is a sheet over the foot of the text.
import type { JSX } from "preact";
import { MovesDetails } from "./changes.tsx";
import { CharacterDetails, EntityDetails } from "./character-details.tsx";
import { MentionDetails } from "./mention-details.tsx";
import { Share } from "./parts.tsx";
import { QuoteDetails } from "./quote-details.tsx";
import { useLast } from "./use-known.ts";
import { type Choice, percent, type View } from "./view.ts";

function AnaphorDetails({
  view: { known, choose },
  start,
  rank,
}: {
  view: View;
  start: number;
  rank: number;
}): JSX.Element | null {
  const anaphor = useLast(known.analysis.anaphors.find((one) => one.start === start));
  if (!anaphor) return null;
  const { text, antecedents, end } = anaphor;
  const mark = known.marks.find(({ at }) => start <= at && at < end);
  return (
    <>
      <h2>
        <q>{text}</q> {(antecedents[0]?.score ?? 0) < 0.5 ? "may point" : "points"} back to
      </h2>
      {antecedents.length === 0 && <p class="note">Nothing was found.</p>}
      <ol class="rows">
        {antecedents.map((one, i) => (
          <li key={i}>
            <button
              type="button"
              class="row"
              aria-pressed={i === rank}
              onClick={() => choose({ kind: "anaphor", start, rank: i }, start)}
            >
              <Share words={one.text} share={one.score} />
            </button>
          </li>
        ))}
      </ol>
      {mark && (
        <button type="button" class="link" onClick={() => choose({ kind: "mention", at: mark.at })}>
          It means a character
        </button>
      )}
    </>
  );
}

const WORDS_LOOKED_AT = 4;

function BlankDetails({
  view,
  blank,
}: {
  view: View;
  blank: Extract<Choice, { kind: "blank" }>;
}): JSX.Element {
  const { filling, problem, note, start, end } = blank;
  const most = filling?.attention.toSorted((a, b) => b.weight - a.weight).slice(0, WORDS_LOOKED_AT) ?? [];
  return (
    <>
      <h2>The missing word</h2>
      {problem && (
        <p class="problem" role="alert">
          {problem}{" "}
          <button type="button" onClick={() => view.choose({ kind: "blank", start, end })}>
            Try again
          </button>
        </p>
      )}
      {!problem && !filling && <p class="note">{note ?? "Working it out…"}</p>}
      {filling && (
        <>
          <ol class="rows">
            {filling.candidates.map(({ word, score }) => (
              <li key={word} class="row">
                <Share words={word} share={score} />
              </li>
            ))}
          </ol>
          <p class="note">The chance that the word is in the text at all is {percent(filling.inText)}.</p>
          <p class="note" id="evidence">
            The answer rests most on these places, which are shaded:{" "}
            {most.map(({ text, weight }) => `${text} (${percent(weight)})`).join(", ")}.
          </p>
        </>
      )}
    </>
  );
}

export function Details({ view, choice, close }: { view: View; choice: Choice; close(): void }): JSX.Element {
  return (
    <section id="details" class="card" aria-label="Details" aria-live="polite" tabIndex={-1}>
      <button type="button" class="close" onClick={close}>
        Close
      </button>
      {choice.kind === "character" && <CharacterDetails key={choice.name} view={view} {...choice} />}
      {choice.kind === "entity" && <EntityDetails key={choice.at} view={view} />}
      {choice.kind === "mention" && <MentionDetails key={choice.at} view={view} {...choice} />}
      {choice.kind === "quote" && <QuoteDetails view={view} {...choice} />}
      {choice.kind === "anaphor" && <AnaphorDetails view={view} {...choice} />}
      {choice.kind === "blank" && <BlankDetails view={view} blank={choice} />}
      {choice.kind === "moves" && <MovesDetails view={view} />}
    </section>
  );
}
