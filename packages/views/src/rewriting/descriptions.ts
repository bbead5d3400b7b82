// A noun phrase as it would be said a second time: "a dog" becomes "the dog".
import { type EntityMention, holderOf, KIN, pronounOf, wordAt } from "@referent/cast";
import { cleanTextOf, pennTokensOf } from "@referent/text";
import { type Tagged, uncapitalised, type Wording } from "./wording.ts";

/** "Nobody lost their way" has nothing to put for "their". */
const QUANTIFIER =
  /^(no|not|every|each|any|either|neither|none|ones?|all|both|most|more|few|fewer|less|much|such|only|even|others?|half|lots?|what|whatever|who|whose|which|there|here)$|^(some|any|every|no)(one|body|thing)$/;
/** These give way to "the". */
const DETERMINER =
  /^(an?|the|another|some|many|several|this|that|these|those|my|our|your|his|her|its|their)$/;
const PLURAL = /^(people|police|children|men|women)$/;
/** Marks that a phrase cannot be lifted out with. */
const MARK = /^([,;:.!?"]|--|``?|''|-[LR][RSC]B-)$/;

/** Gives a noun's wording, or nothing if its words cannot stand elsewhere. */
export function describer(document: Tagged): (mention: EntityMention) => Wording | undefined {
  const { tokens, paragraphs, sentences } = document;
  const { pos } = document.tags;
  const forms = new Set(tokens.map(({ form }) => form));

  /** Whether a word's capital is only that of its sentence. A word that could be a name keeps it. */
  function isCommon(token: number, isPlural: boolean, isAlone: boolean): boolean {
    const { start } = sentences[holderOf(sentences, token)];
    if (token > start && /[\p{L},]/u.test(tokens[token - 1].form)) return false;
    if (pos[token].startsWith("NNP") || pos[token + 1] === "POS") return false;
    return forms.has(tokens[token].form.toLowerCase()) || isPlural || !isAlone;
  }

  return (source) => {
    const { head } = source;
    const tail = pennTokensOf(document, { start: head + 1, end: source.core.end });
    // "The ills we suffer" is said again as "the ills".
    const isClause = tail.some(
      (word, i) => pronounOf(word.toLowerCase()) || /^(VB[DZP]|MD|W)/.test(pos[head + 1 + i]),
    );
    const core = isClause ? { start: source.core.start, end: head + 1 } : source.core;
    const words = pennTokensOf(document, core);
    const lower = words.map((word) => word.toLowerCase());
    const first = lower.findIndex((word) => !DETERMINER.test(word));
    const isList = /^(and|&)$/.test(wordAt(document, head));
    const isUnfit =
      first < 0 ||
      core.start + first > head ||
      // One's own father is never "the father".
      (/^(my|our|your)$/.test(lower[0]) && KIN.has(wordAt(document, head))) ||
      !(isList || pos[head].startsWith("NN") || (first > 0 && pos[head].startsWith("VB"))) ||
      !/^(NN|JJ|CD|VB|RB)/.test(pos[core.start + first]) ||
      lower.slice(first).some((word) => /^(own|other)$/.test(word)) ||
      /^(IN|TO|DT|CC)$/.test(pos[core.end - 1]) ||
      [lower[first], wordAt(document, head)].some((word) => QUANTIFIER.test(word)) ||
      lower.slice(first).some((word) => pronounOf(word) !== undefined) ||
      words.some((word) => MARK.test(word)) ||
      paragraphs[holderOf(paragraphs, head)].kind === "heading";
    if (isUnfit) return undefined;
    const hasEnding = /[^su']s$/.test(wordAt(document, head)) && pos[head] !== "NN";
    const isPlural = isList || hasEnding || /^NNP?S$/.test(pos[head]) || PLURAL.test(wordAt(document, head));
    const rest = cleanTextOf(document, { start: core.start + first, end: core.end });
    const bare =
      first === 0 && isCommon(core.start, isPlural, words.length === 1) ? uncapitalised(rest) : rest;
    const isCounted = pos[core.start] === "CD" && !lower.includes("of");
    if (lower[0] === "one" && !isCounted) return undefined;
    const phrase = first > 0 || isCounted ? `the ${bare.replace(/^one /, "")}` : bare;
    return { sort: "description", words: phrase, isPlural, source };
  };
}
