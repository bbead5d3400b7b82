// Three tasks answer who is who together. Each is trained and scored with the other two as they stand.
import {
  type Cast,
  createDecoder,
  type Guidance,
  type Linked,
  type Scorers,
  type TaggedDocument,
} from "@referent/cast";
import type { DocumentExample } from "@referent/corpus";
import { finish } from "@referent/text";

/** A document example as it reaches one of those tasks. */
export interface CastExample extends DocumentExample {
  /** The coreference task finds its own links. */
  annotated: TaggedDocument & { links: Linked };
  /** Those of the entry's `peers`. */
  scorers: Scorers;
}

/** The example's cast, with a task's own scorers beside its peers'. */
export function decode(
  { annotated, scorers }: CastExample,
  own: Partial<Scorers>,
  guidance?: Guidance,
): Cast {
  return finish(createDecoder(annotated, annotated.links, { ...scorers, ...own })(guidance));
}
