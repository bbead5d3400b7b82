// Makes two characters of one: by the names that are the other's, or by their mentions and lines.
import { counted } from "@referent/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isSameName } from "../log/compile.ts";
import type { Span } from "../pages.ts";
import type { Person } from "../people.ts";
import { NameForm } from "./name-form.tsx";
import { clipped, InContext, List } from "./parts.tsx";
import type { Newcomer } from "./use-corrector.ts";
import type { View } from "./view.ts";

/** A mention, or a line. */
interface Place extends Span {
  id: string;
  at: number;
  isLine: boolean;
}

type Toggle = (ids: string[], isOn: boolean) => void;

const Check = ({
  ids,
  on,
  toggle,
  children,
}: {
  ids: string[];
  on: Set<string>;
  toggle: Toggle;
  children: JSX.Element | string;
}): JSX.Element => (
  <label class="check">
    <input
      type="checkbox"
      checked={ids.every((id) => on.has(id))}
      onChange={(event) => toggle(ids, event.currentTarget.checked)}
    />
    {children}
  </label>
);

function Chapter({
  title,
  places,
  text,
  isOnly,
  ...checks
}: {
  title: string;
  places: Place[];
  text: string;
  isOnly: boolean;
  on: Set<string>;
  toggle: Toggle;
}): JSX.Element {
  const [isOpen, setOpen] = useState(isOnly);
  const chosen = places.filter(({ id }) => checks.on.has(id)).length;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <span class="note">{chosen > 0 ? `${chosen} of ${places.length}` : places.length}</span>
      </summary>
      {isOpen && (
        <>
          <Check ids={places.map(({ id }) => id)} {...checks}>
            All of these
          </Check>
          <List
            items={places}
            draw={(place) => (
              <Check ids={[place.id]} {...checks}>
                {place.isLine ? (
                  <span class="wording excerpt">
                    <span class="note">says</span> {clipped(text.slice(place.start, place.end))}
                  </span>
                ) : (
                  <InContext text={text} span={place} />
                )}
              </Check>
            )}
          />
        </>
      )}
    </details>
  );
}

export function SplitForm({
  view,
  person,
  leave,
}: {
  view: View;
  person: Person;
  leave(): void;
}): JSX.Element {
  const { text, chapters, known } = view;
  const [on, setOn] = useState(new Set<string>());
  const [problem, setProblem] = useState("");
  const toggle: Toggle = (ids, isOn) => {
    const changed = new Set(ids);
    setOn(new Set(isOn ? [...on, ...ids] : [...on].filter((id) => !changed.has(id))));
  };
  const places: Place[] = [
    ...person.marks.map(({ start, end, at }) => ({ start, end, at, id: `mention ${at}`, isLine: false })),
    ...person.quotes.map(({ start, end }) => ({ start, end, at: start, id: `line ${start}`, isLine: true })),
  ].sort((a, b) => a.start - b.start);
  const groups = [
    { title: chapters.length > 0 ? "Before the chapters" : "The whole text", start: 0 },
    ...chapters,
  ]
    .map(({ title, start }, i) => ({
      title: title || "Untitled",
      start,
      places: places.filter((one) => start <= one.start && one.start < (chapters[i]?.start ?? text.length)),
    }))
    .filter((group) => group.places.length > 0);
  const names = person.aliases.filter((alias) => on.has(`name ${alias}`));
  const chosen = places.filter(({ id }) => on.has(id));

  function submit(to: Person | Newcomer): void {
    if (isSameName(to.name, person.name)) {
      setProblem("The other one needs a name of their own.");
      return;
    }
    const those = (isLine: boolean): number[] =>
      chosen.flatMap((one) => (one.isLine === isLine ? one.at : []));
    view.split(person, { quotes: those(true), mentions: those(false), names }, to);
    leave();
  }
  return (
    <div>
      <h2>Split {person.name} in two</h2>
      <p class="note">Tick what belongs to the other one. The mentions and lines nearby will follow.</p>
      <div class="choices">
        {person.aliases.length > 0 && (
          <fieldset>
            <legend>By name</legend>
            {person.aliases.map((alias) => (
              <Check key={alias} ids={[`name ${alias}`]} on={on} toggle={toggle}>
                {alias}
              </Check>
            ))}
          </fieldset>
        )}
        <fieldset>
          <legend>By mentions and lines</legend>
          {groups.map((group) => (
            <Chapter
              key={group.start}
              {...group}
              text={text}
              isOnly={groups.length === 1}
              on={on}
              toggle={toggle}
            />
          ))}
        </fieldset>
      </div>
      <NameForm
        label={`The other one, who gets ${counted(names.length, "name")} and ${counted(chosen.length, "place")}`}
        known={known}
        self={person}
        verbs={["Split", "Move"]}
        fallback={names[0]}
        isDisabled={names.length + chosen.length === 0}
        submit={submit}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="button" class="link" onClick={leave}>
        Back to {person.name}
      </button>
    </div>
  );
}
