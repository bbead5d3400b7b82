import { inBatches, runStages, treesByModel } from "@referent/annotate";
import type { Constituent, Document, Span, Tree } from "@referent/text";
import { spanOf, type TextSpan } from "@referent/views";
import { type Call, defineCall } from "./calling/call.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./calling/options.ts";
import { RESULT_BATCH } from "./calling/pause.ts";
import { stageContext } from "./calling/stage-context.ts";
import type { Model, ModelSource } from "./loading/model.ts";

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

function toPhrase(document: Document, sentence: Span, node: Constituent): Phrase {
  const run = { start: sentence.start + node.start, end: sentence.start + node.end };
  const children = node.children.map((child) => toPhrase(document, sentence, child));
  return { tag: node.tag, functions: node.functions, ...spanOf(document, run), children };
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
  async (document, { model }, pause) => {
    const { trees } = await runStages(
      document,
      ["trees"],
      [treesByModel],
      stageContext({ parser: model }, pause),
    );
    const sentences = await inBatches(document.sentences, RESULT_BATCH, pause, (batch, first) =>
      batch.map((sentence, i) => {
        const tree = trees[first + i];
        // A long text's trees and its phrases would not fit in memory together.
        delete trees[first + i];
        return {
          ...spanOf(document, sentence),
          tree: toPhrase(document, sentence, tree.root),
          penn: toPenn(tree),
        };
      }),
    );
    return { sentences };
  },
);
