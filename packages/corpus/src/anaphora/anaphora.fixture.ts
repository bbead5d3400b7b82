import type { Tree } from "@referent/text";
import { parsePennTrees } from "../formats/penn.ts";
import { buildExamples } from "./build-examples.ts";
import { type AnaphoraExample, candidateTokens } from "./example.ts";
import type { Instance, Text } from "./instance.ts";

export function tree(brackets: string): Tree {
  const [parsed] = parsePennTrees(brackets);
  if (typeof parsed === "string") throw new Error(parsed);
  return parsed;
}

/** A model-written text of five sentences. "this" is token 26. */
export const STORY = [
  "(ROOT (S (NP (NN Spring)) (VP (VBD came)) (. .)))",
  "(ROOT (S (NP (DT The) (NN river)) (VP (VBD rose) (ADVP (RB fast))) (. .)))",
  "(ROOT (S (NP (NNS Farmers)) (VP (VBD said) (SBAR (IN that) (S (NP (DT the) (NN dam)) (VP (VBD leaked))))) (. .)))",
  "(ROOT (S (NP (DT The) (NN mayor)) (VP (VBD left) (NP (NN town))) (. .)))",
  `(ROOT (S (SBAR (IN When) (S (NP (NNS schools)) (VP (VBD shut) (ADVP (RB early))))) (, ,) (ADVP (RB sadly))
     (NP (DT this)) (VP (VBD angered) (NP (JJ many) (NNS parents))) (. .)))`,
].map((brackets) => brackets.replace(/\s+/g, " "));

export function textOf(brackets: string[]): Text {
  const trees = brackets.map(tree);
  const tokens: string[] = [];
  const sentences = trees.map((one) => ({ start: tokens.length, end: tokens.push(...one.tokens) }));
  return { name: "story", tokens, sentences, treeOf: (i) => trees[i] };
}

export function testSet(instances: Instance[]): AnaphoraExample[] {
  return [...buildExamples(instances, "test", { skipped: {}, unusable: {} })];
}

export function positives(example: AnaphoraExample): string[] {
  return example.candidates
    .filter(({ positive }) => positive)
    .map((one) => candidateTokens(example, one).join(" "));
}

/** The sentence with its anaphor in square brackets and a star before the head. */
export function marked({ tokens, anaphor }: Pick<Instance, "tokens" | "anaphor">): string {
  const { start, end, head } = anaphor;
  return tokens
    .map((token, i) => `${i === start ? "[" : ""}${i === head ? "*" : ""}${token}${i === end - 1 ? "]" : ""}`)
    .join(" ");
}
