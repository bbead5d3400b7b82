import { FORMATS, type Format } from "@referent/text";
import { z } from "zod";
import type { Model, ModelSource } from "../loading/model.ts";

/** What every call takes. */
export interface CallOptions {
  /**
   * By default `text` for a string. Bytes are told by their content, or else by the extension of `file`. For HTML,
   * EPUB, DOCX and PDF, offsets index what `text` gives.
   */
  format?: Format;
  /** Of bytes, such as "latin2". It overrules what they declare. By default it is detected. */
  encoding?: string;
  /** False reads a text that looks like a transcript or a play as ordinary prose. */
  turns?: boolean;
  /** Names the text in errors. */
  file?: string;
  /** Aborting it stops the work, even in the middle of a text, and rejects the call with its reason. */
  signal?: AbortSignal;
  /** Told now and then how much of the work is done, from 0 to 1. */
  onProgress?(fraction: number): void;
}

/** Its own kind is checked when it is loaded. */
export const modelOption = z.custom<Model | ModelSource>().optional();

export const limitOption = z.union([z.int().positive(), z.literal(Number.POSITIVE_INFINITY)]);

export const callOptionsSchema = z.strictObject({
  format: z.enum(FORMATS).optional(),
  encoding: z.string().optional(),
  turns: z.boolean().optional(),
  file: z.string().optional(),
  signal: z.custom<AbortSignal>((value) => typeof Object(value).throwIfAborted === "function").optional(),
  onProgress: z.custom<CallOptions["onProgress"]>((value) => typeof value === "function").optional(),
});
