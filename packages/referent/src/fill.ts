import { enforceLimit } from "@referent/common";
import { readsLikeCbt } from "@referent/models";
import type { Token } from "@referent/text";
import type { TextSpan } from "@referent/views";
import { z } from "zod";
import { type Call, defineCall } from "./calling/call.ts";
import { type CallOptions, callOptionsSchema, limitOption, modelOption } from "./calling/options.ts";
import { inTier, type TierOption, tierOption } from "./calling/tier.ts";
import { type Context, findBlank, passageFor } from "./fill/blank.ts";
import { listCandidates } from "./fill/question.ts";
import { askJointReader, askReaders } from "./fill/readers.ts";
import { type Model, type ModelSource, modelFor, networkFor } from "./loading/model.ts";

export interface FillOptions extends CallOptions, TierOption {
  /** A reader. By default `reader-lambada` when the blank comes last, and `reader-cbt` when it is inside. */
  model?: Model | ModelSource;
  /** Choose among these words only. Letter case does not matter. */
  candidates?: readonly string[];
  /** How many words to return: by default 10, or all of `candidates`. */
  limit?: number;
  /** What the reader sees of the text. By default `around` for one with CBT's annotator, and else `before`. */
  context?: Context;
}

export interface FillResult {
  /** Likeliest first. The small tier points to a word of the text, so there any other word has 0. */
  candidates: {
    word: string;
    /** How likely it is that this word is right. Use this to decide whether to trust the answer. */
    score: number;
    /** The same, supposing that the answer is one of the model's candidates. These sum to 1. */
    probability: number;
  }[];
  /** How likely it is that the answer is a word of the text at all. */
  inText: number;
  blank: TextSpan;
  /** Each token that could be chosen, in order. A word's probability is the sum of its weights. */
  attention: (TextSpan & { weight: number })[];
  /** The name of the reader that answered. */
  model: string;
}

const DEFAULT_LIMIT = 10;

const optionsSchema = callOptionsSchema.extend({
  model: modelOption,
  tier: tierOption,
  candidates: z.array(z.string()).min(1).readonly().optional(),
  limit: limitOption.optional(),
  context: z.enum(["before", "around"]).optional(),
});

/**
 * Finds the word that belongs in the text's blank, which is three or more underscores.
 *
 * @example
 * const { candidates } = await fill('Ann gave Tom the key. "Thank you, Ann," said ___.');
 * candidates[0].word; // "Tom"
 */
export const fill: Call<FillOptions, FillResult> = defineCall(
  optionsSchema,
  async (document, options, pause) => {
    const blank = findBlank(document);
    enforceLimit("candidates", options.candidates?.length ?? 0, "the blank has", {});
    const listed = options.candidates && listCandidates(options.candidates);
    const model = await modelFor(
      options.model ?? inTier(blank.isLast ? "reader-lambada" : "reader-cbt", options.tier),
    );
    const reader = await networkFor(model.config.task === "joint-reader" ? "joint-reader" : "reader", model);
    const asking = {
      blank,
      passage: passageFor(
        document,
        blank,
        options.context ?? (readsLikeCbt(reader.config) ? "around" : "before"),
      ),
      candidates: listed && Array.from(listed.values(), ({ token }) => token),
    };
    const { read, filling, inText, covered } =
      model.config.task === "joint-reader"
        ? await askJointReader(await networkFor("joint-reader", model), asking, pause)
        : await askReaders(await networkFor("reader", model), asking, options.model !== undefined);

    const total = filling.candidates.reduce((sum, { probability }) => sum + probability, 0) || 1;
    const chosen = new Set(filling.candidates.map(({ word }) => word.toLowerCase()));
    const asWritten = new Map(read.map(({ penn, form }) => [penn, form]));
    const spanOf = ({ start, end }: Token): TextSpan => ({
      text: document.text.slice(start, end),
      start,
      end,
    });
    return {
      candidates: filling.candidates
        .slice(0, options.limit ?? listed?.size ?? DEFAULT_LIMIT)
        .map(({ word, probability }) => ({
          word: listed?.get(word.toLowerCase())?.spelling ?? asWritten.get(word) ?? word,
          score: (covered * probability) / total,
          probability: probability / total,
        })),
      inText,
      blank: spanOf(blank.token),
      attention: read.flatMap((token, i) =>
        chosen.has(token.penn.toLowerCase())
          ? { ...spanOf(token), weight: filling.attention[i] / total }
          : [],
      ),
      model: model.name,
    };
  },
);
