// The texts, which are large, in IndexedDB.
import type { Format, Layout } from "@referent/text";
import { del, get, set } from "idb-keyval";
import type { Input, TextResult } from "referent";
import { attempt } from "./attempt.ts";
import { deleteReadings } from "./readings.ts";
import { unkept } from "./unkept.ts";

export interface Content extends TextResult {
  format: Format;
  /** For HTML, EPUB, DOCX and PDF, whose plain text cannot show what is prose and what is a licence or a note. */
  structure?: Omit<Layout, "text" | "chapters">;
}

export interface Source extends Content {
  id: string;
  /** Counts the edits, so that the answers for an earlier wording are not used. */
  revision: number;
  /** Version 1 kept the file itself in place of its structure. */
  file?: Input;
}

/** For as long as the tab lives, whatever the browser lets it keep. */
const inMemory = new Map<string, Source>();

export const loadSource = async (id: string): Promise<Source | undefined> =>
  inMemory.get(id) ?? (await attempt(() => get<Source>(`source ${id}`)));

/** Whether it will outlast the tab. */
export async function saveSource(source: Source): Promise<boolean> {
  const isKept = await attempt(() => set(`source ${source.id}`, source).then(() => true));
  if (isKept) inMemory.delete(source.id);
  else {
    inMemory.set(source.id, source);
    unkept();
  }
  return isKept === true;
}

export async function deleteSource(id: string): Promise<void> {
  inMemory.delete(id);
  await Promise.all([attempt(() => del(`source ${id}`)), deleteReadings(id)]);
}
