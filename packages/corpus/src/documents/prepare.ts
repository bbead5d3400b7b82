import { ReferentError, type Skips, skip, UsageError } from "@referent/common";
import { constituents } from "@referent/text";
import { claimName } from "../anaphora/corpus-reader.ts";
import { parseTokens, type SentenceParser } from "../anaphora/parsed-text.ts";
import { readConll2012 } from "../formats/conll-2012.ts";
import { readCorefUd } from "../formats/corefud.ts";
import { readGap } from "../formats/gap.ts";
import { readLitBank } from "../formats/litbank.ts";
import { readLitBankQuotations } from "../formats/litbank-quotations.ts";
import { readPdnc } from "../formats/pdnc.ts";
import type { DocumentExample } from "./example.ts";
import { type SentenceTagger, type TokenisedDocument, toExample } from "./tokenised.ts";
import { blameFormat } from "./wrong-format.ts";

type Reader = (
  paths: readonly string[],
  skipped: Skips,
) => AsyncIterable<TokenisedDocument | (DocumentExample & { file: string })>;

const READERS = {
  conllu: readCorefUd,
  conll2012: readConll2012,
  litbank: readLitBank,
  gap: readGap,
  pdnc: readPdnc,
  "litbank-quotations": readLitBankQuotations,
} satisfies Record<string, Reader>;

export type DocumentFormat = keyof typeof READERS;

export interface DocumentOptions {
  from: DocumentFormat;
  /** Leave out each document whose id holds one of these. */
  except?: readonly string[];
  /** Mark each example so that a speaker model is told its cast and quotations. */
  given?: boolean;
  /** Its tags find the mentions' head words, where a corpus has neither tags nor dependencies. */
  parse: SentenceParser;
  skipped: Skips;
}

export function taggerOf(parse: SentenceParser): SentenceTagger {
  return async (sentences) =>
    (await parseTokens(sentences, parse)).map((tree) =>
      constituents(tree).flatMap(({ node }) => (node.children.length === 0 ? node.tag : [])),
    );
}

/** A misspelt name would leave a validation text in the training data. */
export function refuseIdleException(except: readonly string[], ids: string[]): void {
  const idle = except.find((part) => !ids.some((id) => id.includes(part)));
  if (idle === undefined) return;
  throw new UsageError({
    code: "OPTION_INVALID",
    cause: `no document's id holds "${idle}", which was to be left out`,
    remedy: `Correct it. The first id is ${ids[0]}.`,
  });
}

async function* readAs(from: DocumentFormat, paths: readonly string[], skipped: Skips): ReturnType<Reader> {
  try {
    yield* READERS[from](paths, skipped);
  } catch (error) {
    throw await blameFormat(error, paths, from);
  }
}

/** Streams a corpus as document examples. */
export async function* prepareDocumentExamples(
  paths: readonly string[],
  { from, except = [], given, parse, skipped }: DocumentOptions,
): AsyncGenerator<DocumentExample> {
  const claimed = new Map<string, string>();
  const ids: string[] = [];
  let written = 0;
  for await (const document of readAs(from, paths, skipped)) {
    const { file, ...rest } = document;
    claimName(claimed, `the document ${document.id}`, file);
    ids.push(document.id);
    if (except.some((part) => document.id.includes(part))) {
      skip(skipped, "left out by name", document.id);
      continue;
    }
    written++;
    yield "kind" in rest
      ? { ...rest, ...(given && { given }) }
      : await toExample({ ...rest, file }, taggerOf(parse));
  }
  if (ids.length > 0) refuseIdleException(except, ids);
  if (written > 0) return;
  throw new ReferentError({
    code: "NO_INPUT_FILES",
    file: paths[0],
    cause: `found no document to write: ${Object.keys(skipped).join("; ")}`,
    remedy: "Check the path and --from.",
  });
}
