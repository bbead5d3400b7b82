// One paragraph of a conversation, in one of the ways that fiction has of showing who speaks.
import {
  ACTIONS,
  ANSWERS,
  BEGINNINGS,
  BREAKINGS,
  CUTTING_VERBS,
  CUTTINGS,
  GESTURES,
  OBJECTIONS,
  QUESTIONS,
  RESUMPTIONS,
  STATEMENTS,
  TAG_VERBS,
} from "./phrases.ts";
import { capitalised, type Person, type Piece, pronounOf, type Scene } from "./scene.ts";

const WORDS = {
  statement: STATEMENTS,
  question: QUESTIONS,
  answer: ANSWERS,
  beginning: BEGINNINGS,
  objection: OBJECTIONS,
  resumption: RESUMPTIONS,
};

/** A `beginning` is cut off by an `objection`. */
export type Move = keyof typeof WORDS;

export interface Turn {
  speaker: Person;
  addressee: Person;
  move: Move;
  /** Whether the text must show who speaks, and who is spoken to. */
  namesSpeaker: boolean;
  namesAddressee: boolean;
  /** Whether "he" or "she" can only be the speaker. */
  isPlain: boolean;
}

function wordsOf(scene: Scene, { addressee: { called }, move, namesAddressee }: Turn): string {
  const sentence = scene.pick(WORDS[move]);
  if (!called || !(namesAddressee || scene.chance(0.1))) return sentence;
  if (move !== "beginning" && scene.chance(0.65)) return `${sentence}, ${called}`;
  return `${capitalised(called)}, ${sentence.replace(/^(?!I\b)./, (first) => first.toLowerCase())}`;
}

export function writeTurn(scene: Scene, turn: Turn): void {
  const { speaker, addressee, move, namesSpeaker, isPlain } = turn;
  const words = wordsOf(scene, turn);
  const ownMark = move === "question" ? "?" : move === "beginning" ? "—" : undefined;
  const quote = (mark: string): Piece => ({ words: words + (ownMark ?? mark), speaker, addressee });
  const subject = (): string =>
    isPlain && !namesSpeaker && scene.chance(0.5) ? pronounOf(speaker) : scene.refer(speaker);
  const verbs = { question: ["asked"], beginning: BREAKINGS, objection: CUTTING_VERBS }[move as string];
  const verb = scene.pick(verbs ?? TAG_VERBS);
  const does = (deeds: string[]): string =>
    `${capitalised(subject())} ${scene.fill(scene.pick(deeds), speaker, addressee)}.`;
  const action = (): string =>
    speaker.short !== "I" && scene.chance(0.1)
      ? `${capitalised(scene.refer(speaker))}'s ${scene.pick(GESTURES)}.`
      : does(ACTIONS);
  const more =
    scene.chance(0.3) && !ownMark ? [{ words: `${scene.pick(STATEMENTS)}.`, speaker, addressee }] : [];
  const reaction = (): string[] =>
    scene.chance(0.3)
      ? [`${capitalised(scene.refer(addressee))} ${scene.pick(["smiled", "waited", "looked away"])}.`]
      : [];
  const tagged: (() => Piece[])[] = [
    () => [quote(","), `${subject()} ${verb}.`, ...more],
    () => [quote(","), `${subject()} ${verb}.`, ...more],
    () => [quote(","), `${verb} ${scene.refer(speaker)}.`, ...more],
    () => [`${capitalised(subject())} ${verb},`, quote(scene.pick([".", "!"])), ...reaction()],
    () => [move === "objection" ? does(CUTTINGS) : action(), quote(".")],
  ];
  const acted = (): Piece[] => [quote("."), action(), ...more];
  // Short texts often keep two speakers in one paragraph.
  if (scene.chance(0.1)) scene.runOn(...scene.pick(tagged)());
  else if (!namesSpeaker && scene.chance(0.55)) scene.paragraph(quote("."));
  else scene.paragraph(...(move !== "beginning" && scene.chance(0.35) ? acted() : scene.pick(tagged)()));
}
