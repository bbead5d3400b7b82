// The lines to check, with the most useful correction first.
import { spanIndexAt } from "@referent/text";
import type { ScriptChapter, ScriptPart } from "../script.ts";
import type { TextSpan } from "../span.ts";
import type { Quote, Voice } from "../speakers.ts";
import { conversationsOf, type Turn } from "./turns.ts";

/** The first doubtful quote of a turn, which is what one speaker says in one paragraph. */
export interface Doubt extends TextSpan, Pick<Voice, "speaker" | "character" | "score"> {
  /** An index in the script's `chapters`. */
  chapter: number;
  /** How many turns are likely to be mended by settling it: its own, and those that follow from it. */
  worth: number;
}

/** A line whose score is below this is doubtful. */
const SURE = 0.9;
/** How much of a turn's doubt is settled with that of the next turn, and how many turns away that is felt. */
const [CARRY, REACH] = [0.5, 4];

/** The chance that a part has the wrong speaker. A rule gives no scores, so only its gaps are doubted. */
const doubtOf = ({ speaker, score, nobody }: ScriptPart): number =>
  speaker === null && !nobody ? 1 : 1 - (score ?? 1);

export const isDoubtful = (part: ScriptPart): boolean => part.kind === "speech" && doubtOf(part) > 1 - SURE;

/** How far settling a turn settles each of those around it. Nothing carries past a turn that is sure. */
function* sway(doubts: number[], from: number): Generator<[turn: number, share: number]> {
  yield [from, 1];
  for (const side of [-1, 1]) {
    for (let away = 1; away <= REACH && doubts[from + side * away] > 0; away++)
      yield [from + side * away, CARRY ** away];
  }
}

function doubtsIn(turns: Turn[], spoken: Quote[]): Doubt[] {
  const parts = turns.map((turn) => turn.parts.find(isDoubtful));
  const doubts = parts.map((part) => (part ? doubtOf(part) : 0));
  const left = [...doubts];
  const worthOf = (turn: number): number =>
    [...sway(doubts, turn)].reduce((sum, [other, share]) => sum + share * left[other], 0);
  const bestFirst = [...doubts.keys()]
    .map((turn) => ({ turn, worth: worthOf(turn) }))
    .sort((a, b) => b.worth - a.worth);
  return bestFirst.flatMap(({ turn }) => {
    const part = parts[turn];
    if (!part) return [];
    // What a better correction nearby will have settled is not counted again.
    const worth = worthOf(turn);
    for (const [other, share] of sway(doubts, turn)) left[other] *= 1 - share;
    const { text, start, end, speaker, character, score } = spoken[spanIndexAt(spoken, part.start)];
    return { text, start, end, speaker, character, score, chapter: turns[turn].chapter, worth };
  });
}

/**
 * The doubtful lines of a script. One that settles a conversation comes before one that settles only itself.
 *
 * @example
 * const { answers, correct } = await read(novel, { script: true });
 * const [{ start }] = doubtfulLines(answers.script, answers.quotes);
 * await correct({ fixed: [{ start, speaker: "Watson" }] });
 */
export function doubtfulLines(chapters: ScriptChapter[], quotes: Quote[]): Doubt[] {
  const spoken = quotes.filter(({ speech }) => speech);
  return conversationsOf(chapters)
    .flatMap((turns) => doubtsIn(turns, spoken))
    .sort((a, b) => b.worth - a.worth || a.start - b.start);
}
