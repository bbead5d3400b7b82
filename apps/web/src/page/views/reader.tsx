// A text and its answers. The offline page is this alone.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { AnalyseResult, TextResult } from "referent";
import { type Correction, corrected } from "../corrections.ts";
import { blanksIn, type Page, paginate, type Span } from "../pages.ts";
import type { Notes } from "../state/notes.ts";
import { useUnkept } from "../state/unkept.ts";
import { Details } from "./details.tsx";
import { Downloads } from "./downloads.tsx";
import { Anaphors, Cast, Chapters, Things } from "./lists.tsx";
import { Passage } from "./passage.tsx";
import { type Filler, useChoice } from "./use-choice.ts";
import { counted, type View } from "./view.ts";

interface Props extends TextResult {
  /** As the models gave it. Absent until they have. */
  analysis?: AnalyseResult;
  isWhole: boolean;
  notes: Notes;
  change(notes: Partial<Notes>): void;
  fill?: Filler;
  /** Shown above the text: progress and problems. */
  children?: ComponentChildren;
  /** Buttons that act on the page that is shown. */
  tools?(page: Page): JSX.Element;
  /** Shown in place of the text. */
  editor?: JSX.Element;
}

const NOTHING: AnalyseResult = { chapters: [], entities: [], quotes: [], characters: [], anaphors: [] };
const LISTS = { Characters: Cast, Things, "“This”": Anaphors, Chapters };
const PANELS = [...Object.keys(LISTS), "Save"] as (keyof typeof LISTS | "Save")[];

function summaryOf({ characters, quotes, anaphors, warnings = [] }: AnalyseResult, words: number): string {
  const counts = [
    counted(words, "word"),
    counted(characters.length, "character"),
    counted(quotes.filter(({ speech }) => speech).length, "spoken line"),
  ];
  return [
    `${counts.join(", ")}, and ${counted(anaphors.length, "word")} like “this” that point back.`,
    ...warnings,
  ].join(" ");
}

/** The page, and what lies between it and the chosen antecedent if that is on another. */
function shownOf(page: Page, { analysis, choice }: View): Span {
  if (choice?.kind !== "anaphor") return page;
  const anaphor = analysis.anaphors[choice.index];
  const spans = [page, anaphor, anaphor.antecedents[choice.rank] ?? anaphor];
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

function Pager({
  pages,
  index,
  turnTo,
}: {
  pages: Page[];
  index: number;
  turnTo(place: number): void;
}): JSX.Element {
  const go = (to: number): void => turnTo(pages[Math.max(0, Math.min(to, pages.length - 1))].start);
  return (
    <nav class="bar pager" aria-label="Pages">
      <button type="button" disabled={index === 0} onClick={() => go(index - 1)}>
        Previous
      </button>
      <label>
        Page{" "}
        <input
          key={index}
          type="number"
          min={1}
          max={pages.length}
          defaultValue={index + 1}
          onChange={(event) => go(Math.round(event.currentTarget.valueAsNumber) - 1 || 0)}
        />{" "}
        of {pages.length}
      </label>
      <button type="button" disabled={index === pages.length - 1} onClick={() => go(index + 1)}>
        Next
      </button>
    </nav>
  );
}

export function Reader({
  text,
  chapters,
  analysis: given,
  isWhole,
  notes,
  change,
  fill,
  children,
  tools,
  editor,
}: Props): JSX.Element {
  const { name, corrections, place = chapters[0]?.start ?? 0 } = notes;
  const pages = useMemo(() => paginate(text, chapters), [text, chapters]);
  const words = useMemo(() => text.match(/\S+/g)?.length ?? 0, [text]);
  const analysis = useMemo(() => corrected(given ?? NOTHING, given ? corrections : []), [given, corrections]);
  const [panel, setPanel] = useState(PANELS[0]);
  const { choice, choose, close } = useChoice(given, (to) => change({ place: to }), fill);
  const correct = (correction: Correction): void => change({ corrections: [...corrections, correction] });
  const view: View = { text, chapters, analysis, choice, choose, correct, place };
  const index = pages.findLastIndex(({ start }) => start <= place);
  const [page, List] = [pages[index], panel === "Save" ? undefined : LISTS[panel]];
  const shown = shownOf(page, view);
  const isWaiting = !given && panel !== "Chapters";
  function undo(): void {
    change({ corrections: corrections.slice(0, -1) });
    if (choice?.kind === "character") choose(undefined);
  }

  return (
    <main class={choice && !editor ? "with-details" : undefined}>
      <section id="text" class="card" aria-labelledby="name" data-whole={isWhole}>
        <div class="bar">
          <h2 id="name">{name}</h2>
          {corrections.length > 0 && (
            <button type="button" onClick={undo}>
              Undo correction ({corrections.length})
            </button>
          )}
          {!editor && tools?.(page)}
        </div>
        {useUnkept() && (
          <p class="problem" role="alert">
            This browser is not keeping your text or corrections. Use Save before you leave.
          </p>
        )}
        {children}
        <p id="summary" class="note" role="status">
          {isWhole && !editor ? summaryOf(analysis, words) : ""}
        </p>
        {editor ?? (
          <>
            {page.start > chapters[page.chapter]?.start && (
              <p class="note running">{chapters[page.chapter].title}</p>
            )}
            <Passage view={view} shown={shown} blanks={fill ? blanksIn(text, shown) : []} />
            {pages.length > 1 && (
              <Pager
                pages={pages}
                index={index}
                turnTo={(to) =>
                  choose(choice?.kind === "character" || choice?.kind === "entity" ? choice : undefined, to)
                }
              />
            )}
          </>
        )}
      </section>
      <aside>
        {choice && !editor && <Details view={view} choice={choice} close={close} />}
        <section id="lists" class="card" aria-label="In this text">
          <div class="tabs">
            {PANELS.map((one) => (
              <button key={one} type="button" aria-pressed={one === panel} onClick={() => setPanel(one)}>
                {one}
              </button>
            ))}
          </div>
          {given && !isWhole && List && panel !== "Chapters" && (
            <p class="note">So far, only from the opening.</p>
          )}
          {List && (isWaiting ? <p class="note">No answers yet.</p> : <List view={view} page={page} />)}
          {!List && <Downloads book={{ name, text, chapters, analysis }} isWhole={isWhole} />}
        </section>
      </aside>
    </main>
  );
}
