// The text with names for pronouns, shown with its edits before it is taken away.
import { counted } from "@referent/common";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Edit } from "referent";
import { cutAt, overlaps, type Span } from "../pages.ts";
import type { NotesChange } from "../state/notes.ts";
import { Pressable, Prose } from "./prose.tsx";
import { Taking } from "./taking.tsx";
import { percent, type View } from "./view.ts";

interface Props {
  view: View;
  page: Span;
  spared: number[];
  change(change: NotesChange): void;
  isReady: boolean;
}

function withEdits(text: string, edits: Edit[]): string {
  const pieces = edits.map(
    ({ start, replacement }, i) => text.slice(edits[i - 1]?.end ?? 0, start) + replacement,
  );
  return pieces.join("") + text.slice(edits.at(-1)?.end ?? 0);
}

export function Rewritten({ view, page, spared, change, isReady }: Props): JSX.Element {
  const { text, name, known } = view;
  const { edits = [] } = known.analysis;
  const [sought, seek] = useState<Edit>();
  useLayoutEffect(() => document.querySelector<HTMLElement>(".edit.sought")?.focus(), [sought]);
  const made = edits.filter(({ start }) => !spared.includes(start));
  const toggle = (start: number): void =>
    change(({ spared: all = [] }) => ({
      spared: all.includes(start) ? all.filter((one) => one !== start) : [...all, start],
    }));
  function next(): void {
    const from = sought && overlaps(sought, page) ? sought.end : page.start;
    const edit = edits.find(({ start }) => start >= from) ?? edits[0];
    change({ place: edit.start });
    seek({ ...edit });
  }
  const shown = edits.filter((edit) => overlaps(edit, page));
  function draw(piece: Span): JSX.Element | string {
    const edit = shown.find((one) => overlaps(one, piece));
    if (!edit) return text.slice(piece.start, piece.end);
    const isOn = made.includes(edit);
    return (
      <Pressable
        key={edit.start}
        kind={edit.start === sought?.start ? "edit sought" : "edit"}
        isChosen={isOn}
        label={`${edit.replacement} for ${edit.text}, ${percent(edit.score)} likely`}
        tag={isOn ? edit.text : edit.replacement}
        press={() => toggle(edit.start)}
      >
        <span>{isOn ? edit.replacement : edit.text}</span>
      </Pressable>
    );
  }
  return (
    <>
      <div class="bar">
        <p id="edits" class="note">
          {edits.length === 0
            ? "No pronoun is sure enough to be replaced. Correcting one can make it so."
            : `Names stand for the pronouns that are nearly sure: ${counted(made.length, "edit")} on, and ${edits.length - made.length} off. Choose one to turn it off or on.`}
        </p>
        <span data-repeats>
          <button type="button" disabled={edits.length === 0} onClick={next}>
            Next edit
          </button>
        </span>
        <Taking
          label="Text with names for pronouns"
          name={name}
          canCopy
          isReady={isReady}
          make={async () => ({ ending: "rewritten.txt", type: "text/plain", content: withEdits(text, made) })}
        />
      </div>
      <Prose view={view} shown={page} draw={(paragraph) => cutAt(paragraph, shown).map(draw)} />
    </>
  );
}
