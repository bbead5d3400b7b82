// Who speaks, how much, and in which voice.
import { counted } from "@referent/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Person } from "../people.ts";
import { Merges, pairsIn, Samples } from "./merges.tsx";
import { List } from "./parts.tsx";
import { choiceOf, type View, voiceOf } from "./view.ts";

const VOICES = ["female", "male"].flatMap((gender) => [1, 2, 3, 4].map((number) => `${gender}-${number}`));

/** `dealt` is what they have if they are given none. What is being typed stays when new answers come. */
function Voice({
  whose,
  own = "",
  dealt,
  set,
}: {
  whose: string;
  own?: string;
  dealt?: string;
  set(voice: string | null): void;
}): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  return (
    <label class="field">
      Voice
      <input
        list="voices"
        aria-label={`Voice of ${whose}`}
        value={typed?.over === own ? typed.text : own}
        placeholder={dealt}
        maxLength={200}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setTyped({ text: event.currentTarget.value, over: own })}
        onChange={(event) => set(event.currentTarget.value.trim() || null)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

function Row({ view, person }: { view: View; person: Person }): JSX.Element {
  const { name, aliases, gender, lines, role, voice } = person;
  const facts = [
    lines > 0 ? `${counted(lines, "line")}, ${counted(role?.words ?? 0, "word")}` : "Never speaks",
    role?.firstChapter && `first in ${role.firstChapter}`,
  ];
  return (
    <div class={`role ${voiceOf(person)}`}>
      <div>
        <button type="button" class="link name" onClick={() => view.choose(choiceOf(person))}>
          {name}
        </button>
        {aliases.length > 0 && <span class="note"> also {aliases.join(", ")}</span>}
        <p class="note">{facts.filter(Boolean).join(", ")}</p>
        <Samples text={view.text} person={person} most={lines > 0 ? 3 : 1} />
      </div>
      <div class="fields">
        <label class="field">
          Gender
          <select
            aria-label={`Gender of ${name}`}
            value={gender ?? ""}
            onChange={(event) =>
              view.set(person, { gender: (event.currentTarget.value || null) as Person["gender"] })
            }
          >
            <option value="">{gender ? "as found" : "not known"}</option>
            <option>female</option>
            <option>male</option>
          </select>
        </label>
        {lines > 0 && (
          <Voice whose={name} own={voice} dealt={role?.voice} set={(to) => view.set(person, { voice: to })} />
        )}
      </div>
    </div>
  );
}

export function CastSheet({ view }: { view: View }): JSX.Element {
  const { known, narration } = view;
  const pairs = pairsIn(view);
  return (
    <>
      {pairs.length > 0 && (
        <section class="group" aria-labelledby="doubles">
          <h3 id="doubles">These may be one person</h3>
          <p class="note">
            These are guesses. Settle them before you check lines, since a merge mends many at once.
          </p>
          <Merges view={view} pairs={pairs} />
        </section>
      )}
      <section class="group" aria-labelledby="roles">
        <h3 id="roles">Parts and voices</h3>
        <p class="note">
          A voice in grey was dealt so that people who talk together sound different. Type another over it:
          female-2 is a speech engine’s second female voice, and any other name is passed on as it is.
        </p>
        <datalist id="voices">
          {VOICES.map((one) => (
            <option key={one} value={one} />
          ))}
        </datalist>
        <div class="role voice">
          <div>
            <span class="name">Narration</span>
            <p class="note">Also reads the headings, and the lines that have no speaker</p>
          </div>
          <div class="fields">
            <Voice
              whose="the narration"
              own={narration}
              dealt={known.script.narration.voice}
              set={(voice) => view.set(null, { voice })}
            />
          </div>
        </div>
        <List
          items={known.cast.toSorted((a, b) => b.lines - a.lines)}
          keyOf={({ name }) => name}
          empty="No character was found."
          draw={(person) => <Row view={view} person={person} />}
        />
      </section>
    </>
  );
}
