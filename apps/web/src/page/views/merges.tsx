// Characters who may be one person, with enough of each to tell.
import { counted } from "@referent/common";
import type { JSX } from "preact";
import type { Person } from "../people.ts";
import { clipped, InContext, List } from "./parts.tsx";
import { type View, voiceOf } from "./view.ts";

export interface Pair {
  one: Person;
  /** Whose name would stay. */
  other: Person;
  reasons: string[];
}

/** Those that would mend most come first. */
export const pairsIn = ({ known: { cast, people }, areApart }: View): Pair[] =>
  cast
    .flatMap((one) => one.maybe.map(({ character, reasons }) => ({ one, other: people[character], reasons })))
    .filter(({ one, other }) => !areApart(one, other));

/** Some of their lines, or for somebody silent, some of their mentions. */
export function Samples({ text, person, most }: { text: string; person: Person; most: number }): JSX.Element {
  const lines = person.role?.samples.slice(0, most) ?? [];
  const marks = lines.length > 0 ? [] : person.marks.slice(0, most);
  return (
    <ul class="samples">
      {lines.map((line, i) => (
        <li key={i} class="wording excerpt">
          {clipped(line, 130)}
        </li>
      ))}
      {marks.map((mark) => (
        <li key={mark.at}>
          <InContext text={text} span={mark} />
        </li>
      ))}
    </ul>
  );
}

export const Merges = ({ view, pairs }: { view: View; pairs: Pair[] }): JSX.Element => (
  <List
    items={pairs}
    first={2}
    keyOf={({ one, other }) => `${one.name} ${other.name}`}
    draw={({ one, other, reasons }) => (
      <div class="pair">
        {[one, other].map((person) => (
          <div key={person.name} class={voiceOf(person)}>
            <span class="name">{person.name}</span> <span class="note">{counted(person.lines, "line")}</span>
            <Samples text={view.text} person={person} most={2} />
          </div>
        ))}
        <div class="bar">
          <p class="note">Why: {reasons.join(", and ")}.</p>
          <button
            type="button"
            aria-label={`Keep apart: ${one.name} and ${other.name}`}
            onClick={() => view.keepApart(one, other)}
          >
            Keep apart
          </button>
          <button
            type="button"
            aria-label={`Merge ${one.name} into ${other.name}`}
            onClick={() => view.merge(one, other)}
          >
            Merge
          </button>
        </div>
      </div>
    )}
  />
);
