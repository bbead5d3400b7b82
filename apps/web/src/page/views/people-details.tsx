// What is shown of a chosen character, entity or quote, and the ways to correct it.
import type { JSX } from "preact";
import { isSameName, isUnsure } from "../corrections.ts";
import { NameForm } from "./name-form.tsx";
import { Plot } from "./plot.tsx";
import {
  appearancesOf,
  characterNamed,
  chosenMentions,
  counted,
  percent,
  type View,
  voiceOf,
} from "./view.ts";

function Appearances({ view, places }: { view: View; places: number[] }): JSX.Element {
  const { text, choice, choose, place } = view;
  const [before, after] = [places.findLast((one) => one < place), places.find((one) => one > place)];
  return (
    <>
      <Plot places={places} length={text.length} here={place} />
      <div class="bar">
        <button type="button" onClick={() => choose(choice, before ?? places.at(-1))}>
          Earlier
        </button>
        <button type="button" onClick={() => choose(choice, after ?? places[0])}>
          Later
        </button>
        <span class="note">A dashed mark is a guess.</span>
      </div>
    </>
  );
}

export function EntityDetails({ view, id }: { view: View; id: number }): JSX.Element {
  const { name, type, mentions } = view.analysis.entities[id];
  return (
    <div class="voice">
      <h2>{name}</h2>
      <p class="note">
        {type}, {counted(mentions.length, "mention")}
      </p>
      <Appearances view={view} places={mentions.map(({ start }) => start)} />
    </div>
  );
}

export function CharacterDetails({ view, name }: { view: View; name: string }): JSX.Element | null {
  const { analysis, choose, correct } = view;
  const character = characterNamed(analysis, name);
  if (!character) return null;
  const others = analysis.characters.filter((one) => one !== character).map((one) => one.name);
  const bearer = (typed: string): string | undefined => others.find((other) => isSameName(other, typed));
  function rename(typed: string): void {
    const to = bearer(typed) ?? typed;
    correct({ kind: "rename", from: name, to });
    choose({ kind: "character", name: to });
  }
  return (
    <div class={voiceOf(character.id)}>
      <h2>{name}</h2>
      <p class="note">
        {counted(character.lines, "line")}, {counted(chosenMentions(view).length, "mention")}.
        {character.aliases.length > 0 && ` Also called ${character.aliases.join(", ")}.`}
      </p>
      <Appearances view={view} places={appearancesOf(analysis, character)} />
      <NameForm
        label="A new name, or another character’s to merge with"
        names={others}
        action={(typed) => (bearer(typed) ? "Merge" : "Rename")}
        submit={rename}
      />
    </div>
  );
}

/** How many speakers are offered, and how many quotes on each side they are looked for in. */
const [OFFERED, NEARBY] = [5, 20];

export function QuoteDetails({ view, index }: { view: View; index: number }): JSX.Element {
  const { analysis, choose, correct } = view;
  const { quotes, characters } = analysis;
  const quote = quotes[index];
  const around = Array.from(
    { length: 2 * NEARBY },
    (_, i) => quotes[index + (i % 2 ? -1 : 1) * Math.ceil(i / 2)],
  );
  const offered = [...new Set(around.flatMap((one) => (one ? [one.character, ...one.addressees] : [])))]
    .filter((id) => id !== null)
    .slice(0, OFFERED);
  const unsure = quotes.flatMap((one, i) => (isUnsure(one) && i !== index ? i : []));
  const [before, after] = [
    unsure.findLast((i) => i < index) ?? unsure.at(-1),
    unsure.find((i) => i > index) ?? unsure[0],
  ];
  const turnTo = (i?: number): unknown =>
    i !== undefined && choose({ kind: "quote", index: i }, quotes[i].start);
  function settle(name: string | null): void {
    correct({ kind: "speaker", quote: quote.start, name });
    if (isUnsure(quote)) turnTo(after);
  }
  const verdict = !quote.speech
    ? "Nobody says this."
    : quote.score === 1
      ? `${quote.speaker}.`
      : quote.speaker === null
        ? "No speaker was found."
        : `${isUnsure(quote) ? "Perhaps " : ""}${quote.speaker}: ${percent(quote.score ?? 0)} likely.`;
  return (
    <>
      <h2>Who says this?</h2>
      <p class="wording clipped">{quote.text.slice(0, 300)}</p>
      <p>{verdict}</p>
      <div class="bar">
        {offered.map((id, i) => (
          // By place, so that the focus stays on the first choice while stepping through.
          <button
            key={i}
            type="button"
            class={`offer ${voiceOf(id)}`}
            onClick={() => settle(characters[id].name)}
          >
            {characters[id].name}
          </button>
        ))}
        <button type="button" onClick={() => settle(null)}>
          Not speech
        </button>
      </div>
      <NameForm
        label="Somebody else"
        names={characters.map(({ name }) => name)}
        action={() => "Set"}
        submit={settle}
      />
      <div class="bar">
        <button type="button" disabled={unsure.length === 0} onClick={() => turnTo(before)}>
          Previous unsure
        </button>
        <button type="button" disabled={unsure.length === 0} onClick={() => turnTo(after)}>
          Next unsure
        </button>
        <span class="note">{unsure.length + Number(isUnsure(quote))} left</span>
      </div>
    </>
  );
}
