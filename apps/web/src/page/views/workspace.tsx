// One of the user's texts: analysed, read, corrected and edited.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FillResult, Tier } from "referent";
import type { Trouble } from "../../book.ts";
import type { Span } from "../pages.ts";
import { edited } from "../state/edit.ts";
import { useNotes } from "../state/notes.ts";
import { type Source, saveSource } from "../state/sources.ts";
import { nameOf } from "../state/use-texts.ts";
import { ask } from "../work/ask.ts";
import { explain } from "../work/explain.ts";
import type { Opened } from "../work/open-text.ts";
import { useAnalysis } from "../work/use-analysis.ts";
import { Editor } from "./editor.tsx";
import { Reader } from "./reader.tsx";
import { Status } from "./status.tsx";
import type { Filler } from "./use-choice.ts";

/** How many characters on each side of a blank are read. */
const AROUND = { before: 6000, after: 500 };

function fillerFor(text: string, tier: Tier): Filler {
  return async (blank, signal) => {
    const from = Math.max(0, blank.start - AROUND.before);
    // A reader fills one blank at a time. Dots of the same length stand for other underscores, so offsets hold.
    const input = text
      .slice(from, blank.end + AROUND.after)
      .replace(/_{3,}/g, (run, at) => (from + at === blank.start ? run : "...".padEnd(run.length)));
    try {
      const filling: FillResult = JSON.parse(
        await ask({ task: "fill", input, format: "text", tier }, signal),
      );
      const attention = filling.attention.map((word) => ({
        ...word,
        start: from + word.start,
        end: from + word.end,
      }));
      return { filling: { ...filling, attention } };
    } catch (trouble) {
      return { problem: explain(trouble as Trouble) };
    }
  };
}

/** A text that was typed may have gained or lost a chapter. One from an EPUB keeps those of its contents. */
async function withChapters(source: Source): Promise<Source> {
  const json = await ask({ task: "open", content: source.text, format: source.format }).catch(() => "{}");
  const { chapters = [] }: Partial<Opened> = JSON.parse(json);
  return chapters.length >= source.chapters.length ? { ...source, chapters } : source;
}

export function Workspace({ opened, hasBaseTier }: { opened: Source; hasBaseTier: boolean }): JSX.Element {
  const [source, setSource] = useState(opened);
  const [notes, change] = useNotes(source.id);
  const { draft } = notes;
  const tier = (hasBaseTier && notes.tier) || "small";
  const analysing = useAnalysis(source, tier);
  const [isApplying, setApplying] = useState(false);

  /** The draft is dropped only once the new text is kept. */
  async function apply(span: Span, text: string): Promise<void> {
    if (isApplying) return;
    setApplying(true);
    const next = edited(source, notes.corrections, { ...span, text });
    const changed = await withChapters(next.source);
    await saveSource(changed);
    const name = source.text === "" && text.trim() !== "" ? nameOf(text) : notes.name;
    change({ name, corrections: next.corrections, draft: undefined, place: span.start });
    setSource(changed);
    setApplying(false);
  }

  const tools = ({ start, end }: Span): JSX.Element => (
    <>
      {hasBaseTier && (
        <select
          aria-label="Models"
          value={tier}
          onChange={(event) => change({ tier: event.currentTarget.value as Tier })}
        >
          <option value="small">Quick models</option>
          <option value="base">Larger models (500 MB, once)</option>
        </select>
      )}
      {!draft && (
        <button
          type="button"
          onClick={() => change({ draft: { start, end, text: source.text.slice(start, end), isOpen: true } })}
        >
          Edit
        </button>
      )}
    </>
  );
  const isChanged = draft && draft.text !== source.text.slice(draft.start, draft.end);
  const editor = draft?.isOpen ? (
    <Editor
      text={draft.text}
      isPart={draft.end - draft.start < source.text.length}
      write={(text) => change({ draft: { ...draft, text } })}
      apply={(text) => apply(draft, text)}
      leave={() => change({ draft: isChanged ? { ...draft, isOpen: false } : undefined })}
    />
  ) : undefined;

  const { analysis, isPartial } = analysing;
  return (
    <Reader
      {...source}
      {...{ analysis, notes, change, tools, editor }}
      isWhole={analysis !== undefined && !isPartial}
      fill={fillerFor(source.text, tier)}
    >
      {source.text !== "" && <Status {...analysing} />}
      {draft && !draft.isOpen && (
        <div class="bar status">
          <p>You have changes that are not in the text yet.</p>
          <button type="button" onClick={() => change({ draft: { ...draft, isOpen: true } })}>
            Go on editing
          </button>
          <button
            type="button"
            onClick={() => confirm("Discard your changes to this page?") && change({ draft: undefined })}
          >
            Discard
          </button>
        </div>
      )}
    </Reader>
  );
}
