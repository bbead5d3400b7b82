import type { Random } from "@referent/common";
import type { Sentence } from "@referent/corpus";
import type { Span } from "@referent/text";
import type { EncoderConfig } from "./config.ts";

/** Phrases that a treebank draws around a compound only because it has several tokens. */
const INSIDE_WORD = /^(NML|QP)\b/;

function findCompounds(tokens: string[], pos: string[]): Span[] {
  const isWord = (i: number): boolean => /^[\p{L}\p{N}]/u.test(tokens[i] ?? "");
  const compounds: Span[] = [];
  for (const [i, token] of tokens.entries()) {
    if (token !== "-" || pos[i] !== "HYPH" || !isWord(i - 1) || !isWord(i + 1)) continue;
    const last = compounds.at(-1);
    if (last?.end === i) last.end = i + 2;
    else compounds.push({ start: i - 1, end: i + 2 });
  }
  return compounds;
}

/** As the original Penn Treebank has it: a modifier is an adjective, unless it is a name or a number. */
function compoundTag({ start, end }: Span, pos: string[]): string {
  const last = pos[end - 1];
  if (last.startsWith("NNP") || (last === "CD" && pos[start] === "CD")) return last;
  if (/^(NN|JJ)/.test(pos[end] ?? "")) return "JJ";
  return /^(NN|VB|RB$)/.test(last) ? last : last === "RP" ? "NN" : "JJ";
}

/** Newer treebanks split `well - worn`, and most tokenisers do not. */
export function joinHyphens(sentence: Sentence): Sentence {
  const { tokens, pos, people, brackets } = sentence;
  const compounds = pos ? findCompounds(tokens, pos) : [];
  if (!pos || compounds.length === 0) return sentence;
  const isInside = (i: number): boolean => compounds.some(({ start, end }) => start < i && i < end);
  const posts = [...tokens.keys(), tokens.length].filter((i) => !isInside(i));
  const words = posts.slice(1).map((end, i) => ({ start: posts[i], end }));
  const tags = words.map((word) => (word.end - word.start > 1 ? compoundTag(word, pos) : pos[word.start]));
  const isNeedless = ({ label, start, end }: Span & { label: string }): boolean =>
    compounds.some((compound) => compound.start === start && compound.end === end) &&
    (INSIDE_WORD.test(label) || (label === "ADJP" && /^(NN|JJ)/.test(pos[end] ?? "")));
  return {
    ...sentence,
    tokens: words.map(({ start, end }) => tokens.slice(start, end).join("")),
    pos: tags,
    people: people?.filter((i) => !isInside(i)).map((i) => posts.indexOf(i)),
    brackets: brackets
      ?.filter((bracket) => !isInside(bracket.start) && !isInside(bracket.end) && !isNeedless(bracket))
      .map(({ label, start, end }) => ({ label, start: posts.indexOf(start), end: posts.indexOf(end) })),
  };
}

/** A training sentence in one of the forms that users' text takes. */
export function vary(sentence: Sentence, config: EncoderConfig, noise: Random): Sentence {
  const varied = noise.next() < config.joinHyphens ? joinHyphens(sentence) : sentence;
  if (noise.next() >= config.lowerCase) return varied;
  return { ...varied, tokens: varied.tokens.map((token) => token.toLowerCase()) };
}
