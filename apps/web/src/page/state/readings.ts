// What the models made of each text, in IndexedDB. It can be worked out again, so a failure to keep it loses nothing.
import { delMany, get, set } from "idb-keyval";
import type { Tier } from "referent";
import { attempt } from "./attempt.ts";

export interface ReadingKey {
  id: string;
  tier: Tier;
  /** Names the text's wording and the page's build. What another left is not used. */
  stamp: string;
}

type Kind = "findings" | "answers";

export async function kept<Value>(kind: Kind, { id, tier, stamp }: ReadingKey): Promise<Value | undefined> {
  const found = await attempt(() => get<{ stamp: string; value: Value }>(`${kind} ${tier} ${id}`));
  return found?.stamp === stamp ? found.value : undefined;
}

export const keep = (kind: Kind, { id, tier, stamp }: ReadingKey, value: unknown): Promise<void> =>
  attempt(() => set(`${kind} ${tier} ${id}`, { stamp, value }));

/** Version 1 kept its answers under the tier alone. */
export const deleteReadings = (id: string): Promise<void> =>
  attempt(() =>
    delMany(["findings ", "answers ", ""].flatMap((kind) => [`${kind}small ${id}`, `${kind}base ${id}`])),
  );
