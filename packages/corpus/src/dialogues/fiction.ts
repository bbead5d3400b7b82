import {
  ACTIONS,
  ALONE,
  ANSWERS,
  ARRIVALS,
  EMPTY_SCENES,
  ENTRANCES,
  NEWCOMERS,
  QUESTIONS,
  STATEMENTS,
  STRANGERS,
  TAG_VERBS,
} from "./phrases.ts";
import { capitalised, type Person, pronounOf, type Scene } from "./scene.ts";

interface Turn {
  speaker: Person;
  addressee: Person;
  /** Whether the text must show who speaks, and who is spoken to. */
  namesSpeaker: boolean;
  namesAddressee: boolean;
  isAnswer: boolean;
}

/** Writes one paragraph of a conversation, and says whether it is a question. */
function writeTurn(
  scene: Scene,
  { speaker, addressee, namesSpeaker, namesAddressee, isAnswer }: Turn,
): boolean {
  const isQuestion = !isAnswer && scene.chance(0.5);
  const sentence = scene.pick(isQuestion ? QUESTIONS : isAnswer ? ANSWERS : STATEMENTS);
  const calls = addressee.gender && (namesAddressee || scene.chance(0.1));
  const words = calls
    ? scene.pick([`${sentence}, ${addressee.short}`, `${addressee.short}, ${sentence.toLowerCase()}`])
    : sentence;
  const quote = (mark: string) => ({ words: words + (isQuestion ? "?" : mark), speaker, addressee });
  const isPlain = speaker.gender && addressee.gender && speaker.gender !== addressee.gender;
  const subject = isPlain && !namesSpeaker && scene.chance(0.5) ? pronounOf(speaker) : speaker.short;
  const verb = isQuestion ? "asked" : scene.pick(TAG_VERBS);
  const action = `${capitalised(subject)} ${scene.fill(scene.pick(ACTIONS), speaker, addressee)}.`;
  const more =
    scene.chance(0.25) && !isQuestion ? [{ words: `${scene.pick(STATEMENTS)}.`, speaker, addressee }] : [];
  const reaction = scene.chance(0.3)
    ? [`${capitalised(addressee.short)} ${scene.pick(["smiled", "waited", "looked away"])}.`]
    : [];
  const tagged = [
    [quote(","), `${subject} ${verb}.`, ...more],
    [quote(","), `${verb} ${speaker.short}.`, ...more],
    [`${capitalised(subject)} ${verb},`, quote(scene.pick([".", "!"])), ...reaction],
    [action, quote(".")],
  ];
  // Short texts often keep two speakers in one paragraph.
  if (scene.chance(0.2)) scene.runOn(...scene.pick([...tagged, [action, quote(".")]]));
  else scene.paragraph(...(namesSpeaker || scene.chance(0.35) ? scene.pick(tagged) : [quote(".")]));
  return isQuestion;
}

/** Two people take turns. The second is named by the narration, a vocative or a tag. */
function writeConversation(scene: Scene): void {
  const first = scene.newPerson("given");
  const isStranger = scene.chance(0.3);
  const second = isStranger ? scene.enter(scene.pick(STRANGERS)) : scene.newPerson("given");
  const isSet = scene.chance(0.5);
  if (isSet) scene.paragraph(scene.fill(scene.pick(isStranger ? ALONE : ARRIVALS), first, second));
  const pair = scene.chance(0.5) ? [first, second] : [second, first];
  const isCalled = !isStranger && scene.chance(0.5);
  const turns = scene.pick([1, 2, 2, 3, 3, 4, 5, 7]);
  let isAnswer = false;
  for (let turn = 0; turn < turns; turn++) {
    const [speaker, addressee] = [pair[turn % 2], pair[1 - (turn % 2)]];
    const isKnown = isCalled || (isSet && speaker.gender);
    const namesSpeaker = turn === 0 || (turn === 1 && !isKnown);
    isAnswer = writeTurn(scene, {
      speaker,
      addressee,
      namesSpeaker,
      namesAddressee: turn === 0 && isCalled,
      isAnswer,
    });
  }
  if (!isStranger && scene.chance(0.25)) {
    const newcomer = scene.enter(scene.pick(NEWCOMERS));
    const words = `${scene.pick(QUESTIONS)}?`;
    scene.paragraph(`${capitalised(newcomer.name)} ${scene.pick(ENTRANCES)}.`, { words, speaker: newcomer });
  }
}

/** A voice with a place before it, and either one person or nobody. */
function writeLoneQuote(scene: Scene): void {
  const speaker = scene.chance(0.5) ? scene.newPerson("given") : null;
  scene.paragraph(scene.fill(scene.pick(speaker ? ALONE : EMPTY_SCENES), speaker ?? undefined));
  scene.paragraph({ words: `${scene.pick(STATEMENTS)}.`, speaker });
}

export const writeFiction = (scene: Scene): void =>
  scene.chance(0.12) ? writeLoneQuote(scene) : writeConversation(scene);
