import type { Annotator } from "./example.ts";
import { isPunctuation, isStopWord } from "./stop-words.ts";
import { TOKEN_LIMITS } from "./truncate.ts";

/**
 * What CBT-NE counts as a named entity is wider than names: a fifth of its answers are in lower case,
 * being words of time and order, or rare nouns that its tagger took for names.
 */
export const ENTITY_CLASSES = ["name", "time", "rare noun"] as const;
export type WordClass = (typeof ENTITY_CLASSES)[number] | "noun" | "other";

const TIME_OR_ORDER =
  /^((second|minute|hour|day|night|week|month|year|morning|afternoon|evening)s?|noon|midnight|spring|summer|autumn|winter|first|third|fourth|fifth|left|right)$/;
const TITLE = /^(mr|mrs|ms|dr|st|miss|sir|aunt|uncle)\.?$/i;
const SENTENCES_TAGGED_TOGETHER = 20;
/** A noun is rare if it is at most one in this many of its book's tokens. */
const RARE = 16_000;

const isCapitalised = (token = ""): boolean => /^\p{Lu}/u.test(token);

function tagsOf(sentences: string[][], annotator: Annotator): string[] {
  const tags: string[] = [];
  for (let first = 0; first < sentences.length; first += SENTENCES_TAGGED_TOGETHER) {
    const tokens = sentences.slice(first, first + SENTENCES_TAGGED_TOGETHER).flat();
    for (let at = 0; at < tokens.length; at += TOKEN_LIMITS.cbt) {
      tags.push(...annotator.annotate({ tokens: tokens.slice(at, at + TOKEN_LIMITS.cbt), blank: null }).pos);
    }
  }
  return tags;
}

/** The class of each token. As in CBT, only the last word of a longer name counts as the name. */
export function wordClasses(sentences: string[][], annotator: Annotator): WordClass[][] {
  const counts = new Map<string, number>();
  const capitalisedByChoice = new Set<string>();
  for (const sentence of sentences) {
    for (const [at, token] of sentence.entries()) {
      counts.set(token, (counts.get(token) ?? 0) + 1);
      const opensClause = at === 0 || (sentence[at - 1] !== "," && isPunctuation(sentence[at - 1]));
      if (!opensClause && isCapitalised(token)) capitalisedByChoice.add(token);
    }
  }
  const isName = (token = ""): boolean =>
    capitalisedByChoice.has(token) && token.length > 1 && !isStopWord(token.toLowerCase());
  const tags = tagsOf(sentences, annotator);
  const rarest = Math.max(1, tags.length / RARE);
  let position = 0;
  return sentences.map((sentence) =>
    sentence.map((token, at): WordClass => {
      const tag = tags[position++];
      if (isName(token)) {
        const mostlyLowerCase = (counts.get(token.toLowerCase()) ?? 0) > (counts.get(token) ?? 0);
        const opensClause = at === 0 || isPunctuation(sentence[at - 1]);
        return isName(sentence[at + 1]) || TITLE.test(token) || (opensClause && mostlyLowerCase)
          ? "other"
          : "name";
      }
      if (TIME_OR_ORDER.test(token)) return "time";
      if (!tag.startsWith("NN") || isCapitalised(token) || isStopWord(token) || isPunctuation(token))
        return "other";
      return (counts.get(token) ?? 0) <= rarest ? "rare noun" : "noun";
    }),
  );
}
