// What the user has done to a text. It is small, and goes to localStorage at once, so no reload can outrun it.
import { useEffect, useState } from "preact/hooks";
import type { Tier } from "referent";
import type { Correction } from "../corrections.ts";
import type { Span } from "../pages.ts";
import { unkept } from "./unkept.ts";

export interface Notes {
  name: string;
  /** When it was last opened or changed. */
  touched: number;
  corrections: Correction[];
  /** An offset on the page that is being read. */
  place?: number;
  /** New wording for a stretch of the text, until it is applied or discarded. */
  draft?: Span & { text: string; isOpen: boolean };
  tier?: Tier;
}

/** A later layout must use a new one, and still read this. */
const PREFIX = "referent notes 1 ";

const inMemory = new Map<string, Notes>();

function stored(): Record<string, string> {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

export const readNotes = (id: string): Notes | undefined =>
  inMemory.get(id) ?? JSON.parse(stored()[PREFIX + id] ?? "null") ?? undefined;

export function writeNotes(id: string, change: Partial<Notes>): Notes {
  const notes = { name: "", corrections: [], ...readNotes(id), ...change, touched: Date.now() };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(notes));
    inMemory.delete(id);
  } catch {
    inMemory.set(id, notes);
    unkept();
  }
  return notes;
}

export function deleteNotes(id: string): void {
  inMemory.delete(id);
  delete stored()[PREFIX + id];
}

/** The latest first. */
export function listNotes(): (Notes & { id: string })[] {
  const ids = Object.keys(stored()).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...ids, ...inMemory.keys()])]
    .map((id) => ({ ...(readNotes(id) as Notes), id }))
    .sort((a, b) => b.touched - a.touched);
}

/** One text's notes, which follow what other tabs do to them. */
export function useNotes(id: string): [Notes, (change: Partial<Notes>) => void] {
  const [notes, setNotes] = useState(() => writeNotes(id, {}));
  useEffect(() => {
    const follow = ({ key }: StorageEvent): unknown =>
      key === PREFIX + id && setNotes((old) => ({ ...old, corrections: readNotes(id)?.corrections ?? [] }));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [id]);
  function change(changed: Partial<Notes>): void {
    writeNotes(id, changed);
    setNotes((old) => ({ ...old, ...changed }));
  }
  return [notes, change];
}
