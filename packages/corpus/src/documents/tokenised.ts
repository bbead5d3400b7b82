import { distinct } from "@referent/common";
import type { Span } from "@referent/text";
import {
  DOCUMENT_FORMAT_VERSION,
  type DocumentExample,
  type EntityType,
  type MarkedEntity,
  type MarkedMention,
} from "./example.ts";
import { headByTags } from "./heads.ts";

/** Its offsets count tokens. */
export interface ChainMention extends MarkedMention {
  chain: string;
  type?: EntityType;
}

/** A document as a corpus has it, in tokens. */
export interface TokenisedDocument
  extends Pick<DocumentExample, "id" | "document" | "markedTypes" | "governors"> {
  file: string;
  tokens: string[];
  sentences: Span[];
  /** What stands before a token, by its position, where that is not one space. */
  gaps?: Map<number, string>;
  /** Penn tags, if the corpus has them. They find the heads of the mentions that have none. */
  tags?: string[];
  mentions: ChainMention[];
}

/** Penn tags for each sentence of a corpus's tokens. */
export type SentenceTagger = (sentences: string[][]) => Promise<string[][]>;

export function joinTokens({ tokens, gaps }: Pick<TokenisedDocument, "tokens" | "gaps">): {
  text: string;
  offsets: [number, number][];
} {
  let text = "";
  const offsets = tokens.map((token, i): [number, number] => {
    if (i > 0) text += gaps?.get(i) ?? " ";
    text += token;
    return [text.length - token.length, text.length];
  });
  return { text, offsets };
}

async function tagsOf(document: TokenisedDocument, tag: SentenceTagger): Promise<string[]> {
  const { tokens, sentences, tags, mentions } = document;
  const isNeeded = mentions.some(({ head, start, end }) => head === undefined && end - start > 1);
  if (tags || !isNeeded) return tags ?? [];
  return (await tag(sentences.map(({ start, end }) => tokens.slice(start, end)))).flat();
}

function commonestType(mentions: ChainMention[]): EntityType | undefined {
  const types = mentions.flatMap(({ type }) => type ?? []);
  const votes = distinct(types).map((type) => ({ type, count: types.filter((one) => one === type).length }));
  return votes.sort((a, b) => b.count - a.count)[0]?.type;
}

/** The same document as raw text, with offsets that count characters. */
export async function toExample(document: TokenisedDocument, tag: SentenceTagger): Promise<DocumentExample> {
  const { text, offsets } = joinTokens(document);
  const tags = await tagsOf(document, tag);
  const chains = new Map<string, ChainMention[]>();
  for (const mention of document.mentions.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const chain = chains.get(mention.chain) ?? [];
    chains.set(mention.chain, chain);
    chain.push(mention);
  }
  const inCharacters = (mention: ChainMention): MarkedMention => ({
    start: offsets[mention.start][0],
    end: offsets[mention.end - 1][1],
    head: offsets[mention.head ?? headByTags(mention, tags)][0],
    ...(mention.clause && { clause: true }),
  });
  const entities = [...chains.values()].map(
    (chain): MarkedEntity => ({ type: commonestType(chain), mentions: chain.map(inCharacters) }),
  );
  return {
    formatVersion: DOCUMENT_FORMAT_VERSION,
    kind: "document",
    id: document.id,
    document: document.document,
    text,
    entities,
    markedTypes: document.markedTypes,
    // No format says whether its corpus marks singletons, but one that does has them in every document.
    singletons: entities.some(({ mentions }) => mentions.length === 1),
    sentences: document.sentences.map(({ start, end }) => offsets.slice(start, end)),
    governors: document.governors,
  };
}
