// Which text is open. The address names it, so Back and a reload lead to it again.
import { isBinary } from "@referent/text";
import { useEffect, useState } from "preact/hooks";
import type { Trouble } from "../../book.ts";
import { SAMPLE } from "../sample.ts";
import { ask } from "../work/ask.ts";
import type { Opened } from "../work/open-text.ts";
import { listNotes, type Notes, readNotes, writeNotes } from "./notes.ts";
import { loadSource, type Source, saveSource } from "./sources.ts";

export const [SAMPLE_ID, LIST_ID] = ["sample", "texts"];

export interface Texts {
  /** The open text, or the list of them all. */
  shown?: Source | typeof LIST_ID;
  /** A file that is being opened, or that could not be. */
  opening?: { name: string; trouble?: Trouble; file?: File };
  openFile(file: File): Promise<void>;
  openTyped(text: string): Promise<void>;
}

const plain = (id: string, text: string): Source => ({ id, revision: 0, format: "text", text, chapters: [] });

/** A text without a file goes by its first words. */
export const nameOf = (text: string): string =>
  `${text.trim().slice(0, 200).split(/\s+/).slice(0, 6).join(" ").slice(0, 60)}…`;

async function addressed(): Promise<Texts["shown"]> {
  if (location.hash === "") history.replaceState(null, "", `#${listNotes()[0]?.id ?? SAMPLE_ID}`);
  const id = location.hash.slice(1);
  const source = readNotes(id) && (await loadSource(id));
  if (source || id !== SAMPLE_ID) return source ?? LIST_ID;
  writeNotes(id, { name: "Sample text, model-written" });
  return plain(id, SAMPLE);
}

async function add(content: Partial<Source>, notes: Partial<Notes>): Promise<void> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  await saveSource({ ...plain(id, ""), ...content });
  writeNotes(id, notes);
  location.hash = id;
}

export function useTexts(): Texts {
  const [shown, setShown] = useState<Texts["shown"]>();
  const [opening, setOpening] = useState<Texts["opening"]>();
  useEffect(() => {
    async function follow(): Promise<void> {
      const found = await addressed();
      if (typeof found !== "object" || location.hash === `#${found.id}`) setShown(found);
      setOpening(undefined);
    }
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  async function openFile(file: File): Promise<void> {
    setOpening({ name: file.name });
    try {
      const { markup, ...opened }: Opened = JSON.parse(await ask({ task: "open", content: file }));
      const bytes = isBinary(opened.format) ? new Uint8Array(await file.arrayBuffer()) : undefined;
      await add({ ...opened, file: bytes ?? markup }, { name: file.name });
    } catch (trouble) {
      setOpening({ name: file.name, trouble: trouble as Trouble, file });
    }
  }

  async function openTyped(text: string): Promise<void> {
    if (text === "") return add({}, { name: "New text", draft: { start: 0, end: 0, text, isOpen: true } });
    // If the chapters cannot be found, the text is kept all the same, and its analysis says what is wrong.
    const { chapters = [] }: Partial<Opened> = JSON.parse(
      await ask({ task: "open", content: text }).catch(() => "{}"),
    );
    return add({ text, chapters }, { name: nameOf(text) });
  }

  return { shown, opening, openFile, openTyped };
}
