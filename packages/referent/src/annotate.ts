import { type Call, defineCall } from "./call.ts";
import type { Model, ModelSource } from "./model.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./options.ts";
import { spanOf, type TextSpan } from "./span.ts";
import { tagByModel } from "./tags.ts";

export interface AnnotateOptions extends CallOptions {
  /** A tagger, by default the pretrained one. */
  model?: Model | ModelSource;
}

export interface Token extends TextSpan {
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
  async (document, { model = "tagger" }, checkpoint) => {
    const tags = await tagByModel(document, model, checkpoint);
    const sentences = document.sentences.map((tokens, s) => ({
      ...spanOf(document.text, tokens),
      tokens: tokens.map((token, i) => ({
        ...spanOf(document.text, [token]),
        pos: tags[s].pos[i],
        person: tags[s].person[i],
      })),
    }));
    return { sentences };
  },
);
