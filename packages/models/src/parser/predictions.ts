import { type Bracket, buildTree, flattenTree, type SentenceExample } from "@referent/corpus";
import { offsetsOf } from "@referent/engine";
import type { Constituent, Tree } from "@referent/text";
import { type Agreement, agreement, type FScore, fScore, tagAgreement } from "../sentence/agreement.ts";
import { PREDICTION_FORMAT_VERSION, type Prediction, share } from "../task.ts";

/** Each count is null where the example has no tree. */
export interface ParserPrediction extends Prediction {
  brackets: Agreement | null;
  tags: Agreement | null;
}

/** Labelled brackets, over the examples that have a tree. */
export interface ParserScores extends FScore {
  examples: number;
  withoutTree: number;
  exactMatch: number;
  tagAccuracy: number;
}

const PUNCTUATION = new Set([",", ":", ".", "``", "''"]);

/**
 * As evalb with COLLINS.prm: the tokens that `pos` calls punctuation are removed, with any phrase that they
 * leave empty; function tags are ignored; and PRT is ADVP.
 */
function bracketAgreement(found: Bracket[], expected: Bracket[], pos: string[]): Agreement {
  const wordsBefore = offsetsOf(pos.map((tag) => Number(!PUNCTUATION.has(tag))));
  const keys = (brackets: Bracket[]): string[] =>
    brackets.flatMap(({ label, start, end }) => {
      const [[tag], from, to] = [label.split("-"), wordsBefore[start], wordsBefore[end]];
      return from < to ? [`${tag === "PRT" ? "ADVP" : tag} ${from} ${to}`] : [];
    });
  return agreement(keys(found), keys(expected));
}

function written({ tokens, root }: Tree): string {
  const write = ({ tag, start, children }: Constituent): string =>
    `(${tag} ${children.length > 0 ? children.map(write).join(" ") : tokens[start]})`;
  return write(root);
}

export function toParserPrediction(example: SentenceExample, tree: Tree): ParserPrediction {
  const { id, tokens, pos, brackets: expected } = example;
  const found = flattenTree(tree);
  const brackets = pos && expected ? bracketAgreement(found.brackets, expected, pos) : null;
  return {
    formatVersion: PREDICTION_FORMAT_VERSION,
    id,
    prediction: written(tree),
    gold: pos && expected ? written(buildTree(tokens, pos, expected)) : "",
    correct: brackets !== null && 2 * brackets.matched === brackets.found + brackets.expected,
    alternatives: [],
    brackets,
    tags: pos && expected ? tagAgreement(found.pos, pos) : null,
  };
}

export function scoreParser(predictions: ParserPrediction[]): ParserScores {
  const scored = predictions.filter(({ brackets }) => brackets !== null);
  return {
    examples: predictions.length,
    withoutTree: predictions.length - scored.length,
    ...fScore(scored.flatMap(({ brackets }) => brackets ?? [])),
    exactMatch: share(scored, ({ correct }) => correct),
    tagAccuracy: fScore(scored.flatMap(({ tags }) => tags ?? [])).recall,
  };
}
