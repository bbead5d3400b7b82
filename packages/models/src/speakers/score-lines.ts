import type { LineScorer, LineScores, Scene } from "@referent/cast";
import { type Backend, read, withTape } from "@referent/engine";
import { flatMapInSteps, type Steps } from "@referent/text";
import { sigmoid } from "../chances.ts";
import type { TransformerEncoder } from "../encoder/network.ts";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import type { SpeakersConfig } from "./config.ts";
import { type Dialogue, readDialogue } from "./dialogue.ts";
import { gridOf } from "./grid.ts";
import type { GridReader } from "./network.ts";
import { type Passage, passagesOf } from "./passages.ts";

export interface Attributor {
  read: GridReader;
  config: SpeakersConfig;
  idOf(feature: string): number;
  /** Where the config has an `encoder`. */
  pretrained?: PretrainedEncoder;
  encoder?: TransformerEncoder;
}

/** The scores of a passage's core. `settled` holds each of its lines' speakers, where that is known. */
function* scorePassage(
  backend: Backend,
  { read: readGrids, config, idOf, pretrained, encoder }: Attributor,
  dialogue: Dialogue,
  passage: Passage,
  settled: (number | null | undefined)[],
): Steps<LineScores[]> {
  const { start, core } = passage;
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
  return dialogue.lines.slice(core.start, core.end).map((_, i) => {
    const first = (core.start - start + i) * height;
    return {
      candidates,
      speakers: Array.from(speakers.subarray(first, first + height), Math.exp),
      addressees: candidates.map((_, row) => sigmoid(addressees[first + row])),
    };
  });
}

/** Scores a passage at a time. A passage is scored again only when what is known of its lines has changed. */
export function* lineScorer(backend: Backend, attributor: Attributor, scene: Scene): Steps<LineScorer> {
  const dialogue = yield* readDialogue(scene, attributor.config);
  const last = new Map<number, { key: string; scores: LineScores[] }>();
  const passages = yield* flatMapInSteps(passagesOf(dialogue, attributor.config), (passage) => [passage]);
  return function* (known) {
    const all: LineScores[] = [];
    for (const [index, passage] of passages.entries()) {
      const settled = Array.from({ length: passage.end - passage.start }, (_, i) =>
        known.get(passage.start + i),
      );
      const [key, kept] = [settled.map(String).join(), last.get(index)];
      const scores =
        kept?.key === key
          ? kept.scores
          : yield* scorePassage(backend, attributor, dialogue, passage, settled);
      last.set(index, { key, scores });
      all.push(...scores);
      yield;
    }
    return all;
  };
}
