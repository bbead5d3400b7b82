// A user's annotations as examples: whole documents for coreference and speakers, and anaphors for a ranker.
import { distinct, ReferentError, type Skips, skip } from "@referent/common";
import { type Document, pennTokensOf, readProse, type Span, spanIndexAt } from "@referent/text";
import type { CorpusReader } from "../anaphora/corpus-reader.ts";
import { treeFor } from "../anaphora/fit-tree.ts";
import { instanceInText, type Text } from "../anaphora/instance.ts";
import type { SentenceParser } from "../anaphora/parsed-text.ts";
import {
  DOCUMENT_FORMAT_VERSION,
  type DocumentExample,
  ENTITY_TYPES,
  type EntityType,
  type MarkedEntity,
} from "../documents/example.ts";
import { headByTags } from "../documents/heads.ts";
import { taggerOf } from "../documents/prepare.ts";
import { type AnnotatedText, invalidAnnotation, type Mark } from "./annotated-text.ts";
import { chainsOf } from "./chains.ts";
import { readAnnotatedTexts } from "./read.ts";
import { speakersOf } from "./speakers.ts";

const SHORT_TYPES = new Map(
  Object.entries({
    per: "person",
    character: "person",
    loc: "place",
    location: "place",
    gpe: "place",
    fac: "place",
    org: "organization",
    organisation: "organization",
  }),
);

const typeOf = ({ label }: Mark): EntityType | undefined =>
  ENTITY_TYPES.find((type) => type === (SHORT_TYPES.get(label) ?? label));

function tokensUnder({ tokens }: Document, { start, end, place }: Mark): Span {
  const [first, last] = [spanIndexAt(tokens, start), spanIndexAt(tokens, end - 1)];
  const run = { start: first, end: tokens[last]?.start < end ? last + 1 : last };
  if (run.start < run.end) return run;
  throw invalidAnnotation(
    place,
    `the span from ${start} to ${end} covers no prose`,
    "Mark only running text, and not code or markup.",
  );
}

async function entitiesOf(annotated: AnnotatedText, parse: SentenceParser): Promise<MarkedEntity[]> {
  const document = readProse(annotated.text);
  const tags = (
    await taggerOf(parse)(document.sentences.map((sentence) => pennTokensOf(document, sentence)))
  ).flat();
  return chainsOf(annotated).map((chain) => ({
    type: chain.map(typeOf).find(Boolean),
    mentions: chain.map((mark) => {
      const head = document.tokens[headByTags(tokensUnder(document, mark), tags)].start;
      return { start: mark.start, end: mark.end, head: Math.max(head, mark.start) };
    }),
  }));
}

export interface AnnotationOptions {
  for: "coreference" | "speakers";
  parse: SentenceParser;
  skipped: Skips;
}

export async function* prepareAnnotatedDocuments(
  paths: readonly string[],
  options: AnnotationOptions,
): AsyncGenerator<DocumentExample> {
  const examples: DocumentExample[] = [];
  for await (const annotated of readAnnotatedTexts(paths, options.skipped)) {
    const { id, text, fields } = annotated;
    const marked: Partial<DocumentExample> =
      options.for === "speakers"
        ? speakersOf(annotated)
        : { entities: await entitiesOf(annotated, options.parse) };
    if (marked.entities?.length || marked.quotations?.some(({ speaker }) => speaker !== null))
      examples.push({
        ...fields,
        formatVersion: DOCUMENT_FORMAT_VERSION,
        kind: "document",
        id,
        text,
        ...marked,
      });
    else
      skip(
        options.skipped,
        `a text with no ${options.for === "speakers" ? "quote that has a speaker" : "mentions"}`,
        id,
      );
  }
  if (examples.length === 0) {
    throw new ReferentError({
      code: "NO_INPUT_FILES",
      file: paths[0],
      cause: `found no document to write: ${Object.keys(options.skipped).join("; ")}`,
      remedy: "Check --for, and that the labels are those of docs/your-own-data.md.",
    });
  }
  // What nobody marked anywhere was not asked for, and a model must not learn that it is absent.
  const entities = examples.flatMap((example) => example.entities ?? []);
  const singletons = entities.some(({ mentions }) => mentions.length === 1);
  const markedTypes = entities.every(({ type }) => type)
    ? distinct(entities.flatMap(({ type }) => type ?? []))
    : undefined;
  for (const example of examples) yield example.entities ? { ...example, singletons, markedTypes } : example;
}

/** A link joins an anaphor and its antecedent. Their labels say which is which, or else the anaphor is the later. */
export const readAnnotatedAnaphors: CorpusReader = async function* (paths, { setting, trees, skipped }) {
  for await (const annotated of readAnnotatedTexts(paths, skipped)) {
    const document = readProse(annotated.text);
    const { sentences } = document;
    const tokens = pennTokensOf(document, { start: 0, end: document.tokens.length });
    const treeOf: Text["treeOf"] = (i) => {
      const words = tokens.slice(sentences[i].start, sentences[i].end);
      return treeFor(words, trees?.(words));
    };
    const isAnaphor = ({ label }: Mark): boolean => label.startsWith("anaph");
    const hasLabels = annotated.marks.some(isAnaphor);
    const antecedents = new Map(annotated.marks.filter(isAnaphor).map((mark) => [mark, [] as Mark[]]));
    for (const { from, to } of annotated.links) {
      const [anaphor, antecedent] = (hasLabels ? isAnaphor(from) : from.start > to.start)
        ? [from, to]
        : [to, from];
      if (!hasLabels || isAnaphor(anaphor))
        antecedents.set(anaphor, [...(antecedents.get(anaphor) ?? []), antecedent]);
    }
    for (const [mark, marks] of antecedents) {
      const span = tokensUnder(document, mark);
      const link = {
        id: `${mark.start}`,
        anaphor: { ...span, head: span.end - 1 },
        antecedents: marks.map((one) => [tokensUnder(document, one)]),
      };
      yield {
        ...instanceInText({ name: annotated.id, tokens, sentences, treeOf }, link, setting),
        fields: annotated.fields,
      };
    }
  }
};
