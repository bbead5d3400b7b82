import { isPunctuation, isStopWord } from "@referent/corpus";
import type { ReaderConfig } from "./config.ts";
import type { Question } from "./passage.ts";

export const readsLikeCbt = ({ annotator }: { annotator: string }): boolean => /^rules-cbt@/.test(annotator);

/** The passage's words of the kinds that this reader learnt to choose. CBT has only names and nouns. */
export function familiarWords(config: ReaderConfig, { tokens, annotation }: Question): string[] {
  return tokens.filter((token, i) => {
    if (isPunctuation(token)) return false;
    if (readsLikeCbt(config) && !config.absence) return annotation?.pos[i].startsWith("NN");
    return !config.skipStopWordAnswers || !isStopWord(token.toLowerCase());
  });
}

/** What to let a reader choose among, in lower case: the listed candidates, or its familiar words if there are any. */
export function offeredWords(config: ReaderConfig, question: Question): string[] {
  const familiar = question.candidates ?? familiarWords(config, question);
  const words = familiar.length > 0 ? familiar : question.tokens.filter((token) => !isPunctuation(token));
  return [...new Set(words.map((word) => word.toLowerCase()))];
}
