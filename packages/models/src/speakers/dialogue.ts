// A scene as the speaker network sees it: the lines, and the places where somebody who might speak appears.
import {
  aliasesOf,
  type Bearer,
  bearersOf,
  type Gender,
  genderOf,
  kindOf,
  type Mention,
  type Name,
  type Role,
  type Scene,
  type Line as StoryLine,
  type TaggedDocument,
  TELLING_PRONOUNS,
} from "@referent/cast";
import { flatMapInSteps, type Span, type Steps, spanIndexAt } from "@referent/text";
import type { SpeakersConfig } from "./config.ts";
import { type Spell, speller } from "./spelling.ts";
import { type Likeness, learnVoices } from "./voices.ts";

/** A name anywhere, or in narration a description, "he", "she" or "I". Its span is the mention's core. */
export interface Appearance extends Span {
  kind: "name" | "description" | "pronoun" | "narrator";
  text: string;
  /** The index of the line that it stands in, or -1 in narration. */
  quote: number;
  role: Role;
  gender?: Gender;
  /** Its index in the cast. A pronoun has none. */
  character?: number;
  /** Whom its links lead back to. */
  leanings: Bearer[];
}

export interface Line extends StoryLine {
  /** The subject of its tag. */
  tagged?: Appearance;
  /** Kept once they are worked out, since passages overlap. */
  features?: string[];
  /** The first pronouns and terms of address inside it. */
  inside: { mention: Mention; leanings: Bearer[] }[];
}

/** Where a character appears, in order. */
export interface Appearances {
  all: Appearance[];
  narrated: Appearance[];
  /** In narration, as the subject of any verb. */
  subjects: Appearance[];
  /** As the subject of a speech tag. */
  tags: Appearance[];
  vocatives: Appearance[];
  /** As a subject in narration, counting the pronouns and descriptions that lean to them. */
  leaning: Appearance[];
}

export interface Dialogue {
  document: TaggedDocument;
  lines: Line[];
  mentions: Appearance[];
  cast: { name: string; aliases: string[]; kind: Name["kind"]; gender?: Gender }[];
  /** For each of the cast. */
  appearances: Appearances[];
  likeness: Likeness;
  /** Whether the network reads what the links say. */
  hasLinks: boolean;
  spell: Spell;
}

function appearanceOf({ people, leanings }: Scene, mention: Mention): Appearance | undefined {
  const { kind, line, role, core, text, gender, index } = mention;
  const character = bearersOf(people, mention)[0]?.person.id;
  const isPronoun = kind === "he" || kind === "she" || (role === "speaker" && character === undefined);
  if (isPronoun ? line >= 0 : character === undefined || (line >= 0 && kind !== "name")) return undefined;
  const own = isPronoun ? "pronoun" : kind === "i" ? "narrator" : kind === "name" ? "name" : "description";
  return {
    start: core.start,
    end: core.end,
    kind: own,
    text,
    quote: line,
    role,
    gender,
    character,
    leanings: leanings[index],
  };
}

function appearancesOf(cast: unknown[], mentions: Appearance[]): Appearances[] {
  const found = cast.map(
    (): Appearances => ({ all: [], narrated: [], subjects: [], tags: [], vocatives: [], leaning: [] }),
  );
  for (const mention of mentions) {
    const { quote, role, character, leanings } = mention;
    const isSubject = quote < 0 && (role === "subject" || role === "speaker");
    for (const { person, chance } of isSubject ? leanings : [])
      if (chance > 0.5) found[person.id].leaning.push(mention);
    if (character === undefined) continue;
    const { all, narrated, subjects, tags, vocatives } = found[character];
    all.push(mention);
    if (quote < 0) narrated.push(mention);
    if (isSubject) subjects.push(mention);
    if (role === "speaker") tags.push(mention);
    if (role === "vocative") vocatives.push(mention);
  }
  return found;
}

export function* readDialogue(scene: Scene, { links }: Pick<SpeakersConfig, "links">): Steps<Dialogue> {
  const { story, people, leanings } = scene;
  const lines = story.lines.map(
    (line): Line => ({ ...line, tagged: undefined, features: undefined, inside: [] }),
  );
  const mentions: Appearance[] = [];
  const tags = new Map<Mention | undefined, Appearance>();
  yield* flatMapInSteps(story.mentions, (mention) => {
    const { line, kind, role, isPerson, index } = mention;
    const isTelling = kind === "noun" ? role === "vocative" : isPerson && kind !== "name";
    const inside = isTelling ? lines[line]?.inside : undefined;
    if (inside && inside.filter((one) => one.mention.kind === kind).length < TELLING_PRONOUNS)
      inside.push({ mention, leanings: leanings[index] });
    const appearance = appearanceOf(scene, mention);
    if (!appearance) return [];
    if (role === "speaker") tags.set(mention, appearance);
    // Appearances do not overlap: "her aunt" hides "her", and a speech tag's subject hides all that it holds.
    if (mentions.at(-1)?.role === "speaker" && appearance.start < mentions[mentions.length - 1].end)
      return [];
    while ((mentions.at(-1)?.end ?? 0) > appearance.start) mentions.pop();
    mentions.push(appearance);
    return [];
  });
  for (const [i, line] of lines.entries()) line.tagged = tags.get(story.tagged[i]);
  const cast = people.cast.map((person) => {
    const aliases = aliasesOf(person);
    return { name: aliases[0], aliases, kind: kindOf(person), gender: genderOf(person.votes) };
  });
  const { document } = story;
  const likeness = yield* learnVoices(
    story,
    lines.map(({ tagged }) => tagged?.character),
  );
  return {
    document,
    lines,
    mentions,
    cast,
    likeness,
    appearances: appearancesOf(cast, mentions),
    hasLinks: links,
    spell: speller(),
  };
}

/** The mentions that lie between two tokens. */
export const mentionsBetween = (mentions: Appearance[], start: number, end: number): Appearance[] =>
  mentions.slice(spanIndexAt(mentions, start), spanIndexAt(mentions, end));
