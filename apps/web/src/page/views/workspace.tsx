// One of the user's texts: read, corrected and edited.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Tier } from "referent";
import type { Span } from "../pages.ts";
import { NEW_ID, SAMPLE_ID } from "../state/library.ts";
import { readNotes } from "../state/notes.ts";
import type { Source } from "../state/sources.ts";
import { useNotes } from "../state/use-notes.ts";
import { useSource } from "../state/use-source.ts";
import { LIST_ID, show } from "../state/use-texts.ts";
import { ask } from "../work/ask.ts";
import { fillerFor } from "../work/filler.ts";
import { useAnswers } from "../work/use-answers.ts";
import { useReading } from "../work/use-reading.ts";
import { Editor } from "./editor.tsx";
import { Reader } from "./reader.tsx";
import { Status } from "./status.tsx";

/** `hasBaseTier` is absent until the server has said. */
export function Workspace({ opened, hasBaseTier }: { opened: Source; hasBaseTier?: boolean }): JSX.Element {
  const [notes, change] = useNotes(opened.id, () => show(LIST_ID));
  const { source, isChanging, apply } = useSource(opened, notes, change);
  const { id, text, chapters } = source;
  const { draft } = notes;
  const tier = notes.tier !== "base" || hasBaseTier === false ? "small" : hasBaseTier && "base";
  const reading = useReading(source, tier, () => readNotes(id)?.isStopped === true);
  const answering = useAnswers(reading, notes.corrections, isChanging);
  const answered = isChanging ? undefined : answering.answered;
  const fill = useMemo(() => fillerFor(text, tier ?? "small"), [text, tier]);
  const setTier = (to: Tier): void => change({ tier: to, isStopped: false });

  const tools = ({ start, end }: Span): JSX.Element => (
    <>
      {hasBaseTier && (
        <select
          aria-label="Models"
          value={tier}
          onChange={(event) => setTier(event.currentTarget.value as Tier)}
        >
          <option value="small">Quick models</option>
          <option value="base">Larger models (500 MB, once)</option>
        </select>
      )}
      {!draft && (
        <button
          type="button"
          onClick={() =>
            change((latest) => ({
              draft: { start, end, text: text.slice(start, end), ...latest.draft, isOpen: true },
            }))
          }
        >
          Edit
        </button>
      )}
    </>
  );
  const isChanged = draft && draft.text !== text.slice(draft.start, draft.end);
  const editor =
    draft?.isOpen && !isChanging ? (
      <Editor
        text={draft.text}
        label={
          id === SAMPLE_ID
            ? "Your own copy of the sample"
            : draft.end - draft.start < text.length
              ? "This page of your text"
              : "Your text"
        }
        write={(words) => change({ draft: { ...draft, text: words } })}
        apply={(words) => apply({ ...draft, text: words })}
        leave={() => {
          change({ draft: isChanged ? { ...draft, isOpen: false } : undefined });
          if (id === NEW_ID) show(LIST_ID);
        }}
      />
    ) : undefined;

  const desk = reading.desk?.isWhole ? reading.desk : undefined;
  const trouble = reading.trouble ?? answering.trouble;
  return (
    <Reader
      {...{ ...answering, text, chapters, answered, notes, change, tools, editor, fill }}
      isWorking={!answering.trouble && (reading.desk !== undefined || !reading.trouble)}
      saving={{ desk, readCast: (file) => ask("cast", file), canStudy: true, isEdited: source.revision > 0 }}
    >
      <Status
        headway={reading.headway}
        trouble={trouble}
        answered={answered ? (answered.isWhole ? "whole" : "opening") : "nothing"}
        cancel={() => {
          change({ isStopped: true });
          reading.cancel();
        }}
        retry={() => {
          change({ isStopped: false });
          reading.retry();
        }}
        goQuick={tier === "base" ? () => setTier("small") : undefined}
      />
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
