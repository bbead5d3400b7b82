// Who speaks when. A line goes without a tag only where a reader could tell whose it is.
import { companyOf } from "./company.ts";
import { ALONE, ARRIVALS, ENTRANCES, JOININGS, NEWCOMERS, QUESTIONS, SILENCES } from "./phrases.ts";
import { capitalised, type Person, type Scene } from "./scene.ts";
import { type Move, type Turn, writeTurn } from "./turn.ts";

const OPEN_MOVES: Move[] = ["question", "question", "statement", "statement", "statement", "beginning"];
const NEXT_MOVES: Partial<Record<Move, Move[]>> = {
  question: ["answer", "answer", "answer", "beginning"],
  beginning: ["objection"],
  objection: ["resumption", "resumption", "statement"],
};

type Parts = Pick<Turn, "speaker" | "addressee" | "namesSpeaker" | "namesAddressee">;

/** Mostly whoever was spoken to replies. Or they keep silent or turn to another, or another joins in. */
function nextParts(scene: Scene, company: Person[], last: Turn, isExpected: boolean): Parts {
  const { speaker, addressee, move } = last;
  const others = company.filter((one) => one !== speaker && one !== addressee);
  const third = others.length > 0 && scene.chance(0.4) ? scene.pick(others) : undefined;
  if (third?.called && scene.chance(0.35))
    return {
      speaker: addressee,
      addressee: third,
      namesSpeaker: !isExpected || scene.chance(0.5),
      namesAddressee: true,
    };
  if (third) return { speaker: third, addressee: speaker, namesSpeaker: true, namesAddressee: false };
  if (move !== "beginning" && scene.chance(0.06)) {
    scene.paragraph(`${capitalised(scene.refer(addressee))} ${scene.pick(SILENCES)}.`);
    return { speaker, addressee, namesSpeaker: scene.chance(0.5), namesAddressee: false };
  }
  return { speaker: addressee, addressee: speaker, namesSpeaker: !isExpected, namesAddressee: false };
}

/** Says who is there, and gives those whom it names. */
function setScene(scene: Scene, [first, second, ...others]: Person[]): Person[] {
  if (scene.chance(0.4)) return [];
  if (!second.called) {
    scene.paragraph(scene.fill(scene.pick(ALONE), first));
    return [first];
  }
  const later = others.map((one) => scene.fill(scene.pick(JOININGS), undefined, one));
  scene.paragraph(scene.fill(scene.pick(ARRIVALS), first, second), ...later);
  return [first, second, ...others];
}

export function writeConversation(scene: Scene): void {
  const company = companyOf(scene, scene.pick([2, 2, 2, 3, 3, 3, 4]));
  const seen = setScene(scene, company);
  const [speaker, addressee] = scene.chance(0.5) ? company : [company[1], company[0]];
  const namesAddressee = addressee.called !== undefined && scene.chance(0.5);
  // "Dad" does not say who he is, and nor does the name of somebody whom the story calls "my sister".
  const isNamedBy = ({ called, index, name }: Person): boolean =>
    called !== undefined && /^\p{Lu}/u.test(name) && scene.characters[index].aliases.includes(called);
  let isExpected =
    (namesAddressee && isNamedBy(addressee)) || (company.length === 2 && seen.includes(addressee));
  let parts: Parts = { speaker, addressee, namesSpeaker: true, namesAddressee };
  let moves = OPEN_MOVES;
  const heard = new Set<Person>();
  for (let left = scene.pick([1, 2, 3, 3, 5, 7]) + 4 * (company.length - 2); left > 0; left--) {
    const { gender, short } = parts.speaker;
    const rivals = company.filter(
      (one) => one !== parts.speaker && one.short !== "I" && (one.gender ?? gender) === gender,
    );
    const turn = {
      ...parts,
      move: scene.pick(moves),
      isPlain: short === "I" || (gender !== undefined && rivals.length === 0),
    };
    writeTurn(scene, turn);
    heard.add(turn.speaker);
    if (heard.size > 1)
      isExpected = heard.has(turn.addressee) && !turn.namesAddressee ? true : isNamedBy(turn.addressee);
    if (left > 1) parts = nextParts(scene, company, turn, isExpected);
    moves = NEXT_MOVES[turn.move] ?? OPEN_MOVES;
  }
  if (company.every(({ called }) => called) && scene.chance(0.2)) {
    const newcomer = scene.enter(scene.pick(NEWCOMERS));
    const words = `${scene.pick(QUESTIONS)}?`;
    scene.paragraph(`${capitalised(newcomer.name)} ${scene.pick(ENTRANCES)}.`, { words, speaker: newcomer });
  }
}
