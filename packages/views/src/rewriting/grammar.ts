// Fits a wording into a pronoun's place. Where the grammar is in doubt, it gives nothing.
import { type EntityMention, wordAt } from "@referent/cast";
import type { Span } from "@referent/text";
import { casedLike, type Tagged, type Wording } from "./wording.ts";

const POSSESSIVE = /^(his|hers|its|their|theirs)$/;
/** Verbs that take a person and then a thing or a state: "gave her bread", "made her tea", "saw her duck". */
const TWO_OBJECTS =
  /^(g[ia]v(e|es|en|ing)|(hand|offer|show|owe?|promise?|serve?|award|grant|call|ask|wish|pass|allow|cause?|cost|help|watch|earn|den[yi])(s|es|ed|n|ing)?|(send|lend|bring|buy|tell|teach|feed|pay|sell|hear|let)(s|es|t?ing)?|sent|lent|brought|bought|told|taught|fed|paid|sold|mak(e|es|ing)|made|see|sees|seen|saw|heard)$/;
/** After a verb, these may be adverbs: "drove her home". */
const ADVERBIAL =
  /^(home|back|right|round|upstairs|downstairs|today|tomorrow|yesterday|tonight|last|next|every|all|more|most|much|best|well|enough|first|alone|something|anything|nothing|everything)$/;
const NOMINAL = /^(NN|JJ|CD)/;
/** Participles that are spelt as the plain verb is, so that "he'd come" may be either tense. */
const PLAIN_PARTICIPLE = /^(come|become|run|put|let|set|cut|hit|shut|read|hurt|quit|cost|spread|bet)$/;
const VERBS = new Map(Object.entries({ "'ll": "will", "'re": "are", "'ve": "have" }));
/** A name cannot take these after it as a pronoun does: "on her own", "them all", "he who". */
const BOUND = /^(own|all|both|each|who|whom)$/;

/** Gives the words for a pronoun, and the tokens that they replace. */
export type Fitter = (
  pronoun: EntityMention,
  wording: Wording,
) => (Span & { replacement: string }) | undefined;

/** The verb that a contraction stands for. */
function verbOf(document: Tagged, clitic: number): string | undefined {
  const { pos } = document.tags;
  let next = clitic + 1;
  while (pos[next] === "RB" && !/^(better|rather)$/.test(wordAt(document, next))) next++;
  const [word, tag = ""] = [wordAt(document, next), pos[next]];
  const isParticiple = /^VB[ND]$/.test(tag);
  if (PLAIN_PARTICIPLE.test(word) && !VERBS.has(wordAt(document, clitic))) return undefined;
  if (wordAt(document, clitic) === "'d")
    return isParticiple || word === "better"
      ? "had"
      : /^VBP?$/.test(tag) || word === "rather"
        ? "would"
        : undefined;
  if (wordAt(document, clitic) !== "'s") return VERBS.get(wordAt(document, clitic));
  if (!isParticiple) return "is";
  if (/^(been|got|gotten|had|gone|\w+ed)$/.test(word) && /^(DT|PRP|CD)/.test(pos[next + 1] ?? ""))
    return "has";
  return /^(been|got|gotten|had|gone)$/.test(word)
    ? "has"
    : wordAt(document, next + 1) === "by"
      ? "is"
      : undefined;
}

export function fitter(document: Tagged): Fitter {
  const { tokens, text, cast } = document;
  const { pos } = document.tags;
  const apostrophe = text.includes("’") ? "’" : "'";
  /** Where the phrases of several words start. */
  const phrases = new Set(
    cast.entities.flatMap(({ mentions }) =>
      mentions.flatMap(({ start, head }) => (head > start ? start : [])),
    ),
  );

  /** The tagger and the mention finder must agree on "her", and the verb before it must leave no second reading. */
  function isOwner(her: number): boolean | undefined {
    const [before, after] = [wordAt(document, her - 1), wordAt(document, her + 1)];
    const isNominal = NOMINAL.test(pos[her + 1] ?? "");
    const endsPhrase = /^(IN|TO|DT|CC|PRP|RP|W|[.,:]|'')/.test(pos[her + 1] ?? ".");
    if (!phrases.has(her)) return endsPhrase || (!isNominal && pos[her] === "PRP") ? false : undefined;
    const mayBeObject = TWO_OBJECTS.test(before) || (ADVERBIAL.test(after) && /^VB/.test(pos[her - 1] ?? ""));
    return mayBeObject || endsPhrase || (!isNominal && pos[her] !== "PRP$") ? undefined : true;
  }

  /** "They are" cannot become "the council are", nor "it is" "the news are". */
  function agrees({ kind, head }: EntityMention, { sort, words, isPlural }: Wording): boolean {
    if (kind === "they") return isPlural || (wordAt(document, head) !== "they" && sort !== "description");
    // "Author" or "mother" cannot stand with no article.
    const isBare = kind !== "it" && sort === "description" && !/^the |\p{Lu}/u.test(words);
    return !isPlural && !isBare;
  }

  /** As in "isn't he?" */
  const isTag = (token: number): boolean =>
    /^[?.!]$/.test(wordAt(document, token + 1)) &&
    /^, (is|was|are|were|does|do|did|has|have|had|will|wo|would|can|ca|could|should)$/.test(
      [2, 1]
        .map((back) => wordAt(document, token - back - Number(wordAt(document, token - 1) === "n't")))
        .join(" "),
    );

  function possessiveOf({ words, isPlural, source, sort }: Wording): string | undefined {
    // In "the owner of the mill's hat", the hat would seem to be the mill's.
    const hasTail =
      source &&
      pos[source.head] !== "CC" &&
      !words.toLowerCase().endsWith(tokens[source.head].form.toLowerCase());
    if (sort === "description" && hasTail) return undefined;
    if (/['’]s?$/.test(words)) return words;
    return isPlural && words.endsWith("s") ? words + apostrophe : `${words}${apostrophe}s`;
  }

  return (pronoun, wording) => {
    const { head } = pronoun;
    const [word, next] = [wordAt(document, head), wordAt(document, head + 1)];
    const isJoined = [head - 1, head + 1].some(
      (token) =>
        /^([/-]|or)$/.test(wordAt(document, token)) &&
        /^(s?he|h(is|er|im))$/.test(wordAt(document, 2 * token - head)),
    );
    const isPossessive = word === "her" ? isOwner(head) : POSSESSIVE.test(word);
    if (
      isPossessive === undefined ||
      isJoined ||
      BOUND.test(next) ||
      isTag(head) ||
      !agrees(pronoun, wording)
    )
      return undefined;
    const isContracted = /^'(s|d|ll|re|ve)$/.test(next);
    const verb = isContracted ? verbOf(document, head + 1) : "";
    const words = isPossessive ? possessiveOf(wording) : wording.words;
    if (verb === undefined || words === undefined) return undefined;
    // Markup between a pronoun and its contraction would be lost.
    if (isContracted && tokens[head].end !== tokens[head + 1].start) return undefined;
    const replacement = casedLike(tokens[head].form, verb ? `${words} ${verb}` : words);
    return { start: head, end: head + (verb ? 2 : 1), replacement };
  };
}
