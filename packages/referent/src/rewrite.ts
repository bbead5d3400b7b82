import { anaphorsByRanker, type Pause, referencesByModel } from "@referent/annotate";
import { finishWith } from "@referent/text";
import {
  applied,
  createEditor,
  type Edit,
  type Manner,
  noteClauses,
  type Replacement,
  STYLES,
  type WordedDocument,
} from "@referent/views";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { languageWarnings } from "./calling/language.ts";
import { modelOption } from "./calling/options.ts";
import type { EntitiesOptions } from "./entities.ts";
import { castOptionsSchema, findCast, withModel } from "./find-cast.ts";

/** What `rewrite` and `chunks` share. */
export interface EditingOptions extends EntitiesOptions {
  /** `replace`, the default, puts a name in a pronoun's place. `note` keeps the pronoun: "she [Ida Blom]". */
  style?: Manner["style"];
  /** Make an edit only if its chance of being right is at least this, from 0 to 1. By default 0.85. */
  threshold?: number;
}

export interface RewriteOptions extends EditingOptions {
  /** Also put a note after each "this", "that" or "it" that points back to a clause. */
  clauses?: boolean;
}

export interface RewriteResult {
  text: string;
  /** In order. Everything between them is as it was. */
  edits: Edit[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

/** The rewriter's card says how the threshold was chosen. */
const USUAL: Manner = { style: "replace", threshold: 0.85 };
/** A clause's score is seldom as sure as that. */
const LEAST_FOR_CLAUSES = 0.5;

export const editingOptionsSchema = castOptionsSchema.extend({
  model: modelOption,
  style: z.enum(STYLES).optional(),
  threshold: z.number().min(0).max(1).optional(),
});

export const mannerOf = ({ style = USUAL.style, threshold = USUAL.threshold }: EditingOptions): Manner => ({
  style,
  threshold,
});

/** A replacement for each pronoun that can safely have one. */
export async function spellOut(
  document: WordedDocument,
  options: EditingOptions,
  pause: Pause,
): Promise<Replacement[]> {
  const editor = await finishWith(createEditor(document, mannerOf(options)), pause);
  return finishWith(editor.everywhere(), pause);
}

/**
 * Replaces pronouns by what they refer to, where that is nearly sure.
 *
 * @example
 * const { text } = await rewrite("Ida lit the lamp. Then she sat down.");
 * text; // "Ida lit the lamp. Then Ida sat down."
 */
export const rewrite: Call<RewriteOptions, RewriteResult> = defineLinkingCall(
  editingOptionsSchema.extend({ clauses: z.boolean().default(false) }),
  async (document, { clauses, ...options }, pause) => {
    const more = clauses ? [anaphorsByRanker({ threshold: 0, limit: 1 })] : [];
    const found = await findCast<"references" | "anaphors">(document, withModel("coref", options), pause, [
      referencesByModel,
      ...more,
    ]);
    const notes = clauses
      ? noteClauses(
          found,
          found.anaphors,
          mannerOf({ ...options, threshold: options.threshold ?? LEAST_FOR_CLAUSES }),
        )
      : [];
    return {
      ...applied(document, [...(await spellOut(found, options, pause)), ...notes]),
      ...languageWarnings(document),
    };
  },
);
