import type { Pause } from "@referent/annotate";
import { ReferentError, UsageError, validate } from "@referent/common";
import { buildDocument, type Document, finishWith, type Layout, openLayout } from "@referent/text";
import type { z } from "zod";
import { platform } from "#platform";
import { refuseDisposed } from "../loading/loaded-model.ts";
import { limitAnswer } from "./answer-size.ts";
import type { CallOptions } from "./options.ts";
import { pausesFor } from "./pause.ts";
import { asCall } from "./running-calls.ts";
import type { TierOption } from "./tier.ts";

/** A text, or a file's bytes. */
export type Input = string | Uint8Array;

export interface Warned {
  /** What a user should know, such as that much of the file was left out. Absent if there is nothing. */
  warnings?: string[];
}

/** A function of one text, or of many, which gives their results in the same order. */
export interface Call<Options, Result> {
  (text: Input, options?: Options): Promise<Result & Warned>;
  (texts: readonly Input[], options?: Options): Promise<(Result & Warned)[]>;
}

function inputsOf(input: unknown): Input[] {
  const inputs = Array.isArray(input) ? Array.from(input) : [input];
  if (inputs.every((one) => typeof one === "string" || one instanceof Uint8Array)) return inputs;
  throw new UsageError({
    code: "TEXT_INVALID",
    cause: "the text is not a string, a file's bytes, or an array of those",
    remedy: "Pass a string, or a file as a Uint8Array or a Buffer.",
  });
}

/** Says which text a fault is in. */
export function blame(error: unknown, file: string | undefined): unknown {
  if (!(error instanceof ReferentError) || error instanceof UsageError) return error;
  return file === undefined || error.fault.file ? error : new ReferentError({ ...error.fault, file });
}

/** Makes a public function from what it does with the layout of one text. `foresee` is shown the text as early as may be. */
export function defineLayoutCall<Options extends CallOptions, Parsed extends CallOptions, Result>(
  schema: z.ZodType<Parsed, Options>,
  answer: (layout: Layout, options: Parsed, pause: Pause) => Promise<Result>,
  foresee?: (text: string, options: Parsed) => void,
): Call<Options, Result> {
  const call = async (input: unknown, given: unknown = {}): Promise<Result | Result[]> => {
    const inputs = inputsOf(input);
    const expected = { code: "OPTION_INVALID", remedy: "Correct this option, or leave it out." };
    const options = validate(schema, given, { ...expected, errorClass: UsageError });
    refuseDisposed(options);
    const pauseOf = pausesFor(inputs, options);
    const results: Result[] = [];
    options.signal?.throwIfAborted();
    for (const [i, one] of inputs.entries()) {
      const pause = pauseOf(i);
      const file = Array.isArray(input) ? `texts[${i}]` : options.file;
      try {
        if (typeof one === "string") foresee?.(one, options);
        const layout = await openLayout(one, { ...options, file }, pause);
        if (typeof one !== "string") foresee?.(layout.text, options);
        const result = await answer(layout, options, pause);
        await finishWith(limitAnswer(result), pause);
        const warnings = [...(layout.warnings ?? []), ...((result as Warned).warnings ?? [])];
        results.push(warnings.length > 0 ? { ...result, warnings } : result);
      } catch (error) {
        throw options.signal?.aborted ? error : blame(error, file);
      }
      await pause(1);
    }
    options.onProgress?.(1);
    return Array.isArray(input) ? results : results[0];
  };
  return ((input: unknown, given?: unknown) => asCall(() => call(input, given))) as Call<Options, Result>;
}

/** Makes a public function from what it does with the Document of one text. */
export function defineCall<Options extends CallOptions, Parsed extends CallOptions, Result>(
  schema: z.ZodType<Parsed, Options>,
  answer: (document: Document, options: Parsed, pause: Pause) => Promise<Result>,
  foresee?: (text: string, options: Parsed) => void,
): Call<Options, Result> {
  return defineLayoutCall(
    schema,
    async (layout, options, pause) => answer(await finishWith(buildDocument(layout), pause), options, pause),
    foresee,
  );
}

const CHARACTERS_A_TOKEN = 5;

/** The same for a call that links its text. Other threads start while this one is still reading it. */
export const defineLinkingCall = <
  Options extends CallOptions,
  Parsed extends CallOptions & TierOption,
  Result,
>(
  schema: z.ZodType<Parsed, Options>,
  answer: (document: Document, options: Parsed, pause: Pause) => Promise<Result>,
): Call<Options, Result> =>
  defineCall(schema, answer, ({ length }, { tier }) =>
    platform.crew?.expect(length / CHARACTERS_A_TOKEN, tier === "base"),
  );
