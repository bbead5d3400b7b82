import { CLAIMS, FRAGMENTS, OFFICIALS, POSTS, REPORTS, TAG_ENDINGS } from "./phrases.ts";
import { capitalised, type Person, type Piece, pronounOf, type Scene } from "./scene.ts";

/** One source's paragraphs. Unlike in fiction, a quote without a tag goes on with the same speaker. */
function writeSource(scene: Scene, speaker: Person, isNew: boolean, bystander: Person): void {
  const claim = (mark: string): Piece => ({ words: scene.pick(CLAIMS) + mark, speaker });
  const ending = (): string => scene.fill(scene.pick(TAG_ENDINGS), speaker, bystander);
  const name = isNew ? speaker.name : speaker.short;
  const aside = isNew && speaker.gender ? `, ${scene.pick(POSTS)}` : "";
  const subject = aside === "" ? name : `${name}${aside},`;
  const again = speaker.gender && scene.chance(0.7) ? pronounOf(speaker) : speaker.short;
  const fragment = { words: `${scene.pick(FRAGMENTS)}.`, speaker };
  const openings: Piece[][] = [
    [claim(","), `said ${name}${aside}.`],
    [claim(","), `${subject} said${ending()}`],
    [claim(","), `${name} ${scene.pick(["said", "told reporters", "wrote"])}${ending()}`, claim(".")],
    [`${capitalised(subject)} said:`, claim(".")],
    [`${capitalised(subject)} said the plan was`, fragment],
    [`According to ${name}, the outcome is`, fragment],
    [`${capitalised(subject)} said that talks would go on.`, claim(".")],
  ];
  if (scene.chance(0.25))
    scene.paragraph(scene.fill(`${capitalised(subject)} said that OTHER had been told.`, speaker, bystander));
  else scene.paragraph(...scene.pick(openings));
  const sequels: Piece[][] = [
    [claim(".")],
    [claim(","), `${again} ${scene.pick(["said", "added"])}${ending()}`],
    [`${capitalised(again)} added:`, claim(".")],
  ];
  for (let more = scene.pick([0, 0, 1, 1, 2]); more > 0; more--) scene.paragraph(...scene.pick(sequels));
}

export function writeNews(scene: Scene): void {
  const bystander = scene.newPerson("full");
  const sources: Person[] = [];
  for (let left = scene.pick([1, 1, 2, 3, 4, 5, 6]); left > 0; left--) {
    if (scene.chance(0.5)) scene.paragraph(scene.fill(scene.pick(REPORTS), undefined, bystander));
    const isNew = sources.length < 2 || scene.chance(0.5);
    const officials = OFFICIALS.filter((official) => sources.every(({ name }) => name !== official));
    if (isNew) sources.push(scene.chance(0.3) ? scene.enter(scene.pick(officials)) : scene.newPerson("full"));
    writeSource(scene, sources[isNew ? sources.length - 1 : 0], isNew, bystander);
  }
}
