import { useEffect, useState } from "preact/hooks";
import { type Notes, type NotesChange, PREFIX, readNotes, writeNotes } from "./notes.ts";

/** All tabs have the same notes, but each has its own page, and its own editor open or shut. */
function asSeenHere(shared: Notes, own: Notes, changed: Partial<Notes> = {}): Notes {
  const { draft } = shared;
  const isOpen = changed.draft?.isOpen ?? own.draft?.isOpen ?? false;
  return { ...shared, place: changed.place ?? own.place, draft: draft && { ...draft, isOpen } };
}

/** One text's notes, which follow what other tabs do to them. */
export function useNotes(id: string, onDeleted?: () => void): [Notes, (change: NotesChange) => void] {
  const [notes, setNotes] = useState(() => writeNotes(id, {}));
  useEffect(() => {
    function follow(): void {
      const shared = readNotes(id);
      if (shared) setNotes((own) => asSeenHere(shared, own));
      else onDeleted?.();
    }
    const left = new AbortController();
    addEventListener("storage", ({ key }) => key === PREFIX + id && follow(), left);
    // A tab that was frozen, or left and come back to, has heard nothing.
    document.addEventListener("visibilitychange", follow, left);
    return () => left.abort();
  }, [id]);
  function change(wanted: NotesChange): void {
    let changed: Partial<Notes> = {};
    const shared = writeNotes(id, (latest) => {
      changed = typeof wanted === "function" ? wanted(latest) : wanted;
      return changed;
    });
    setNotes((own) => asSeenHere(shared, own, changed));
  }
  return [notes, change];
}
