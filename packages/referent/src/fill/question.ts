import { findAnnotator } from "@referent/annotate";
import { excerpt, ReferentError, UsageError } from "@referent/common";
import { truncate } from "@referent/corpus";
import type { Question } from "@referent/models";
import { readProse, type Token } from "@referent/text";
import type { Blank } from "./blank.ts";

/** What a model was trained to read. */
export interface Reading {
  name: string;
  config: { annotator: string; maxTokens: number };
}

/** A candidate as a reader would meet it in a text. */
function tokenOf(candidate: string): string {
  const { tokens } = readProse(candidate);
  if (tokens.length === 1) return tokens[0].penn;
  throw new UsageError({
    code: "CANDIDATE_INVALID",
    cause: `the candidate ${excerpt(candidate)} is not one word`,
    remedy: 'A reader fills in a single word. Give one that stands for it, such as "Ann" for "Ann Lee".',
  });
}

/** Each candidate by its token in lower case. The first spelling is kept, as readers do not tell cases apart. */
export function listCandidates(
  candidates: readonly string[],
): Map<string, { token: string; spelling: string }> {
  const listed = new Map<string, { token: string; spelling: string }>();
  for (const spelling of candidates) {
    const token = tokenOf(spelling);
    if (!listed.has(token.toLowerCase())) listed.set(token.toLowerCase(), { token, spelling });
  }
  return listed;
}

/** No more of the passage than the model can read, annotated as its training data was. */
export async function questionFor(
  { name, config }: Reading,
  passage: Token[],
  { token, followedBy }: Blank,
  candidates?: string[],
): Promise<{ read: Token[]; question: Question }> {
  const annotator = await findAnnotator(config.annotator);
  if (!annotator) {
    throw new ReferentError({
      code: "ANNOTATOR_MISMATCH",
      file: name,
      cause: `this reader learnt from tags by ${config.annotator}, which is not built in, so it cannot read plain text`,
      remedy: "Use `evaluate` on examples with those tags, or train with a built-in annotator.",
    });
  }
  const place = passage.indexOf(token);
  const whole = { tokens: passage.map(({ penn }) => penn), blank: place < 0 ? null : place };
  const { tokens, blank } = truncate(whole, config.maxTokens);
  const cut = blank === null ? passage.length - tokens.length : place - blank;
  const annotation = annotator.annotate({ tokens, blank });
  return {
    read: passage.slice(cut, cut + tokens.length),
    question: { tokens, blank, annotation, candidates, followedBy: blank === null ? followedBy : undefined },
  };
}
