// The two people of a conversation, and the names that each goes by.
import { LONG_NAMES, STRANGERS, SURNAMES } from "./phrases.ts";
import type { Person, Scene } from "./scene.ts";

const titled = (scene: Scene, { gender }: Pick<Person, "gender">, surname: string): string =>
  `${scene.pick(gender === "male" ? ["Mr.", "Mr.", "Mr.", "Dr."] : ["Mrs.", "Mrs.", "Miss", "Ms."])} ${surname}`;

/** Somebody who enters by a full name, and is then called by a part of it. */
function fullyNamed(scene: Scene): Person {
  const person = scene.newPerson("unintroduced");
  const [given, surname] = person.name.split(" ");
  const formal = titled(scene, person, surname);
  const short = scene.pick([given, given, formal, person.gender === "male" ? surname : given]);
  return scene.rename(person, { short, called: scene.pick([short, formal, given]) });
}

function nicknamed(scene: Scene): Person {
  const gender = scene.pick(["female", "male"] as const);
  const [long, short] = scene
    .pick(
      LONG_NAMES[gender].filter(
        (pair) => !scene.characters.some(({ name }) => name.startsWith(pair.slice(0, 3))),
      ),
    )
    .split(" ");
  const surname = scene.pick(
    SURNAMES.filter((one) => scene.characters.every(({ name }) => !name.includes(one))),
  );
  const name = scene.pick([long, `${long} ${surname}`, titled(scene, { gender }, `${long} ${surname}`)]);
  return scene.rename(scene.enter(name, long, gender), {
    short: scene.pick([long, short, short]),
    called: short,
  });
}

const anybody = (scene: Scene): Person =>
  scene.chance(0.55) ? scene.newPerson("given") : scene.chance(0.65) ? fullyNamed(scene) : nicknamed(scene);

/** A child, and a parent who is known by their surname. */
function family(scene: Scene): Person[] {
  const child = scene.newPerson("unintroduced");
  const [given, surname] = child.name.split(" ");
  const gender = scene.pick(["female", "male"] as const);
  const name = `${gender === "male" ? "Mr." : "Mrs."} ${surname}`;
  const parent = scene.enter(name, name, gender);
  parent.called = scene.pick(gender === "male" ? ["Dad", "Father", "sir"] : ["Mum", "Mother", "Mom"]);
  return [scene.rename(child, { short: given, called: given }), parent];
}

/** One who tells the story. Only the other's words can show their name. */
function narrator(scene: Scene): Person {
  const person = scene.newPerson("unintroduced");
  const [given, surname] = person.name.split(" ");
  return scene.rename(person, {
    short: "I",
    called: scene.pick([given, surname, titled(scene, person, surname)]),
  });
}

/** Only the second can be without a name, and so without a gender. */
export function pairOf(scene: Scene): Person[] {
  if (scene.chance(0.15)) return family(scene);
  const first = scene.chance(0.2) ? narrator(scene) : anybody(scene);
  return [first, scene.chance(0.25) ? scene.enter(scene.pick(STRANGERS)) : anybody(scene)];
}
