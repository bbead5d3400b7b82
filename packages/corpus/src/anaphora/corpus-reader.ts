import { ReferentError, type Skips } from "@referent/common";
import type { TreeSource } from "@referent/text";
import type { Setting } from "./example.ts";
import type { Instance } from "./instance.ts";

export interface CorpusOptions {
  /** CSN and ASN have no running text, so theirs is always `oracle`. */
  setting: Setting;
  /** Trees for the sentences that the corpus has none for. */
  trees?: TreeSource;
  /** Read only these shell nouns of CSN or ASN, in lower case. */
  nouns?: readonly string[];
  skipped: Skips;
}

export const OTHER_NOUN = "a shell noun that was not asked for";

export type CorpusReader = (paths: readonly string[], options: CorpusOptions) => AsyncGenerator<Instance>;

/** Guards against one document in two places, whose anaphors would otherwise be counted twice. */
export function claimName(claimed: Map<string, string>, name: string, file: string): void {
  const other = claimed.get(name);
  claimed.set(name, file);
  if (other === undefined) return;
  throw new ReferentError({
    code: "DOCUMENT_REPEATED",
    file,
    cause: `${name} was already read from ${other}`,
    remedy: "Name only one copy of it, or rename one if they differ.",
  });
}
