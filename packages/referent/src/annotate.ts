import { inBatches, runStages, tagsByModel } from "@referent/annotate";
import type { Span } from "@referent/text";
import { spanOf, type TextSpan } from "@referent/views";
import { type Call, defineCall } from "./calling/call.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./calling/options.ts";
import { RESULT_BATCH } from "./calling/pause.ts";
import { stageContext } from "./calling/stage-context.ts";
import type { Model, ModelSource } from "./loading/model.ts";

export interface AnnotateOptions extends CallOptions {
  /** A tagger, by default the pretrained one. */
  model?: Model | ModelSource;
}

export interface Token extends TextSpan {
  /** Only where cleaning changes `text`: accents composed, and no markup, soft hyphen or line break inside. */
  form?: string;
  /** A Penn Treebank tag. */
  pos: string;
  /** Whether it is part of a person's name. */
  person: boolean;
}

export interface AnnotateResult {
  sentences: (TextSpan & { tokens: Token[] })[];
}

/**
 * Splits a text into sentences and tokens, with their parts of speech and people's names.
 *
 * @example
 * const { sentences } = await annotate("Ann left.");
 * sentences[0].tokens[0]; // { text: "Ann", start: 0, end: 3, pos: "NNP", person: true }
 */
export const annotate: Call<AnnotateOptions, AnnotateResult> = defineCall(
  callOptionsSchema.extend({ model: modelOption }),
  async (document, { model }, pause) => {
    const { tags } = await runStages(
      document,
      ["tags"],
      [tagsByModel],
      stageContext({ tagger: model }, pause),
    );
    const toToken = (i: number): Token => {
      const { text, start, end } = spanOf(document, { start: i, end: i + 1 });
      const { form } = document.tokens[i];
      return { text, ...(form !== text && { form }), start, end, pos: tags.pos[i], person: tags.person[i] };
    };
    const toSentence = (run: Span): AnnotateResult["sentences"][number] => ({
      ...spanOf(document, run),
      tokens: Array.from({ length: run.end - run.start }, (_, i) => toToken(run.start + i)),
    });
    return {
      sentences: await inBatches(document.sentences, RESULT_BATCH, pause, (batch) => batch.map(toSentence)),
    };
  },
);
