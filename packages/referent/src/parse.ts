import type { OffsetToken } from "@referent/annotate";
import type { Constituent, Tree } from "@referent/corpus";
import { type Call, defineCall } from "./call.ts";
import { inBatches } from "./in-batches.ts";
import { type Model, type ModelSource, running } from "./model.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./options.ts";
import { spanOf, spellings, type TextSpan } from "./span.ts";

export interface ParseOptions extends CallOptions {
  /** A parser, by default the pretrained one. */
  model?: Model | ModelSource;
}

/** A phrase, or without children a word, whose tag is its part of speech. */
export interface Phrase extends TextSpan {
  /** A Penn Treebank tag. */
  tag: string;
  /** Function tags: `["TMP"]` for `SBAR-TMP`. */
  functions: string[];
  children: Phrase[];
}

export interface ParsedSentence extends TextSpan {
  /** Tagged ROOT. */
  tree: Phrase;
  /** The same tree in brackets, on one line, with Penn's spelling of brackets and quotation marks. */
  penn: string;
}

export interface ParseResult {
  sentences: ParsedSentence[];
}

const BATCH_TOKENS = 1000;

function toPhrase(text: string, tokens: OffsetToken[], node: Constituent): Phrase {
  const children = node.children.map((child) => toPhrase(text, tokens, child));
  return { tag: node.tag, functions: node.functions, ...spanOf(text, tokens, node), children };
}

function toPenn(tree: Tree, node = tree.root): string {
  // A web address is one token, and may hold brackets.
  const word = (): string => tree.tokens[node.start].replaceAll("(", "-LRB-").replaceAll(")", "-RRB-");
  const inner =
    node.children.length > 0 ? node.children.map((child) => toPenn(tree, child)).join(" ") : word();
  return `(${[node.tag, ...node.functions].join("-")} ${inner})`;
}

/**
 * Gives each sentence of a text its constituency tree.
 *
 * @example
 * const { sentences } = await parse("It rained.");
 * sentences[0].penn; // "(ROOT (S (NP (PRP It)) (VP (VBD rained)) (. .)))"
 */
export const parse: Call<ParseOptions, ParseResult> = defineCall(
  callOptionsSchema.extend({ model: modelOption }),
  async ({ text, sentences }, { model = "parser" }, checkpoint) => {
    const { backend, network } = await running("parser", model);
    const parseBatch = (batch: OffsetToken[][]): ParsedSentence[] =>
      network.parse(backend, batch.map(spellings)).map((tree, i) => ({
        ...spanOf(text, batch[i]),
        tree: toPhrase(text, batch[i], tree.root),
        penn: toPenn(tree),
      }));
    return { sentences: await inBatches(sentences, BATCH_TOKENS, checkpoint, parseBatch) };
  },
);
