// The texts and their analyses, which are large, in IndexedDB.
import { delMany, get, set } from "idb-keyval";
import type { CallOptions, Input, TextResult, Tier } from "referent";
import { unkept } from "./unkept.ts";

export interface Source extends TextResult {
  id: string;
  /** Counts the edits, so that an analysis of an earlier wording is not used. */
  revision: number;
  format: CallOptions["format"];
  /** The bytes of an EPUB, a Word file or a PDF, or a page's markup, until the text is edited. */
  file?: Input;
}

/** For as long as the tab lives, whatever the browser lets it keep. */
const inMemory = new Map<string, Source>();

export const loadSource = async (id: string): Promise<Source | undefined> =>
  inMemory.get(id) ?? (await attempt(() => get<Source>(`source ${id}`)));

async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

export async function saveSource(source: Source): Promise<void> {
  if (await attempt(() => set(`source ${source.id}`, source).then(() => true))) return;
  inMemory.set(source.id, source);
  unkept();
}

export async function loadAnalysis({ id, revision }: Source, tier: Tier): Promise<string | undefined> {
  const kept = await attempt(() => get<{ revision: number; json: string }>(`${tier} ${id}`));
  return kept?.revision === revision ? kept.json : undefined;
}

/** It can be worked out again, so a failure to keep it loses nothing. */
export const saveAnalysis = ({ id, revision }: Source, tier: Tier, json: string): Promise<void> =>
  attempt(() => set(`${tier} ${id}`, { revision, json }));

export const deleteSource = (id: string): Promise<void> =>
  attempt(() => delMany(["source", "small", "base"].map((kind) => `${kind} ${id}`)));
