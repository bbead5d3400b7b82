import type { Backend } from "@referent/engine";
import type { Steps } from "@referent/text";
import type { Tokeniser } from "../encoder/pretrained.ts";
import { guessMasked, type LanguageModel, type Surroundings } from "./masked-guess.ts";

/** The language model proposes at most this many pieces for a mask. */
const PROPOSALS = 20;
const LEAST_PROPOSED = 0.002;

const WORD = /^[\p{L}\p{N}]+$/u;

/** The likeliest pieces, best first. */
export function likeliest(logs: Float32Array): number[] {
  const ids: number[] = [];
  const least = Math.log(LEAST_PROPOSED);
  for (let id = 0; id < logs.length; id++) if (logs[id] >= least) ids.push(id);
  return ids.sort((a, b) => logs[b] - logs[a]).slice(0, PROPOSALS);
}

/** The word that some pieces spell, if they spell just one. After a quotation mark, a word has no space to start with. */
export function spelt(ids: number[], tokeniser: Tokeniser, spaceBefore: boolean): string | undefined {
  const pieces = ids.map((id) => tokeniser.spell(id));
  const fits = ({ text, startsWord }: (typeof pieces)[number], k: number): boolean =>
    WORD.test(text) && (k === 0 ? startsWord || !spaceBefore : !startsWord);
  return pieces.every(fits) ? pieces.map(({ text }) => text).join("") : undefined;
}

/** The best piece for each mask. They need not belong together: "Saint" and "bourg" may come from two cities. */
export const bestPieces = (guess: Float32Array[], { mask }: Tokeniser): number[] =>
  guess.map((logs) => likeliest(logs)[0] ?? mask);

/** Pieces that belong together. It fixes the surest piece of `guess`, reads the text again, and so on. */
export function* settlePieces(
  backend: Backend,
  model: LanguageModel,
  surroundings: Surroundings,
  guess: Float32Array[],
): Steps<number[]> {
  const { tokeniser } = model;
  const filled = guess.map(() => tokeniser.mask);
  for (let logs = guess, open = [...guess.keys()]; ; ) {
    const best = bestPieces(logs, tokeniser);
    const [surest, ...rest] = open.sort((a, b) => logs[b][best[b]] - logs[a][best[a]]);
    filled[surest] = best[surest];
    if (rest.length === 0) return filled;
    [logs, open] = [(yield* guessMasked(backend, model, surroundings, filled)).pieces, rest];
  }
}

/**
 * A word's probability by the chain rule, with a pass for each piece after the first. The masks alone would
 * underrate a word that the passage does not spell out, as its pieces depend on each other.
 */
export function* chainProbability(
  backend: Backend,
  model: LanguageModel,
  surroundings: Surroundings,
  { ids, guess }: { ids: number[]; guess: Float32Array[] },
): Steps<number> {
  let log = guess[0][ids[0]];
  for (let known = 1; known < ids.length; known++) {
    const blank = ids.map((id, k) => (k < known ? id : model.tokeniser.mask));
    log += (yield* guessMasked(backend, model, surroundings, blank)).pieces[known][ids[known]];
  }
  return Math.exp(log);
}
