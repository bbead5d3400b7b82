// What the user has done to a text. It is small, and goes to localStorage at once, so no reload can outrun it.
import type { Tier } from "referent";
import type { Correction } from "../log/correction.ts";
import type { Span } from "../pages.ts";
import { unkept } from "./unkept.ts";

export interface Notes {
  name: string;
  /** When it was last opened or changed. */
  touched: number;
  corrections: Correction[];
  /** The source's, which tells other tabs of an edit. */
  revision?: number;
  /** Of the text as it was first opened, or of the cast file that an offline page came with. */
  fingerprint?: string;
  /** An offset on the page that is being read. */
  place?: number;
  /** New wording for a stretch of the text, until it is applied or discarded. */
  draft?: Span & { text: string; isOpen: boolean };
  /** Where the pronouns start that the rewritten text is to leave alone. */
  spared?: number[];
  tier?: Tier;
  /** Whether its reading was cancelled, and is not to start again unasked. */
  isStopped?: boolean;
}

/** A later layout must use a new one, and still read these. */
export const PREFIX = "referent notes 2 ";
const PREFIX_1 = "referent notes 1 ";

type Correction1 =
  { kind: "speaker"; quote: number; name: string | null } | { kind: "rename"; from: string; to: string };

/** In version 1, as here, a rename to another's name is a merge. */
function fromVersion1(old: Correction1, index: number): Correction {
  const id = `1-${index}`;
  if (old.kind === "rename")
    return {
      id,
      kind: "rename",
      says: `Renamed ${old.from} to ${old.to}.`,
      who: { name: old.from },
      name: old.to,
    };
  const { quote, name } = old;
  const says = `Gave a line to ${name ?? "nobody"}.`;
  return { id, kind: "give", says, to: name === null ? null : { name }, quotes: [quote], mentions: [] };
}

const inMemory = new Map<string, Notes>();

function stored(): Record<string, string> {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

export function readNotes(id: string): Notes | undefined {
  const found = inMemory.get(id) ?? JSON.parse(stored()[PREFIX + id] ?? "null");
  const old = found ? undefined : JSON.parse(stored()[PREFIX_1 + id] ?? "null");
  return old ? { ...old, corrections: old.corrections.map(fromVersion1) } : (found ?? undefined);
}

/** A function is given the notes as they are stored, so that what another tab has just done is not undone. */
export type NotesChange = Partial<Notes> | ((latest: Notes) => Partial<Notes>);

export function writeNotes(id: string, change: NotesChange): Notes {
  const latest = readNotes(id) ?? { name: "", corrections: [], touched: 0 };
  const notes = {
    ...latest,
    touched: Date.now(),
    ...(typeof change === "function" ? change(latest) : change),
  };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(notes));
    localStorage.removeItem(PREFIX_1 + id);
    inMemory.delete(id);
  } catch {
    inMemory.set(id, notes);
    unkept();
  }
  return notes;
}

export function deleteNotes(id: string): void {
  inMemory.delete(id);
  for (const prefix of [PREFIX, PREFIX_1]) delete stored()[prefix + id];
}

/** The latest first. */
export function listNotes(): (Notes & { id: string })[] {
  const ids = Object.keys(stored()).flatMap((key) =>
    [PREFIX, PREFIX_1].flatMap((prefix) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  );
  return [...new Set([...ids, ...inMemory.keys()])]
    .map((id) => ({ ...(readNotes(id) as Notes), id }))
    .sort((a, b) => b.touched - a.touched);
}
