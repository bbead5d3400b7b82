import { pairOf } from "./pairs.ts";
import {
  ACTIONS,
  ALONE,
  ANSWERS,
  ARRIVALS,
  BREAKINGS,
  EMPTY_SCENES,
  ENTRANCES,
  NEWCOMERS,
  QUESTIONS,
  STATEMENTS,
  TAG_VERBS,
} from "./phrases.ts";
import { capitalised, type Person, type Piece, pronounOf, type Scene } from "./scene.ts";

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
    ? scene.pick([
        `${sentence}, ${addressee.called}`,
        `${capitalised(addressee.called)}, ${sentence.replace(/^(?!I )./, (first) => first.toLowerCase())}`,
      ])
    : sentence;
  const quote = (mark: string) => ({ words: words + (isQuestion ? "?" : mark), speaker, addressee });
  const isPlain = speaker.gender && addressee.gender && speaker.gender !== addressee.gender;
  const subject = (): string =>
    isPlain && !namesSpeaker && scene.chance(0.5) ? pronounOf(speaker) : scene.refer(speaker);
  const verb = isQuestion ? "asked" : scene.pick(TAG_VERBS);
  const action = (): string =>
    `${capitalised(subject())} ${scene.fill(scene.pick(ACTIONS), speaker, addressee)}.`;
  const more =
    scene.chance(0.25) && !isQuestion ? [{ words: `${scene.pick(STATEMENTS)}.`, speaker, addressee }] : [];
  const reaction = (): string[] =>
    scene.chance(0.3)
      ? [`${capitalised(scene.refer(addressee))} ${scene.pick(["smiled", "waited", "looked away"])}.`]
      : [];
  const tagged: (() => Piece[])[] = [
    () => [quote(","), `${subject()} ${verb}.`, ...more],
    () => [quote(","), `${verb} ${scene.refer(speaker)}.`, ...more],
    () => [quote(","), `${verb} ${scene.refer(speaker)}.`],
    () => [`${capitalised(subject())} ${verb},`, quote(scene.pick([".", "!"])), ...reaction()],
    () => [action(), quote(".")],
  ];
  const acted = [
    () => [quote("."), action(), ...more],
    () => [{ words: `${words}—`, speaker, addressee }, `${capitalised(subject())} ${scene.pick(BREAKINGS)}.`],
  ];
  // Short texts often keep two speakers in one paragraph.
  if (scene.chance(0.15)) scene.runOn(...scene.pick(tagged)());
  else if (namesSpeaker || scene.chance(0.45))
    scene.paragraph(...scene.pick([...tagged, ...acted, acted[0]])());
  else scene.paragraph(quote("."));
  return isQuestion;
}

/** Two people take turns. The second is named by the narration, a vocative or a tag. */
function writeConversation(scene: Scene): void {
  const [first, second] = pairOf(scene);
  const isStranger = second.gender === undefined;
  // "Dad" does not say who he is.
  const isParent = !scene.characters[second.index].aliases.includes(second.called);
  const isSet = scene.chance(0.5);
  if (isSet) scene.paragraph(scene.fill(scene.pick(isStranger ? ALONE : ARRIVALS), first, second));
  const pair = scene.chance(0.5) ? [first, second] : [second, first];
  const isCalled = !isStranger && scene.chance(0.5);
  const turns = scene.pick([1, 2, 2, 3, 3, 4, 5, 7]);
  let isAnswer = false;
  for (let turn = 0; turn < turns; turn++) {
    const [speaker, addressee] = [pair[turn % 2], pair[1 - (turn % 2)]];
    const isKnown = (isCalled && !isParent) || (isSet && speaker.gender);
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

/** People who go by their several names in turn, with nothing but those names to show who is who. */
function writeSightings(scene: Scene): void {
  const people = pairOf(scene).filter(({ gender, short }) => gender && short !== "I");
  const namesOf = ({ index }: Person): string[] => [
    ...new Set([scene.characters[index].name, ...scene.characters[index].aliases]),
  ];
  for (const name of people.flatMap((person) =>
    namesOf(person).filter((_, i) => i === 0 || scene.chance(0.7)),
  )) {
    scene.paragraph(scene.fill(scene.pick(ALONE).replace("NAME", name)));
    const gap = Array.from({ length: scene.pick([0, 1, 30]) }, () => scene.fill(scene.pick(EMPTY_SCENES)));
    if (gap.length > 0) scene.paragraph(...gap);
  }
  if (scene.text === "") writeLoneQuote(scene);
}

export function writeFiction(scene: Scene): void {
  if (scene.chance(0.12)) writeLoneQuote(scene);
  else if (scene.chance(0.15)) writeSightings(scene);
  else writeConversation(scene);
}
