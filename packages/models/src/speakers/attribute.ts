import { type Backend, read, withTape } from "@referent/engine";
import { type Span, type Steps, spanIndexAt } from "@referent/text";
import type { TransformerEncoder } from "../encoder/network.ts";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import type { CastMember, Character } from "./cast.ts";
import type { SpeakersConfig } from "./config.ts";
import { type Dialogue, readDialogue } from "./dialogue.ts";
import { gridOf } from "./grid.ts";
import { genderByPronouns } from "./name-uses.ts";
import type { GridReader } from "./network.ts";
import { type Passage, passagesOf } from "./passages.ts";
import type { TaggedDocument } from "./tagged-document.ts";

/** Who says a quote, and to whom. Characters are indices in the cast. */
export interface Attribution {
  character: number | null;
  /** The chance that the character is right. Null where there is none. */
  score: number | null;
  addressees: number[];
  /** The nearest place where the text names or describes the character. */
  mention: Span | null;
}

export interface Attributed {
  /** Everybody who might have spoken, starting with the caller's cast. */
  cast: Character[];
  /** For each of the Document's quotes. */
  quotes: Attribution[];
}

export interface Guidance {
  cast?: readonly CastMember[];
  /** Whether only members of that cast may speak. */
  closed?: boolean;
  /** For some quotes, by index, the member of that cast who says it, or null for nobody. */
  fixed?: ReadonlyMap<number, number | null>;
  onProgress?(done: number): void;
}

export interface Attributor {
  read: GridReader;
  config: SpeakersConfig;
  idOf(feature: string): number;
  /** In the base tier. */
  pretrained?: PretrainedEncoder;
  encoder?: TransformerEncoder;
}

const NOBODY: Attribution = { character: null, score: null, addressees: [], mention: null };
/** A speaker who is less likely than this, where nobody is likelier, is not offered. */
const LEAST_CHANCE = 0.2;

function calibrated(chance: number, { slope, shift }: SpeakersConfig["calibration"]): number {
  const bounded = Math.min(1 - 1e-6, Math.max(1e-6, chance));
  return 1 / (1 + Math.exp(-shift - slope * Math.log(bounded / (1 - bounded))));
}

function nearestMention({ lines, appearances }: Dialogue, index: number, character: number): Span | null {
  const line = lines[index];
  const { narrated, all } = appearances[character];
  const mentions = narrated.length > 0 ? narrated : all;
  const next = spanIndexAt(mentions, line.start);
  const mention = line.tagged?.character === character ? line.tagged : (mentions[next - 1] ?? mentions[next]);
  return mention ? { start: mention.start, end: mention.end } : null;
}

/** The attributions of a passage's core. */
function* answer(
  backend: Backend,
  { read: readGrids, config, idOf, pretrained, encoder }: Attributor,
  dialogue: Dialogue,
  passage: Passage,
  { fixed, closed }: Guidance,
): Steps<Attribution[]> {
  const { start, end, core } = passage;
  const settled = dialogue.lines.slice(start, end).map(({ quote }) => fixed?.get(quote));
  const candidates = [...new Set([...passage.candidates, ...settled.flatMap((one) => one ?? [])])];
  const height = candidates.length + 1;
  const question = {
    grid: gridOf(dialogue, { ...passage, candidates }, idOf, pretrained),
    fixed: settled.map((one) => (one === undefined ? -1 : [...candidates, null].indexOf(one))),
  };
  const { wording } = question.grid;
  if (wording && encoder) wording.encoded = yield* encoder.readWords(backend, wording.pieces);
  yield;
  const [speakers, addressees] = withTape(backend, "infer", (tape) => {
    const { speaker, addressee } = readGrids(tape, [question]).rounds[config.rounds - 1];
    return [read(speaker), read(addressee)];
  });
  const isAllowed = (character: number): boolean => !closed || dialogue.cast[character].given !== undefined;

  return dialogue.lines.slice(core.start, core.end).map((_, i) => {
    const column = core.start - start + i;
    const chanceOf = (row: number): number => Math.exp(speakers[column * height + row]);
    const [best] = candidates
      .map((character, row) => ({ character, chance: chanceOf(row) }))
      .filter(({ character }) => isAllowed(character))
      .sort((a, b) => b.chance - a.chance);
    const isOffered = best && (closed || best.chance >= Math.min(LEAST_CHANCE, chanceOf(height - 1)));
    const isFixed = settled[column] !== undefined;
    const character = isFixed ? settled[column] : isOffered ? best.character : null;
    if (typeof character !== "number") return NOBODY;
    return {
      character,
      score: isFixed ? 1 : calibrated(best.chance, config.calibration),
      addressees: candidates.filter(
        (other, row) => other !== character && isAllowed(other) && addressees[column * height + row] > 0,
      ),
      mention: nearestMention(dialogue, core.start + i, character),
    };
  });
}

/** A character whose gender the names left open takes that of the "he said" or "she said" beside their lines. */
function learnGenders({ cast, lines }: Dialogue, quotes: Attribution[]): void {
  const votes = cast.map(() => ({ male: 0, female: 0 }));
  for (const { quote, tagged } of lines) {
    const { character, score } = quotes[quote];
    if (character !== null && tagged?.gender && Number(score) > 0.8) votes[character][tagged.gender]++;
  }
  for (const [i, character] of cast.entries())
    if (character.kind !== "narrator") character.gender ??= genderByPronouns(votes[i], 1);
}

/** Finds the cast of a text and the speaker of each quote, a passage at a time. */
export function* attribute(
  backend: Backend,
  attributor: Attributor,
  document: TaggedDocument,
  guidance: Guidance = {},
): Steps<Attributed> {
  const dialogue = yield* readDialogue(document, guidance.cast);
  const quotes = document.quotes.map(() => NOBODY);
  for (const passage of passagesOf(dialogue, attributor.config)) {
    const answers = yield* answer(backend, attributor, dialogue, passage, guidance);
    for (const [i, attribution] of answers.entries())
      quotes[dialogue.lines[passage.core.start + i].quote] = attribution;
    guidance.onProgress?.(passage.core.end / dialogue.lines.length);
    yield;
  }
  learnGenders(dialogue, quotes);
  return { cast: dialogue.cast, quotes };
}
