import { decimals } from "@referent/common";
import { type AnaphoraExample, type ClozeExample, candidateTokens } from "@referent/corpus";
import { type Choice, trimmings } from "@referent/models";
import { z } from "zod";
import type { Answer, Word } from "../model.ts";

/** The parts of a prediction line that the gallery shows. */
export const shownSchema = z.object({
  gold: z.string(),
  correct: z.boolean(),
  alternatives: z.array(z.object({ text: z.string(), score: z.number(), positive: z.boolean().optional() })),
  attention: z.array(z.tuple([z.int(), z.number().min(0)])).default([]),
});

export type Shown = z.infer<typeof shownSchema>;

const ALTERNATIVES = 3;
const LONGEST_WHOLE_PASSAGE = 160;
/** Tokens kept either side of the blank, and of a word that has at least `NOTICED` of the attention. */
const KEPT = { blank: 40, word: 10 };
const NOTICED = 0.05;

/** A long passage is cut alike for both systems, so that they can be read side by side. */
function clozePassage({ tokens, blank }: ClozeExample, { attention }: Shown, both: Shown[]): Word[] {
  const weights = new Map(attention);
  const noticed = both.flatMap((one) => one.attention.filter(([, weight]) => weight >= NOTICED));
  const words = tokens.map((text, i): Word => ({ text, weight: weights.get(i) }));
  const place = blank ?? tokens.length;
  words[place] = { text: "___", role: "blank" };
  if (tokens.length <= LONGEST_WHOLE_PASSAGE) return words;
  const kept = words.map(
    (_, i) => Math.abs(i - place) <= KEPT.blank || noticed.some(([at]) => Math.abs(i - at) <= KEPT.word),
  );
  return words.flatMap((word, i): Word[] => {
    if (kept[i]) return [word];
    return i === 0 || kept[i - 1] ? [{ text: "[…]", role: "gap" }] : [];
  });
}

function anaphoraPassage(example: AnaphoraExample, { alternatives }: Shown): Word[] {
  const { context, tokens, anaphor, candidates } = example;
  const isChosen = (one: Choice): boolean =>
    candidateTokens(example, one).join(" ") === alternatives[0]?.text;
  const chosen = candidates.find(isChosen) ?? (alternatives[0] && trimmings(example).find(isChosen));
  const marked = (sentence: string[], role: Word["role"], { start = 0, end = 0 } = {}): Word[] =>
    [
      { text: sentence.slice(0, start).join(" ") },
      { text: sentence.slice(start, end).join(" "), role },
      { text: sentence.slice(end).join(" ") },
    ].filter(({ text }) => text !== "");
  // A window ends with the anaphor's own sentence, which need not be shown twice.
  const repeats = (sentence: string[]): boolean => sentence.every((token, i) => token === tokens[i]);
  return [
    ...context.flatMap((sentence, i) => {
      if (chosen?.sentence === i) return marked(sentence, "chosen", chosen);
      return repeats(sentence) ? [] : marked(sentence, undefined);
    }),
    { text: "¶", role: "gap" },
    ...marked(tokens, "anaphor", anaphor),
  ];
}

export function answerOf(
  system: string,
  shown: Shown,
  both: Shown[],
  example?: ClozeExample | AnaphoraExample,
): Answer {
  const alternatives = shown.alternatives.slice(0, ALTERNATIVES).map(({ text, score, positive }) => ({
    text,
    // Only a ranker marks positives, and its scores are not probabilities.
    score: positive === undefined ? `${(100 * score).toFixed(1)}%` : decimals(score, 2),
    right: positive ?? text.toLowerCase() === shown.gold.toLowerCase(),
  }));
  const answer = { system, correct: shown.correct, alternatives };
  if (!example) return { ...answer, passage: [] };
  const passage =
    example.kind === "cloze" ? clozePassage(example, shown, both) : anaphoraPassage(example, shown);
  return { ...answer, passage };
}
