import { isPunctuation } from "@referent/corpus";
import type { Backend } from "@referent/engine";
import type { Steps } from "@referent/text";
import type { Filling } from "../reader/fill.ts";
import type { Question } from "../reader/passage.ts";
import {
  guessMasked,
  type LanguageModel,
  likenessToMask,
  MOST_PIECES,
  surroundingsOf,
} from "./masked-guess.ts";
import { bestPieces, chainProbability, likeliest, settlePieces, spelt } from "./new-words.ts";
import { capitalised, type Prose } from "./prose.ts";

/** What the reader and the language model say of one word that could fill the blank. */
export interface Evidence {
  word: string;
  /** Where the passage holds it, in any letter case. */
  positions: number[];
  /** The reader's probability. Undefined for a word that it was not offered. */
  reader?: number;
  /** The number of its pieces. */
  pieces: number;
  /** The language model's probability of its first piece, with one mask. */
  first: number;
  /** That of all its pieces, with a mask for each. Undefined where neither model found it worth a pass. */
  whole?: number;
  /** How like the mask the encoder finds its likest occurrence. Undefined if it read none. */
  likeness?: number;
}

/** A word that neither model gives this probability earns no pass of its own. */
const WORTH_A_PASS = 0.04;
/** Once a word of one piece is this likely, no longer word is sought. In a short text, passes cost little. */
const SETTLED = { short: 0.9, long: 0.25 };
const SHORT_TEXT = 32;
const PIECES_SOUGHT_IF_SHORT = 4;

/** The listed candidates, or else every word of the passage. Each has the spelling that is nearest the blank. */
function givenWords({ tokens, blank, candidates }: Question, prose: Prose, { candidates: scored }: Filling) {
  const given = new Map<string, Pick<Evidence, "word" | "positions" | "reader">>();
  for (const word of candidates ?? []) given.set(word.toLowerCase(), { word, positions: [] });
  for (const [i, token] of tokens.entries()) {
    const key = token.toLowerCase();
    if (i === blank || (candidates ? !given.has(key) : isPunctuation(token))) continue;
    const entry = given.get(key) ?? { word: token, positions: [] };
    if (entry.positions.length === 0 || i < prose.blank) entry.word = prose.words[i].form;
    entry.positions.push(i);
    given.set(key, entry);
  }
  for (const { word, probability } of scored) {
    const entry = given.get(word.toLowerCase());
    if (entry && entry.positions.length > 0) entry.reader = probability;
  }
  return given;
}

/**
 * Reads the passage with one mask in the blank. It reads it again with two masks, three and so on, where a
 * likely word has that many pieces, or where the masks so far spell the start of one long word.
 */
export function* gatherEvidence(
  backend: Backend,
  model: LanguageModel,
  { question, prose, filling }: { question: Question; prose: Prose; filling: Filling },
): Steps<Evidence[]> {
  const { tokeniser, encoder } = model;
  const { spaceBefore } = prose.words[prose.blank];
  const surroundings = surroundingsOf(prose, model);
  const piecesOf = (form: string): number[] => [
    ...tokeniser.split([{ form, spaceBefore }]).ids.subarray(0, MOST_PIECES),
  ];
  const { pieces, states } = yield* guessMasked(backend, model, surroundings, [tokeniser.mask]);
  const [single] = pieces;
  const likeness = likenessToMask(states, encoder.width, surroundings.places[prose.blank]);

  const found = new Map<string, Evidence & { ids: number[] }>();
  function add({ word, positions, reader }: Pick<Evidence, "word" | "positions" | "reader">): void {
    if (found.has(word.toLowerCase())) return;
    const spellings = [word, word.toLowerCase(), capitalised(word.toLowerCase())].map((form) => ({
      form,
      ids: piecesOf(form),
    }));
    const short = spellings
      .filter(({ ids }) => ids.length === 1)
      .sort((a, b) => single[b.ids[0]] - single[a.ids[0]]);
    const whole = [...new Set(short.map(({ ids }) => ids[0]))].reduce(
      (sum, id) => sum + Math.exp(single[id]),
      0,
    );
    // "Gavriel" has no spelling of one piece, and "HELP" is better read as "help".
    const { form, ids } =
      short.length > 0 && whole >= Math.exp(single[spellings[0].ids[0]]) ? short[0] : spellings[0];
    const alike = positions.flatMap((i) => likeness[surroundings.places[i]] ?? []);
    found.set(word.toLowerCase(), {
      word: form,
      positions,
      reader,
      ids,
      pieces: ids.length,
      first: ids.length === 1 ? whole : Math.exp(single[ids[0]]),
      whole: ids.length === 1 ? whole : undefined,
      likeness: alike.length > 0 ? Math.max(...alike) : undefined,
    });
  }
  function propose(ids: number[]): void {
    const word = spelt(ids, tokeniser, spaceBefore);
    if (word !== undefined) add({ word, positions: [] });
  }

  for (const entry of givenWords(question, prose, filling).values()) add(entry);
  const isOpen = question.candidates === undefined;
  if (isOpen) for (const id of likeliest(single)) propose([id]);

  const isShort = prose.words.length <= SHORT_TEXT;
  const settled = isShort ? SETTLED.short : SETTLED.long;
  const isUnsettled = isOpen && ![...found.values()].some(({ whole = 0 }) => whole >= settled);
  // The reader cannot vouch for a listed word that the passage lacks, so each of those is scored in full.
  const isListedOnly = ({ positions }: Evidence): boolean => !isOpen && positions.length === 0;
  const isWorthAPass = (word: Evidence): boolean =>
    Math.max(word.reader ?? 0, word.first) >= WORTH_A_PASS || isListedOnly(word);
  let seeking = isUnsettled;
  for (let masks = 2; masks <= MOST_PIECES; masks++) {
    const ofThisLength = () => [...found.values()].filter(({ pieces }) => pieces === masks);
    if (!seeking && !ofThisLength().some(isWorthAPass)) continue;
    const guess = (yield* guessMasked(backend, model, surroundings, Array(masks).fill(tokeniser.mask)))
      .pieces;
    const word = isOpen ? spelt(bestPieces(guess, tokeniser), tokeniser, spaceBefore) : undefined;
    if (word !== undefined && !found.has(word.toLowerCase()))
      propose(yield* settlePieces(backend, model, surroundings, guess));
    seeking = word !== undefined || (isShort && isUnsettled && masks < PIECES_SOUGHT_IF_SHORT);
    for (const entry of ofThisLength()) {
      entry.whole = isListedOnly(entry)
        ? yield* chainProbability(backend, model, surroundings, { ids: entry.ids, guess })
        : Math.exp(entry.ids.reduce((sum, id, k) => sum + guess[k][id], 0));
    }
  }
  return Array.from(found.values(), ({ ids, ...evidence }) => evidence);
}
