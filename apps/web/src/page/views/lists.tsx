// The lists beside the text: its characters, other things, anaphors and chapters.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isUnsure } from "../corrections.ts";
import type { Page } from "../pages.ts";
import { Plot } from "./plot.tsx";
import { appearancesOf, counted, type View, voiceOf } from "./view.ts";

const AT_A_TIME = 25;

/** A book has thousands of entities, so a list grows only when it is asked to. */
function List<Item>({
  items,
  empty,
  draw,
}: {
  items: Item[];
  empty: string;
  draw(item: Item): JSX.Element;
}): JSX.Element {
  const [limit, setLimit] = useState(AT_A_TIME);
  if (items.length === 0) return <p class="note">{empty}</p>;
  return (
    <>
      <ul class="rows">
        {items.slice(0, limit).map((item, i) => (
          <li key={i}>{draw(item)}</li>
        ))}
      </ul>
      {items.length > limit && (
        <button type="button" onClick={() => setLimit(limit + 4 * AT_A_TIME)}>
          Show more of {items.length.toLocaleString("en")}
        </button>
      )}
    </>
  );
}

/** The first from the page that is being read onwards, or else the very first. */
const nearest = (places: number[], from: number): number | undefined =>
  places.find((place) => place >= from) ?? places[0];

type Props = { view: View; page: Page };

export function Cast({ view, page }: Props): JSX.Element {
  const { analysis, text, choice, choose } = view;
  const cast = useMemo(
    () =>
      analysis.characters
        .map((one) => ({ ...one, places: appearancesOf(analysis, one) }))
        .sort((a, b) => b.lines - a.lines),
    [analysis],
  );
  const unsure = analysis.quotes.flatMap((quote, index) =>
    isUnsure(quote) ? { index, start: quote.start } : [],
  );
  const next = unsure.find(({ start }) => start >= page.start) ?? unsure[0];
  return (
    <>
      {next && (
        <button
          type="button"
          class="wide"
          onClick={() => choose({ kind: "quote", index: next.index }, next.start)}
        >
          Check {counted(unsure.length, "unsure speaker")}
        </button>
      )}
      <List
        items={cast}
        empty={
          analysis.quotes.length > 0
            ? "No speaker was found."
            : "Nobody speaks in this text. The people in it are under Things."
        }
        draw={({ id, name, lines, places }) => (
          <button
            type="button"
            class={`row ${voiceOf(id)}`}
            aria-pressed={choice?.kind === "character" && choice.name === name}
            onClick={() => choose({ kind: "character", name }, nearest(places, page.start))}
          >
            <span class="name">{name}</span>
            <span class="note">{counted(lines, "line")}</span>
            <Plot places={places} length={text.length} />
          </button>
        )}
      />
    </>
  );
}

export function Things({ view, page }: Props): JSX.Element {
  const { analysis, text, choice, choose } = view;
  const things = useMemo(() => {
    const inCast = new Set(analysis.characters.flatMap(({ entities }) => entities));
    return analysis.entities
      .filter(({ id, mentions }) => mentions.length > 1 && !inCast.has(id))
      .sort((a, b) => b.mentions.length - a.mentions.length);
  }, [analysis]);
  return (
    <List
      items={things}
      empty="Nothing else is mentioned more than once."
      draw={({ id, name, type, mentions }) => {
        const places = mentions.map(({ start }) => start);
        return (
          <button
            type="button"
            class="row voice"
            aria-pressed={choice?.kind === "entity" && choice.id === id}
            onClick={() => choose({ kind: "entity", id }, nearest(places, page.start))}
          >
            <span class="name">{name}</span>
            <span class="note">
              {type}, {counted(mentions.length, "mention")}
            </span>
            <Plot places={places} length={text.length} />
          </button>
        );
      }}
    />
  );
}

export function Anaphors({ view: { analysis, text, choice, choose } }: Props): JSX.Element {
  return (
    <List
      items={[...analysis.anaphors.entries()]}
      empty="No “this”, “that” or “it” seems to point back to something that was said."
      draw={([index, { start, end }]) => (
        <button
          type="button"
          class="row"
          aria-pressed={choice?.kind === "anaphor" && choice.index === index}
          onClick={() => choose({ kind: "anaphor", index, rank: 0 }, start)}
        >
          <span class="wording">
            <b>{text.slice(start, end)}</b>
            {text.slice(end, end + 50).replace(/\s+\S*$/, "")}…
          </span>
        </button>
      )}
    />
  );
}

export function Chapters({ view: { chapters, choose }, page }: Props): JSX.Element {
  const current = chapters[page.chapter];
  return (
    <List
      items={chapters}
      empty="This text has no chapters."
      draw={(chapter) => (
        <button
          type="button"
          class="row"
          aria-current={chapter === current}
          onClick={() => choose(undefined, chapter.start)}
        >
          <span class="wording">{chapter.title || "Untitled"}</span>
        </button>
      )}
    />
  );
}
