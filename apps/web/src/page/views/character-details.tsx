// What is shown of a chosen character or thing, and the ways to correct it.
import { counted } from "@referent/common";
import type { JSX } from "preact";
import type { Person } from "../people.ts";
import { Merges, pairsIn } from "./merges.tsx";
import { NameForm } from "./name-form.tsx";
import { Plot } from "./plot.tsx";
import { SplitForm } from "./split-form.tsx";
import { isPerson, type Newcomer } from "./use-corrector.ts";
import { useLast } from "./use-known.ts";
import { chosenEntity, type View, voiceOf } from "./view.ts";

function Appearances({
  view,
  places,
  children,
}: {
  view: View;
  places: number[];
  children?: JSX.Element;
}): JSX.Element {
  const { text, choice, choose, place } = view;
  const [before, after] = [places.findLast((one) => one < place), places.find((one) => one > place)];
  return (
    <>
      <Plot places={places} length={text.length} here={place} />
      <div class="bar" data-repeats>
        <button type="button" onClick={() => choose(choice, before ?? places.at(-1))}>
          Earlier
        </button>
        <button type="button" onClick={() => choose(choice, after ?? places[0])}>
          Later
        </button>
        {children}
      </div>
    </>
  );
}

export function EntityDetails({ view }: { view: View }): JSX.Element | null {
  const { known } = view;
  const entity = known.analysis.entities[chosenEntity(view) ?? -1];
  const shown = useLast(
    entity && { ...entity, marks: known.marksOf(entity.id), person: known.personOf(entity.id) },
  );
  if (!shown) return null;
  const { name, type, marks, person } = shown;
  const give = (to: Person | Newcomer): void =>
    view.give(
      { mentions: marks.map(({ at }) => at) },
      `${counted(marks.length, "mention")} of “${name}”`,
      to,
    );
  return (
    <div class={voiceOf(person)}>
      <h2>{name}</h2>
      <p class="note">
        {type}, {counted(marks.length, "mention")}
      </p>
      <Appearances view={view} places={marks.map(({ start }) => start)} />
      <NameForm
        label="If this is a character, their name"
        known={known}
        verbs={["Set", "Set"]}
        submit={give}
      />
    </div>
  );
}

export function CharacterDetails({
  view,
  name,
  isSplitting,
}: {
  view: View;
  name: string;
  isSplitting?: boolean;
}): JSX.Element | null {
  const { known, choose } = view;
  const person = useLast(known.named(name));
  if (!person) return null;
  const { aliases, lines, marks, places } = person;
  const split = (isOn: boolean): void => choose({ kind: "character", name, isSplitting: isOn });
  if (isSplitting) return <SplitForm view={view} person={person} leave={() => split(false)} />;
  const pairs = pairsIn(view).filter(({ one, other }) => one === person || other === person);
  return (
    <div class={voiceOf(person)}>
      <h2 class="name">{person.name}</h2>
      <p class="note">
        {counted(lines, "line")}, {counted(marks.length, "mention")}.
        {aliases.length > 0 && ` Also called ${aliases.join(", ")}.`}
      </p>
      <Appearances view={view} places={places}>
        <button type="button" class="apart" onClick={() => split(true)}>
          Split in two…
        </button>
      </Appearances>
      <NameForm
        label="A new name, or another character’s to merge with"
        known={known}
        self={person}
        verbs={["Rename", "Merge"]}
        submit={(to) => (isPerson(to) ? view.merge(person, to) : view.rename(person, to))}
      />
      {pairs.length > 0 && (
        <details>
          <summary>
            May be the same as {pairs.map(({ one, other }) => (one === person ? other : one).name).join(", ")}
          </summary>
          <Merges view={view} pairs={pairs} />
        </details>
      )}
    </div>
  );
}
