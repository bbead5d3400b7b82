// The people of a conversation, and the names that each goes by.
import { LONG_NAMES, RELATIVES, STRANGERS } from "./phrases.ts";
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
    .pick(LONG_NAMES[gender].filter((pair) => scene.isFree(pair.slice(0, 3))))
    .split(" ");
  const surname = scene.surname();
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

/** "My aunt", "her brother", or the "Dad" of somebody who tells the story. Only speech can show a given name. */
function relative(scene: Scene, of: Person): Person {
  const gender = scene.pick(["female", "male"] as const);
  const [noun, ...terms] = scene.pick(RELATIVES[gender].filter((words) => scene.isFree(words))).split(" ");
  const term = terms.length > 0 ? scene.pick(terms) : undefined;
  const name = term && of.short === "I" && scene.chance(0.4) ? term : `${scene.fill("HIS", of)} ${noun}`;
  const person = scene.enter(name, name, gender);
  if (term && scene.chance(0.6)) return Object.assign(person, { called: term });
  return scene.rename(person, { called: scene.givenName(gender) });
}

function stranger(scene: Scene): Person {
  const person = scene.enter(
    scene.pick(STRANGERS.filter((words) => scene.isFree(words.slice("the ".length)))),
  );
  return Object.assign(person, { called: undefined });
}

function companion(scene: Scene, of: Person): Person {
  if (scene.chance(of.short === "I" ? 0.55 : 0.2)) return relative(scene, of);
  return scene.chance(0.3) ? stranger(scene) : anybody(scene);
}

/** Two people or more. The first has a name. */
export function companyOf(scene: Scene, size: number): Person[] {
  const company = scene.chance(0.12)
    ? family(scene)
    : [scene.chance(0.28) ? narrator(scene) : anybody(scene)];
  while (company.length < size) company.push(companion(scene, company[0]));
  return company;
}
