import { posix } from "node:path";
import { type Skips, skip } from "@referent/common";
import { type Source, sources } from "@referent/common/node";
import { ENTITY_TYPES } from "../documents/example.ts";
import { type Dependency, headByDependencies } from "../documents/heads.ts";
import type { ChainMention, TokenisedDocument } from "../documents/tokenised.ts";
import { type ConlluDocument, readConllu } from "./conllu.ts";
import { readWords } from "./gum-links.ts";
import { readMentions } from "./gum-mentions.ts";

/** Nothing for a file in which no word depends on another. */
function dependenciesOf(document: ConlluDocument): Dependency[] | undefined {
  const head = document.columns.indexOf("HEAD");
  return document.rows.some(({ fields }) => /^[1-9]/.test(fields[head] ?? ""))
    ? readWords(document)
    : undefined;
}

/** A discontinuous mention runs from its first piece to its last. */
function mentionsOf(
  document: ConlluDocument,
  words: Dependency[] | undefined,
  id: string,
  skipped: Skips,
): ChainMention[] {
  return readMentions(document).flatMap(({ chain, type, pieces }) => {
    const span = { start: pieces[0].start, end: pieces[pieces.length - 1].end };
    if (span.end <= span.start) {
      skip(skipped, "a mention of an empty node, which the text does not show", `${id}:${chain}`);
      return [];
    }
    const known = ENTITY_TYPES.find((name) => name === type);
    return [{ ...span, chain, type: known, ...(words && headByDependencies(span, words)) }];
  });
}

async function* documentsOf(source: Source, skipped: Skips): AsyncGenerator<TokenisedDocument> {
  const stem = posix.parse(source.name).name;
  let number = 0;
  for await (const document of readConllu(source)) {
    const { file, tokens, sentences, gaps } = document;
    const id = document.id ?? (number === 0 ? stem : `${stem}-${number + 1}`);
    number++;
    const words = dependenciesOf(document);
    const mentions = mentionsOf(document, words, id, skipped);
    const governors = words?.map(({ governor }) => governor);
    if (mentions.length > 0) yield { file, id, tokens, sentences, gaps, governors, mentions };
    else skip(skipped, "a document without Entity= annotation", id);
  }
}

/** CoNLL-U with `Entity=`, as GUM and CorefUD have it. */
export async function* readCorefUd(
  paths: readonly string[],
  skipped: Skips,
): AsyncGenerator<TokenisedDocument> {
  const filter = { accept: (name: string) => /\.conllu$/i.test(name), expected: ".conllu files" };
  for await (const source of sources(paths, filter)) yield* documentsOf(source, skipped);
}
