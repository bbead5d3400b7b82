import type { Skips } from "@referent/common";
import { constituents } from "@referent/text";
import { claimName } from "../anaphora/corpus-reader.ts";
import { parseTokens, type SentenceParser } from "../anaphora/parsed-text.ts";
import { readConll2012 } from "../formats/conll-2012.ts";
import { readCorefUd } from "../formats/corefud.ts";
import { readGap } from "../formats/gap.ts";
import { readLitBank } from "../formats/litbank.ts";
import { readLitBankQuotations } from "../formats/litbank-quotations.ts";
import { readPdnc } from "../formats/pdnc.ts";
import { type Choosing, examplesOfChosen } from "./chosen-texts.ts";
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

export interface DocumentOptions extends Choosing {
  from: DocumentFormat;
  /** Mark each example so that a speaker model is told its cast and quotations. */
  given?: boolean;
  /** Its tags find the mentions' head words, where a corpus has neither tags nor dependencies. */
  parse: SentenceParser;
}

export function taggerOf(parse: SentenceParser): SentenceTagger {
  return async (sentences) =>
    (await parseTokens(sentences, parse)).map((tree) =>
      constituents(tree).flatMap(({ node }) => (node.children.length === 0 ? node.tag : [])),
    );
}

async function* readAs(from: DocumentFormat, paths: readonly string[], skipped: Skips): ReturnType<Reader> {
  const claimed = new Map<string, string>();
  try {
    for await (const document of READERS[from](paths, skipped)) {
      claimName(claimed, `the document ${document.id}`, document.file);
      yield document;
    }
  } catch (error) {
    throw await blameFormat(error, paths, from);
  }
}

/** Streams a corpus as document examples. */
export function prepareDocumentExamples(
  paths: readonly string[],
  { from, given, parse, ...choosing }: DocumentOptions,
): AsyncGenerator<DocumentExample> {
  const settings = { ...choosing, file: paths[0], unit: "document" };
  return examplesOfChosen(readAs(from, paths, choosing.skipped), settings, async ({ file, ...rest }) => [
    "kind" in rest
      ? { ...rest, ...(given && { given }) }
      : await toExample({ ...rest, file }, taggerOf(parse)),
  ]);
}
