// The card for whatever is chosen. On a narrow screen it is a sheet over the foot of the text.
import type { JSX } from "preact";
import { CharacterDetails, EntityDetails, QuoteDetails } from "./people-details.tsx";
import { type Choice, percent, type View } from "./view.ts";

const Share = ({ words, share }: { words: string; share: number }): JSX.Element => (
  <>
    <span class="wording">{words}</span>
    <span class="note">{percent(share)}</span>
    <span class="share" style={{ "--share": share }} />
  </>
);

function AnaphorDetails({
  view: { analysis, choose },
  index,
  rank,
}: {
  view: View;
  index: number;
  rank: number;
}): JSX.Element {
  const { text, antecedents, start } = analysis.anaphors[index];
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
              onClick={() => choose({ kind: "anaphor", index, rank: i }, start)}
            >
              <Share words={one.text} share={one.score} />
            </button>
          </li>
        ))}
      </ol>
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
  const { filling, problem, start, end } = blank;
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
      {!problem && !filling && <p class="note">Working it out…</p>}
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
      {choice.kind === "character" && <CharacterDetails view={view} name={choice.name} />}
      {choice.kind === "entity" && <EntityDetails view={view} id={choice.id} />}
      {choice.kind === "quote" && <QuoteDetails view={view} index={choice.index} />}
      {choice.kind === "anaphor" && <AnaphorDetails view={view} index={choice.index} rank={choice.rank} />}
      {choice.kind === "blank" && <BlankDetails view={view} blank={choice} />}
    </section>
  );
}
