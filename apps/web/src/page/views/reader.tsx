// A text and its answers. The offline page is this alone.
import { counted } from "@referent/common";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TextResult } from "referent";
import { blanksIn, type Page, paginate, type Span } from "../pages.ts";
import type { Known } from "../people.ts";
import type { Notes, NotesChange } from "../state/notes.ts";
import { useUnkept } from "../state/unkept.ts";
import type { Answering } from "../work/use-answers.ts";
import { CastSheet } from "./cast-sheet.tsx";
import { Outcome } from "./changes.tsx";
import { Details } from "./details.tsx";
import { Key } from "./key.tsx";
import { pressesOnce } from "./keys.ts";
import { Lists } from "./lists.tsx";
import { Network } from "./network.tsx";
import { Pager } from "./pager.tsx";
import { Tabs } from "./parts.tsx";
import { Passage } from "./passage.tsx";
import { Rewritten } from "./rewritten.tsx";
import { Save, type Saving } from "./save.tsx";
import { type Filler, useChoice } from "./use-choice.ts";
import { useCorrector } from "./use-corrector.ts";
import { useKnown } from "./use-known.ts";
import { SHEETS, type Sheet, type View } from "./view.ts";

interface Props extends TextResult, Answering {
  notes: Notes;
  change(change: NotesChange): void;
  saving: Saving;
  /** Whether anything is at work on corrections that the answers do not yet obey. */
  isWorking: boolean;
  fill?: Filler;
  /** Shown above the text: progress and problems. */
  children?: ComponentChildren;
  /** Buttons that act on the page that is shown. */
  tools?(page: Page): JSX.Element;
  /** Shown in place of the text. */
  editor?: JSX.Element;
}

function summaryOf({ cast, analysis: { quotes, anaphors, warnings = [] } }: Known, words: number): string {
  const counts = [
    counted(words, "word"),
    counted(cast.length, "character"),
    counted(quotes.filter(({ speech, nobody }) => speech && !nobody).length, "spoken line"),
  ];
  const pointing = `${counted(anaphors.length, "word")} like “this” that point${anaphors.length === 1 ? "s" : ""} back`;
  return [`${counts.join(", ")}, and ${pointing}.`, ...warnings].join(" ");
}

/** The page, and what lies between it and the chosen antecedent if that is on another. */
function shownOf(page: Page, { known, choice }: View): Span {
  if (choice?.kind !== "anaphor") return page;
  const anaphor = known.analysis.anaphors.find(({ start }) => start === choice.start);
  const spans = [page, anaphor ?? page, anaphor?.antecedents[choice.rank] ?? page];
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

export function Reader(props: Props): JSX.Element {
  const { text, answered, isCurrent, notes, change, saving, fill, editor } = props;
  const { known, outcome } = useKnown(answered);
  // A text that was typed has no chapters until it is read. One from a book may have more than its words show.
  const found = known.analysis.chapters;
  const chapters = found.length >= props.chapters.length ? found : props.chapters;
  const { name, corrections: log, place = chapters[0]?.start ?? 0 } = notes;
  const pages = useMemo(() => paginate(text, chapters), [text, chapters]);
  const words = useMemo(() => text.match(/\S+/g)?.length ?? 0, [text]);
  const [sheet, setSheet] = useState<Sheet>("Text");
  function turnTo(to: number): void {
    change({ place: to });
    setSheet("Text");
  }
  const { choice, choose, close } = useChoice(text, turnTo, fill);
  function open(to: Sheet): void {
    setSheet(to);
    choose(undefined);
    document.getElementById("text")?.scrollIntoView({ block: "nearest" });
  }
  const view: View = {
    ...useCorrector(log, change),
    text,
    chapters,
    name,
    known,
    log,
    outcome,
    choice,
    choose,
    place,
    open,
  };
  const index = pages.findLastIndex(({ start }) => start <= place);
  const page = pages[index];
  const shown = shownOf(page, view);
  const isPaged = sheet === "Text" || sheet === "Rewritten";
  function turnPage(to: number): void {
    choose(choice?.kind === "character" || choice?.kind === "entity" ? choice : undefined, to);
    setSheet(sheet);
  }

  const sheets = (
    <>
      <Tabs label="Views" names={SHEETS} current={sheet} choose={open} />
      <Outcome view={view} isWaiting={answered !== undefined && !isCurrent && props.isWorking} />
      {sheet === "Text" && <Key hasBlanks={fill !== undefined} />}
      {isPaged && page.start > chapters[page.chapter]?.start && (
        <p class="note running">{chapters[page.chapter].title}</p>
      )}
      {sheet === "Text" && <Passage view={view} shown={shown} blanks={fill ? blanksIn(text, shown) : []} />}
      {sheet === "Rewritten" && (
        <Rewritten
          {...{ view, page, change }}
          spared={notes.spared ?? []}
          isReady={known.isWhole && isCurrent}
        />
      )}
      {sheet === "Cast sheet" && answered && <CastSheet view={view} />}
      {sheet === "Network" && answered && <Network view={view} />}
      {(sheet === "Cast sheet" || sheet === "Network") && !answered && <p class="note">No answers yet.</p>}
      {sheet === "Save" && <Save view={view} {...saving} />}
      {isPaged && pages.length > 1 && <Pager pages={pages} index={index} turnTo={turnPage} />}
    </>
  );
  return (
    <main class={editor ? "editing" : choice && "with-details"} {...pressesOnce}>
      <section
        id="text"
        class="card"
        aria-labelledby="name"
        tabIndex={-1}
        data-whole={known.isWhole && isCurrent}
      >
        <div class="bar">
          <h2 id="name">{name}</h2>
          {!editor && props.tools?.(page)}
        </div>
        {useUnkept() && (
          <p class="problem" role="alert">
            This browser is not keeping your text or corrections. Use Save before you leave.
          </p>
        )}
        {props.children}
        <p id="summary" class="note" role="status">
          {known.isWhole && !editor ? summaryOf(known, words) : ""}
        </p>
        {editor ?? sheets}
      </section>
      <aside>
        {choice && !editor && <Details view={view} choice={choice} close={close} />}
        <Lists view={view} page={page} hasAnswers={answered !== undefined} />
      </aside>
    </main>
  );
}
