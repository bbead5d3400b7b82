import { type Backend, constant, read, type Tape, withTape } from "@referent/engine";
import type { Document, Steps } from "@referent/text";
import type { CorefConfig } from "./config.ts";
import { emptyTally, type Mention, type Tally } from "./mention.ts";
import { softmax } from "./mention-scorer.ts";
import { type Coref, readPassages } from "./network.ts";
import { choiceOf } from "./rough-scorer.ts";
import { type Passage, passagesOf } from "./windows.ts";

export interface Link {
  antecedent: Mention;
  probability: number;
}

/** Each mention's likely antecedents. What their probabilities leave of 1 is the chance that it has none. */
export type LinkedMentions = Map<Mention, Iterable<Link>>;

/** A book has millions of links. Two arrays take under half the memory of an object for each. */
class PackedLinks {
  private readonly antecedents: Mention[];
  private readonly probabilities: number[];

  constructor(links: Link[]) {
    this.antecedents = links.map(({ antecedent }) => antecedent);
    this.probabilities = links.map(({ probability }) => probability);
  }

  *[Symbol.iterator](): Iterator<Link> {
    for (const [i, antecedent] of this.antecedents.entries())
      yield { antecedent, probability: this.probabilities[i] };
  }
}

export const massOf = (links: Link[]): number => links.reduce((sum, { probability }) => sum + probability, 0);

export interface LinkOptions {
  onProgress?(done: number): void;
  /** Whether a mention that this token heads is wanted. The others can still be antecedents. By default all are. */
  isWanted?(head: number): boolean;
  /** Is given each passage's states in turn, as [tokens, width]. */
  onStates?(states: Float32Array): unknown;
}

interface Remembered {
  mention: Mention;
  vector: Float32Array;
}

/** Bounds the memory of one pass through the network. */
const PASS_TOKENS = 1024;
const LEAST_PROBABILITY = 0.002;

/** The latest mentions, and before them the last with each head word, so that a name is kept while it is in use. */
function forget(memory: Remembered[], { recentMentions, rememberedWords }: CorefConfig): Remembered[] {
  const older = memory.slice(0, -recentMentions).filter(({ mention }) => !mention.isClause);
  const latest = new Map(older.map((one) => [one.mention.word, one]));
  const kept = older.filter((one) => latest.get(one.mention.word) === one).slice(-rememberedWords);
  return [...kept, ...memory.slice(-recentMentions)];
}

function findMentions(
  tape: Tape,
  coref: Coref,
  passage: Passage,
  tally: Tally,
  onStates: LinkOptions["onStates"],
): Remembered[] {
  const width = coref.config.mentionDim;
  const reading = readPassages(tape, coref, [passage], { tally });
  onStates?.(read(reading.states));
  const values = read(reading.vectors);
  return reading.mentions[0].map((mention, i) => ({
    mention,
    vector: values.slice(i * width, (i + 1) * width),
  }));
}

/** Adds to `linked` the mentions that were found, each with its antecedents among them and in the memory. */
function linkFound(
  tape: Tape,
  coref: Coref,
  found: Remembered[],
  {
    memory,
    linked,
    isWanted,
  }: { memory: Remembered[]; linked: LinkedMentions; isWanted(head: number): boolean },
): void {
  const width = coref.config.mentionDim;
  for (const { mention } of found) if (isWanted(mention.head)) linked.set(mention, []);
  const all = [...memory, ...found];
  const mentions = all.map(({ mention }) => mention);
  const choices = found
    .flatMap(({ mention }, i) =>
      mention.isClause || !linked.has(mention) ? [] : choiceOf(mentions, memory.length + i, 0),
    )
    .filter(({ antecedents }) => antecedents.length > 0);
  if (choices.length === 0) return;

  const matrix = new Float32Array(all.length * width);
  for (const [i, { vector }] of all.entries()) matrix.set(vector, i * width);
  const vectors = constant(tape, all.length, width, matrix);
  const links = coref.scorePairs(vectors, mentions, choices, coref.scoreRoughly(vectors, mentions, choices));
  const scores = read(links.scores);
  for (const [s, { anaphor }] of choices.entries()) {
    const chances = softmax(scores.subarray(links.offsets[s], links.offsets[s + 1]));
    const own = Array.from(links.antecedents[s], (j, k) => ({
      antecedent: mentions[j],
      probability: chances[k + 1],
    }));
    const likely = own.filter(({ probability }) => probability > LEAST_PROBABILITY);
    linked.set(mentions[anaphor], new PackedLinks(likely));
  }
}

/** Reads a passage at a time against a bounded memory of earlier mentions, so time grows in step with the text. */
export function* linkMentions(
  backend: Backend,
  coref: Coref,
  document: Document,
  { onProgress, onStates, isWanted = () => true }: LinkOptions = {},
): Steps<LinkedMentions> {
  const { words, config } = coref;
  const state = { memory: [] as Remembered[], linked: new Map(), isWanted };
  const tally = emptyTally();
  for (const passage of passagesOf(document, PASS_TOKENS, config.windowTokens)) {
    const encoded = yield* words.encodeInSteps(backend, passage);
    const found = withTape(backend, "infer", (tape) =>
      findMentions(tape, coref, { ...passage, encoded }, tally, onStates),
    );
    yield;
    withTape(backend, "infer", (tape) => linkFound(tape, coref, found, state));
    state.memory = forget([...state.memory, ...found], config);
    onProgress?.(passage.end / document.tokens.length);
    yield;
  }
  return state.linked;
}
