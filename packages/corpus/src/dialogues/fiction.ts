import { companyOf } from "./company.ts";
import { writeConversation } from "./conversation.ts";
import { ALONE, EMPTY_SCENES, STATEMENTS } from "./phrases.ts";
import type { Person, Scene } from "./scene.ts";

/** A voice with a place before it, and either one person or nobody. */
function writeLoneQuote(scene: Scene): void {
  const speaker = scene.chance(0.5) ? scene.newPerson("given") : null;
  scene.paragraph(scene.fill(scene.pick(speaker ? ALONE : EMPTY_SCENES), speaker ?? undefined));
  scene.paragraph({ words: `${scene.pick(STATEMENTS)}.`, speaker });
}

/** People who go by their several names in turn, with nothing but those names to show who is who. */
function writeSightings(scene: Scene): void {
  const people = companyOf(scene, 2).filter(({ name, short }) => /^\p{Lu}/u.test(name) && short !== "I");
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
  if (scene.chance(0.08)) writeLoneQuote(scene);
  else if (scene.chance(0.11)) writeSightings(scene);
  else writeConversation(scene);
}
