// Links a text of any length. It reads a passage at a time, against a bounded memory of earlier mentions.
import { joinLinks, type Link, type Linked, type LinkedCandidate, packLinks } from "@referent/cast";
import { type Backend, constant, read, type Tape, withTape } from "@referent/engine";
import type { Document, Span, Steps } from "@referent/text";
import { softmax } from "../chances.ts";
import type { CorefConfig } from "./config.ts";
import { emptyTally, type Mention, type Tally } from "./mention.ts";
import { type Coref, readPassages } from "./network.ts";
import type { Cut } from "./shortlist.ts";
import { type Passage, passagesOf } from "./windows.ts";

/** A run of tokens that is linked without the rest, so that threads can share a book. */
export interface Section extends Span {
  /** The tokens from here up to `start` are read only to fill the memory. */
  from: number;
}

export interface LinkOptions {
  onProgress?(done: number): void;
  /** For each token, whether the links of a mention that it heads are wanted. By default all are. */
  wanted?: ArrayLike<number>;
  /** Is given each passage's mentions in turn, and its states as [tokens, width]. */
  onPassage?(mentions: LinkedCandidate[], states: Float32Array): unknown;
}

interface Remembered {
  mention: Mention;
  vector: Float32Array;
}

/** Bounds the memory of one pass through the network. */
const PASS_TOKENS = 1024;
const SECTION_PASSAGES = { least: 4, most: 12 };
/** How much a section reads before its start. */
const LEAD_WINDOWS = 2;
const LEAST_PROBABILITY = 0.002;
/**
 * Once a network is trained, a short list of those near the rough best loses nothing. A person gets a longer
 * one, since the cast adds up faint links over a book.
 */
const CUTS = {
  thing: { count: 10, margin: 4 },
  person: { count: Number.POSITIVE_INFINITY, margin: 6 },
};

/** The last sections of a book are shorter, so that no thread waits long for another. */
export function sectionsOf(document: Document, { windowTokens }: CorefConfig): Section[] {
  const passages = passagesOf(document, PASS_TOKENS, windowTokens);
  const { most } = SECTION_PASSAGES;
  const least = passages.length > 3 * most ? SECTION_PASSAGES.least : most;
  const sections: Section[] = [];
  for (let first = 0; first < passages.length; ) {
    const left = passages.length - first;
    const size = Math.min(most, Math.max(least, Math.ceil(left / 3)));
    const next = left - size < least / 2 ? passages.length : first + size;
    const [{ start }, [lead]] = [passages[first], passages[first - 1]?.windows.slice(-LEAD_WINDOWS) ?? []];
    sections.push({ from: lead?.start ?? start, start, end: passages[next - 1].end });
    first = next;
  }
  return sections;
}

/** The latest mentions, and before them the last with each head word, so that a name is kept while it is in use. */
function forget(memory: Remembered[], { recentMentions, rememberedWords }: CorefConfig): Remembered[] {
  const older = memory.slice(0, -recentMentions).filter(({ mention }) => !mention.isClause);
  const latest = new Map(older.map((one) => [one.mention.wordId, one]));
  const kept = older.filter((one) => latest.get(one.mention.wordId) === one).slice(-rememberedWords);
  return [...kept, ...memory.slice(-recentMentions)];
}

function findMentions(tape: Tape, coref: Coref, passage: Passage, tally: Tally, keepsStates: boolean) {
  const width = coref.config.mentionDim;
  const reading = readPassages(tape, coref, [passage], { tally });
  const values = read(reading.vectors);
  const found = reading.mentions[0].map(
    (mention, i): Remembered => ({ mention, vector: values.subarray(i * width, (i + 1) * width) }),
  );
  return { found, states: keepsStates ? read(reading.states) : undefined };
}

/** The mentions that were found, each with its antecedents among them and in the memory. */
function linkFound(
  tape: Tape,
  coref: Coref,
  memory: Remembered[],
  found: Remembered[],
  wanted?: ArrayLike<number>,
): LinkedCandidate[] {
  const width = coref.config.mentionDim;
  const all = [...memory, ...found];
  const mentions = all.map(({ mention }) => mention);
  const linked = found.map(({ mention: { start, end, head, kind, classes, agreements } }) => ({
    start,
    end,
    head,
    kind,
    classes,
    agreements,
    links: [] as Link<number>[],
  }));
  const anaphors = found.flatMap(({ mention }, i) =>
    mention.isClause || wanted?.[mention.head] === 0 ? [] : memory.length + i,
  );
  if (anaphors.length === 0) return linked;

  const matrix = new Float32Array(all.length * width);
  for (const [i, { vector }] of all.entries()) matrix.set(vector, i * width);
  const vectors = constant(tape, all.length, width, matrix);
  const cutOf = ({ classes }: Mention): Cut => {
    const { count, margin } = classes[0] > 0.5 ? CUTS.person : CUTS.thing;
    return { count: Math.min(count, coref.config.antecedents), margin };
  };
  const shortlist = coref.rough.narrow(vectors, mentions, anaphors, cutOf);
  if (shortlist.choices.length === 0) return linked;
  const { scores, offsets } = coref.scorePairs(vectors, mentions, shortlist);
  const chances = read(scores);
  for (const [s, { anaphor, antecedents }] of shortlist.choices.entries()) {
    softmax(chances, offsets[s], offsets[s + 1]);
    for (const [k, j] of antecedents.entries()) {
      const probability = chances[offsets[s] + 1 + k];
      if (probability > LEAST_PROBABILITY)
        linked[anaphor - memory.length].links.push({ antecedent: mentions[j].head, probability });
    }
  }
  return linked;
}

export function* linkSection(
  backend: Backend,
  coref: Coref,
  document: Document,
  { from, start, end }: Section,
  { onProgress, onPassage, wanted }: LinkOptions = {},
): Steps<Linked> {
  const { words, config } = coref;
  const cut = (run: Span): Passage[] => passagesOf(document, PASS_TOKENS, config.windowTokens, run);
  const [parts, tally] = [[] as Linked[], emptyTally()];
  let memory: Remembered[] = [];
  for (const passage of [...cut({ start: from, end: start }), ...cut({ start, end })]) {
    const encoded = yield* words.encodeInSteps(backend, passage);
    const { found, states } = withTape(backend, "infer", (tape) =>
      findMentions(tape, coref, { ...passage, encoded }, tally, onPassage !== undefined),
    );
    yield;
    if (passage.start >= start) {
      const mentions = withTape(backend, "infer", (tape) => linkFound(tape, coref, memory, found, wanted));
      if (states) onPassage?.(mentions, states);
      parts.push(packLinks(mentions));
    }
    memory = forget([...memory, ...found], config);
    onProgress?.((passage.end - from) / (end - from));
    yield;
  }
  return joinLinks(parts.map((linked) => ({ linked })));
}

export function* linkDocument(
  backend: Backend,
  coref: Coref,
  document: Document,
  options?: Pick<LinkOptions, "onPassage">,
): Steps<Linked> {
  const parts = [];
  for (const section of sectionsOf(document, coref.config))
    parts.push({ linked: yield* linkSection(backend, coref, document, section, options) });
  return joinLinks(parts);
}
