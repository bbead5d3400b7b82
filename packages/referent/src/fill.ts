import { findAnnotator } from "@referent/annotate";
import { enforceLimit, excerpt, ReferentError, UsageError } from "@referent/common";
import { type Annotation, type Annotator, isStopWord, truncate } from "@referent/corpus";
import { readDocument, type Token } from "@referent/text";
import { z } from "zod";
import { type Context, findBlank, passageFor } from "./blank.ts";
import { type Call, defineCall } from "./call.ts";
import { type LoadedModel, type Model, type ModelSource, networkFor } from "./model.ts";
import { type CallOptions, callOptionsSchema, limitOption, modelOption } from "./options.ts";
import { isWord, type TextSpan } from "./span.ts";

export interface FillOptions extends CallOptions {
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
  /** Likeliest first. A reader points to a word of the text, so any other has probability 0. */
  candidates: { word: string; probability: number }[];
  blank: TextSpan;
  /** Each token that could be chosen, in order. A word's probability is the sum of its weights. */
  attention: (TextSpan & { weight: number })[];
  /** The name of the reader that answered. */
  model: string;
}

const DEFAULT_LIMIT = 10;
const CBT_ANNOTATOR = /^rules-cbt@/;

const optionsSchema = callOptionsSchema.extend({
  model: modelOption,
  candidates: z.array(z.string()).min(1).readonly().optional(),
  limit: limitOption.optional(),
  context: z.enum(["before", "around"]).optional(),
});

async function annotatorOf({ name, config }: LoadedModel<"reader">): Promise<Annotator> {
  const annotator = await findAnnotator(config.annotator);
  if (annotator) return annotator;
  throw new ReferentError({
    code: "ANNOTATOR_MISMATCH",
    file: name,
    cause: `this reader learnt from tags by ${config.annotator}, which is not built in, so it cannot read plain text`,
    remedy: "Use `evaluate` on examples with those tags, or train with a built-in annotator.",
  });
}

/** A candidate as the reader would meet it in a text. */
function tokenOf(candidate: string): string {
  const { tokens } = readDocument(candidate);
  if (tokens.length === 1) return tokens[0].penn;
  throw new UsageError({
    code: "CANDIDATE_INVALID",
    cause: `the candidate ${excerpt(candidate)} is not one word`,
    remedy: 'A reader fills in a single word. Give one that stands for it, such as "Ann" for "Ann Lee".',
  });
}

/** A reader's scores mean nothing for words of a kind that it was never offered: CBT has only names and nouns. */
function ownCandidates({ config }: LoadedModel<"reader">, tokens: string[], { pos }: Annotation): string[] {
  const wasOffered = (token: string, i: number): boolean =>
    CBT_ANNOTATOR.test(config.annotator)
      ? pos[i].startsWith("NN")
      : !config.skipStopWordAnswers || !isStopWord(token.toLowerCase());
  const likely = tokens.filter((token, i) => isWord(token) && wasOffered(token, i));
  return likely.length > 0 ? likely : tokens.filter(isWord);
}

/** Keeps the first spelling of each word, as the reader does not tell cases apart. */
function byLowerCase(pairs: [token: string, spelling: string][]): Map<string, string> {
  const found = new Map<string, string>();
  for (const [token, spelling] of pairs) {
    if (!found.has(token.toLowerCase())) found.set(token.toLowerCase(), spelling);
  }
  return found;
}

function nothingToChoose(listed: boolean): ReferentError {
  return new ReferentError({
    code: "NOTHING_TO_CHOOSE",
    cause: listed
      ? "none of the candidates occurs in the passage"
      : "the passage has no words beside the blank",
    remedy: "A reader points to a word of the passage, so give the text in which the answer appears.",
  });
}

/** The reader's question: no more of the passage than it can read, annotated as its training data was. */
async function ask(
  reader: LoadedModel<"reader">,
  passage: Token[],
  blankToken: Token,
): Promise<{ read: Token[]; tokens: string[]; blank: number | null; annotation: Annotation }> {
  const place = passage.indexOf(blankToken);
  const whole = { tokens: passage.map(({ penn }) => penn), blank: place < 0 ? null : place };
  const { tokens, blank } = truncate(whole, reader.config.maxTokens);
  const cut = blank === null ? passage.length - tokens.length : place - blank;
  const annotation = (await annotatorOf(reader)).annotate({ tokens, blank });
  return { read: passage.slice(cut, cut + tokens.length), tokens, blank, annotation };
}

/**
 * Finds the word of the text that belongs in its blank, which is three or more underscores.
 *
 * @example
 * const { candidates } = await fill('Ann gave Tom the key. "Thank you, Ann," said ___.');
 * candidates[0].word; // "Tom"
 */
export const fill: Call<FillOptions, FillResult> = defineCall(optionsSchema, async (document, options) => {
  const spanOf = ({ start, end }: Token): TextSpan => ({ text: document.text.slice(start, end), start, end });
  const blank = findBlank(document);
  enforceLimit("candidates", options.candidates?.length ?? 0, "the blank has", {});
  const listed = options.candidates && byLowerCase(options.candidates.map((word) => [tokenOf(word), word]));
  const reader = await networkFor(
    "reader",
    options.model ?? (blank.isLast ? "reader-lambada" : "reader-cbt"),
  );
  const context = options.context ?? (CBT_ANNOTATOR.test(reader.config.annotator) ? "around" : "before");
  const { read, ...question } = await ask(reader, passageFor(document, blank, context), blank.token);

  const offered = listed?.keys() ?? ownCandidates(reader, question.tokens, question.annotation);
  const words = new Set(Array.from(offered, (word) => word.toLowerCase()));
  const choices = [...read.keys()].filter(
    (i) => i !== question.blank && words.has(read[i].penn.toLowerCase()),
  );
  if (choices.length === 0) throw nothingToChoose(listed !== undefined);

  const followedBy = question.blank === null ? blank.followedBy : undefined;
  const [filling] = reader.network.fill(reader.backend, [
    { ...question, followedBy, candidates: [...words] },
  ]);
  const asWritten = new Map(read.map(({ penn, form }) => [penn, form]));
  return {
    candidates: filling.candidates
      .slice(0, options.limit ?? listed?.size ?? DEFAULT_LIMIT)
      .map(({ word, probability }) => ({
        word: listed?.get(word.toLowerCase()) ?? asWritten.get(word) ?? word,
        probability,
      })),
    blank: spanOf(blank.token),
    attention: choices.map((i) => ({ ...spanOf(read[i]), weight: filling.attention[i] })),
    model: reader.name,
  };
});
