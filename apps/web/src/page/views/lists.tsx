// The lists beside the text: its characters, other things, anaphors and chapters, and the user's changes.
import { counted } from "@referent/common";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Page } from "../pages.ts";
import type { Person } from "../people.ts";
import { Changes } from "./changes.tsx";
import { pairsIn } from "./merges.tsx";
import { List, Tabs } from "./parts.tsx";
import { Plot } from "./plot.tsx";
import { unsureIn } from "./quote-details.tsx";
import { type Choice, choiceOf, chosenEntity, nearest, type View, voiceOf } from "./view.ts";

type Props = { view: View; page: Page };

const PLOTS = "A plot shows where each appears, from the first page to the last. Choose one to follow it.";

const ANYBODY = /^(no|some|any|every)(body| ?one)$/i;

interface RowProps extends Props {
  name: string;
  about: string;
  places: number[];
  choice: Choice;
  isChosen: boolean;
  person?: Person;
}

const Row = ({ view, page, name, about, places, choice, isChosen, person }: RowProps): JSX.Element => (
  <button
    type="button"
    class={`row ${voiceOf(person)}`}
    aria-pressed={isChosen}
    onClick={() => view.choose(choice, nearest(places, page.start))}
  >
    <span class="name">{name}</span>
    <span class="note">{about}</span>
    <Plot places={places} length={view.text.length} />
  </button>
);

function Characters({ view, page }: Props): JSX.Element {
  const { known, choose, open } = view;
  const [unsure, pairs, chosen] = [unsureIn(view), pairsIn(view).length, chosenEntity(view)];
  const next = nearest(unsure, page.start);
  const passing = known.people
    .filter(({ kind, name }) => kind === "passing" && !ANYBODY.test(name))
    .sort((a, b) => b.marks.length - a.marks.length);
  const draw = (person: Person): JSX.Element => (
    <Row
      {...{ view, page, person }}
      name={person.name}
      about={person.lines > 0 ? counted(person.lines, "line") : counted(person.marks.length, "mention")}
      places={person.places}
      choice={choiceOf(person)}
      isChosen={person.entity === chosen}
    />
  );
  return (
    <>
      {(next !== undefined || pairs > 0) && (
        <div class="bar tasks">
          {next !== undefined && (
            <button
              type="button"
              onClick={() => choose({ kind: "quote", start: next, isChecking: true }, next)}
            >
              Check {counted(unsure.length, "unsure speaker")}
            </button>
          )}
          {pairs > 0 && (
            <button type="button" onClick={() => open("Cast sheet")}>
              See {counted(pairs, "possible merge")}
            </button>
          )}
        </div>
      )}
      <p class="note">{known.people.length > 0 ? PLOTS : "Nobody was found in this text."}</p>
      <List items={known.cast} draw={draw} />
      {passing.length > 0 && <h3>Others, who pass by</h3>}
      <List items={passing} first={5} draw={draw} />
    </>
  );
}

function Things({ view, page }: Props): JSX.Element {
  const { known } = view;
  const chosen = chosenEntity(view);
  const things = useMemo(
    () =>
      known.analysis.entities
        .filter(({ id, type }) => known.marksOf(id).length > 1 && type !== "person" && !known.personOf(id))
        .sort((a, b) => b.mentions.length - a.mentions.length),
    [known],
  );
  return (
    <>
      <p class="note">{things.length > 0 ? PLOTS : "No thing or place is mentioned more than once."}</p>
      <List
        items={things}
        draw={({ id, name, type }) => {
          const marks = known.marksOf(id);
          return (
            <Row
              {...{ view, page, name }}
              about={`${type}, ${counted(marks.length, "mention")}`}
              places={marks.map(({ start }) => start)}
              choice={{ kind: "entity", at: marks[0].at }}
              isChosen={id === chosen}
            />
          );
        }}
      />
    </>
  );
}

const Anaphors = ({ view: { known, text, choice, choose } }: Props): JSX.Element => (
  <List
    items={known.analysis.anaphors}
    empty="No “this”, “that” or “it” seems to point back to something that was said."
    draw={({ start, end }) => (
      <button
        type="button"
        class="row"
        aria-pressed={choice?.kind === "anaphor" && choice.start === start}
        onClick={() => choose({ kind: "anaphor", start, rank: 0 }, start)}
      >
        <span class="wording">
          <b>{text.slice(start, end)}</b>
          {text.slice(end, end + 50).replace(/\s+\S*$/, "")}…
        </span>
      </button>
    )}
  />
);

const Chapters = ({ view: { chapters, choose }, page }: Props): JSX.Element => (
  <List
    items={chapters}
    empty="This text has no chapters."
    draw={(chapter) => (
      <button
        type="button"
        class="row"
        aria-current={chapter === chapters[page.chapter]}
        onClick={() => choose(undefined, chapter.start)}
      >
        <span class="wording">{chapter.title || "Untitled"}</span>
      </button>
    )}
  />
);

const LISTS = { Characters, Things, "“This”": Anaphors, Chapters, Changes };
const NAMES = Object.keys(LISTS) as (keyof typeof LISTS)[];

export function Lists({ view, page, hasAnswers }: Props & { hasAnswers: boolean }): JSX.Element {
  const [name, setName] = useState(NAMES[0]);
  const Shown = LISTS[name];
  const needsAnswers = name !== "Chapters" && name !== "Changes";
  return (
    <section id="lists" class="card" aria-label="In this text" tabIndex={-1}>
      <Tabs label="Lists" names={NAMES} current={name} choose={setName} />
      {needsAnswers && hasAnswers && !view.known.isWhole && (
        <p class="note">So far, only from the opening.</p>
      )}
      {needsAnswers && !hasAnswers ? <p class="note">No answers yet.</p> : <Shown view={view} page={page} />}
    </section>
  );
}
