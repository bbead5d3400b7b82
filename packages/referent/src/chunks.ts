import { referencesByModel } from "@referent/annotate";
import { finishWith } from "@referent/text";
import { type Chunk, chunksOf } from "@referent/views";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { languageWarnings } from "./calling/language.ts";
import { findCast, withModel } from "./find-cast.ts";
import { type EditingOptions, editingOptionsSchema, mannerOf } from "./rewrite.ts";

export interface ChunksOptions extends EditingOptions {
  /** The most characters in a chunk, once it is rewritten. By default 1,000. */
  size?: number;
}

export interface ChunksResult {
  /** In order. Only white space lies between them. */
  chunks: Chunk[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

/** A character may take two of JavaScript's units. */
export const chunksOptionsSchema = editingOptionsSchema.extend({ size: z.int().min(2).default(1000) });

/**
 * Cuts a text at chapters, paragraphs and sentences, and rewrites each piece so that it can be read alone.
 *
 * @example
 * const result = await chunks("Ida Blom founded the mill.\n\nShe retired in 1902.", { size: 40 });
 * result.chunks[1].text; // "Ida Blom retired in 1902."
 */
export const chunks: Call<ChunksOptions, ChunksResult> = defineLinkingCall(
  chunksOptionsSchema,
  async (document, { size, ...options }, pause) => {
    const found = await findCast(document, withModel("coref", options), pause, [referencesByModel]);
    return {
      chunks: await finishWith(chunksOf(found, { ...mannerOf(options), size }), pause),
      ...languageWarnings(document),
    };
  },
);
