// Which text is open. The address names it, so Back and a reload lead to it again.
import { useEffect, useState } from "preact/hooks";
import type { Trouble } from "../../replies.ts";
import { ask } from "../work/ask.ts";
import { addText, findText, listTexts, nameOf, plain, SAMPLE_ID, tidyVersion1, twinOf } from "./library.ts";
import type { Content, Source } from "./sources.ts";

export const LIST_ID = "texts";

export interface Texts {
  /** The open text, or the list of them all. */
  shown?: Source | typeof LIST_ID;
  /** A file that is being opened, or that could not be. */
  opening?: { name: string; trouble?: Trouble; file?: File };
  /** Only where the open text was asked for as new, and was found among those that are kept. */
  openAfresh?(): Promise<void>;
  openFile(file: File): Promise<void>;
  openTyped(text: string): Promise<void>;
}

export function show(id: string): void {
  location.hash = id;
}

export function useTexts(): Texts {
  const [shown, setShown] = useState<Texts["shown"]>();
  const [opening, setOpening] = useState<Texts["opening"]>();
  const [twin, setTwin] = useState<{ id: string; content: Content; name: string }>();
  useEffect(() => {
    const tidied = tidyVersion1();
    async function follow(): Promise<void> {
      await tidied;
      if (location.hash === "") history.replaceState(null, "", `#${listTexts()[0]?.id ?? SAMPLE_ID}`);
      const { hash } = location;
      const found = await findText(hash.slice(1));
      if (location.hash !== hash) return;
      setShown(found ?? LIST_ID);
      setOpening((old) => (old?.trouble ? undefined : old));
      setTwin((old) => (old?.id === found?.id ? old : undefined));
    }
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  async function open(content: Content, name: string): Promise<void> {
    const id = await twinOf(content, name);
    setTwin(id ? { id, content, name } : undefined);
    show(id ?? (await addText(content, { name })));
  }

  async function openFile(file: File): Promise<void> {
    setOpening({ name: file.name });
    try {
      await open(await ask("open", file), file.name);
      setOpening(undefined);
    } catch (trouble) {
      setOpening({ name: file.name, trouble: trouble as Trouble, file });
    }
  }

  return {
    shown,
    opening,
    openFile,
    openTyped: (text) => open(plain(text), nameOf(text)),
    openAfresh: twin && (async () => show(await addText(twin.content, { name: twin.name }))),
  };
}
