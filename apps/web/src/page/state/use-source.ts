import { useEffect, useState } from "preact/hooks";
import { edited, following, type Replacement } from "./edit.ts";
import { addText, isBuiltIn, NEW_ID, nameOf, plain } from "./library.ts";
import { type Notes, type NotesChange, readNotes } from "./notes.ts";
import { loadSource, type Source, saveSource } from "./sources.ts";
import { show } from "./use-texts.ts";

export interface Wording {
  source: Source;
  /** An edit is being kept, or another tab's is being fetched. The notes may not fit `source` until it is. */
  isChanging: boolean;
  apply(replacement: Replacement): Promise<void>;
}

/** A text as it stands after the edits of this tab and of any other. */
export function useSource(opened: Source, notes: Notes, change: (change: NotesChange) => void): Wording {
  const [source, setSource] = useState(opened);
  const [isApplying, setApplying] = useState(false);
  const { id } = source;
  const isBehind = (notes.revision ?? 0) > source.revision;
  useEffect(() => {
    if (isBehind) void loadSource(id).then((latest) => latest && setSource(latest));
  }, [isBehind, notes.revision]);

  async function branch(replacement: Replacement): Promise<void> {
    const { text } = edited(source, replacement);
    const carried = following(readNotes(id) ?? notes, source.text, replacement);
    const own = await addText(plain(text), { ...carried, name: nameOf(text), tier: notes.tier });
    change({ draft: undefined });
    // Back should not lead to an empty editor.
    if (id === NEW_ID) location.replace(`#${own}`);
    else show(own);
  }

  /** The draft is dropped only once the new text is kept, and nothing waits for the models. */
  async function apply(replacement: Replacement): Promise<void> {
    const { start, end, text } = replacement;
    if (text === source.text.slice(start, end))
      return id === NEW_ID ? undefined : change({ draft: undefined });
    if (isApplying || isBehind || (source.text === "" && text.trim() === "")) return;
    setApplying(true);
    if (isBuiltIn(id)) return branch(replacement);
    const next = edited(source, replacement);
    await saveSource(next);
    change((latest) => ({
      ...following(latest, source.text, replacement),
      name: source.text === "" ? nameOf(text) : latest.name,
      revision: next.revision,
      draft: undefined,
      place: start,
      isStopped: false,
    }));
    setSource(next);
    setApplying(false);
  }

  return { source, isChanging: isApplying || isBehind, apply };
}
