import { ReferentError, type Skips, skip, UsageError } from "@referent/common";
import { sources } from "@referent/common/node";
import type { Tokenizer } from "../formats/books.ts";
import { readCbt } from "../formats/cbt.ts";
import { readLambada } from "../formats/lambada.ts";
import {
  type Annotation,
  type Annotator,
  CLOZE_FORMAT_VERSION,
  type ClozeExample,
  type Passage,
} from "./example.ts";
import type { CorpusQuestion } from "./question.ts";
import { type ClozeCorpus, type Selection, selectPart } from "./splits.ts";

export interface PrepareOptions extends Selection {
  annotator: Annotator;
  tokenize: Tokenizer;
  /** Given this, a tagged edition keeps its own entity tags, and this annotates the rest. */
  annotateTagged?: (passage: Passage, entities: Record<string, string>) => Annotation;
}

/** Filled in while the examples stream. */
export interface PrepareSummary {
  files: string[];
  edition?: string;
  split?: string;
  /** Questions that are odd, by reason. They are kept, since every evaluation example counts. */
  kept: Skips;
}

function oddities({ tokens, answer, candidates }: CorpusQuestion, corpus: ClozeCorpus): string[] {
  const words = new Set(tokens.map((token) => token.toLowerCase()));
  const choices = candidates?.map((candidate) => candidate.toLowerCase());
  const checks: [boolean | undefined, string][] = [
    [!words.has(answer.toLowerCase()), "the answer is not in the passage"],
    [corpus === "cbt" && choices?.length !== 10, "not ten distinct candidates"],
    [choices && !choices.includes(answer.toLowerCase()), "the answer is not a candidate"],
    [choices?.some((choice) => !words.has(choice)), "a candidate is not in the passage"],
  ];
  return checks.filter(([odd]) => odd).map(([, reason]) => reason);
}

function annotate(question: CorpusQuestion, file: string, options: PrepareOptions): Annotation {
  const passage = { tokens: question.tokens, blank: question.blank };
  if (!options.annotateTagged) return options.annotator.annotate(passage);
  if (question.entities) return options.annotateTagged(passage, question.entities);
  throw new UsageError({
    code: "NO_TAGS_TO_KEEP",
    file,
    cause: `the ${question.edition} edition has no entity tags`,
    remedy: "Leave out --keep-tags, or give the word/TAG edition.",
  });
}

/**
 * Streams one split of a corpus as annotated examples. An id is the corpus, the part and the question's
 * number, so it is the same in every edition.
 */
export async function* prepareClozeExamples(
  corpus: ClozeCorpus,
  paths: readonly string[],
  options: PrepareOptions,
  summary: PrepareSummary = { files: [], kept: {} },
): AsyncGenerator<ClozeExample> {
  const { part, files } = await selectPart(corpus, paths, options);
  const prefix = [corpus, part.type?.toLowerCase(), part.split].filter(Boolean).join("-");
  summary.split = part.split;
  let count = 0;
  for await (const source of sources(paths)) {
    const { file } = source;
    if (!files.delete(file)) continue;
    summary.files.push(file);
    for await (const question of corpus === "cbt" ? readCbt(source) : readLambada(source, options.tokenize)) {
      const { edition, line, tokens, blank, answer, candidates } = question;
      summary.edition ??= edition;
      if (edition !== summary.edition) {
        throw new ReferentError({
          code: "EDITIONS_MIXED",
          file,
          line,
          cause: `this is the ${edition} edition, but ${summary.files[0]} is ${summary.edition}`,
          remedy: "Prepare each edition into a file of its own, since they score differently.",
        });
      }
      const id = `${prefix}-${++count}`;
      for (const reason of oddities(question, corpus)) skip(summary.kept, reason, id);
      yield {
        formatVersion: CLOZE_FORMAT_VERSION,
        kind: "cloze",
        id,
        edition,
        tokens,
        blank,
        answer,
        ...(candidates && { candidates }),
        annotation: annotate(question, file, options),
      };
    }
    if (files.size === 0) return;
  }
}
