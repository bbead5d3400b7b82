// What links a line to each candidate: their mentions in and around it, and how lately they were in view.
import { type Bearer, type Gender, headOf, holderOf, wordAt } from "@referent/cast";
import { type Span, spanIndexAt } from "@referent/text";
import { band } from "../cast/features.ts";
import { type Appearance, type Dialogue, type Line, mentionsBetween } from "./dialogue.ts";
import { classOf } from "./line-features.ts";

/** The most mentions that count before a line, inside it and after it. */
const [BEFORE, INSIDE, AFTER] = [8, 8, 5];
const FAR = Number.POSITIVE_INFINITY;

interface Nearby {
  mention: Appearance;
  /** Where it stands, seen from the line. */
  zone: string;
  /** How many mentions lie between them. */
  order: number;
}

function nearby({ document, lines, mentions }: Dialogue, index: number): Nearby[] {
  const line = lines[index];
  const { paragraphs, sentences, tokens } = document;
  function zoneOf(mention: Appearance, side: string, token: number, paragraph: number): string {
    if (mention === line.tagged) return `tag-${line.tag?.side}`;
    const away = Math.min(2, Math.abs(spanIndexAt(paragraphs, mention.start) - paragraph));
    const apart = Math.min(
      2,
      Math.abs(spanIndexAt(sentences, mention.start) - spanIndexAt(sentences, token)),
    );
    // Narration in a paragraph with another line is more likely about that line's speaker.
    const other = side === "before" ? lines[index - 1]?.lastParagraph : lines[index + 1]?.paragraph;
    return `${side}${away}${apart}${spanIndexAt(paragraphs, mention.start) === other ? "shared" : ""}`;
  }
  const before = mentionsBetween(mentions, lines[index - 1]?.end ?? 0, line.start)
    .slice(-BEFORE)
    .reverse();
  const after = mentionsBetween(mentions, line.end, lines[index + 1]?.start ?? tokens.length).slice(0, AFTER);
  const inside = mentionsBetween(mentions, line.start, line.end);
  const ends =
    inside.length > INSIDE ? [...inside.slice(0, INSIDE / 2), ...inside.slice(-INSIDE / 2)] : inside;
  return [
    ...before.map((mention, order) => ({
      mention,
      order,
      zone: zoneOf(mention, "before", line.start, line.paragraph),
    })),
    ...after.map((mention, order) => ({
      mention,
      order,
      zone: zoneOf(mention, "after", line.end - 1, line.lastParagraph),
    })),
    ...ends.map((mention) => ({ mention, order: Number(line.end - mention.end < 4), zone: "inside" })),
  ];
}

function mentionFeatures({ document, spell }: Dialogue, { mention, zone, order }: Nearby): string[] {
  const { start, end, role, kind } = mention;
  const word = (token: number): string =>
    holderOf(document.names, token) >= 0 ? "<name>" : wordAt(document, token);
  const side = zone.slice(0, 3);
  const opensSentence = document.sentences[spanIndexAt(document.sentences, start)].start === start;
  return [
    spell`${zone} ${role}`,
    spell`${side} ${role} ${kind}`,
    spell`${side} ${role} order=${Math.min(order, 3)} opens=${opensSentence}`,
    spell`${side} previous=${word(start - 1)}`,
    spell`${side} next=${word(end)}`,
  ];
}

/** In tokens, to the nearest of these mentions before a line and after it. */
function distances(mentions: Appearance[], { start, end }: Span): [number, number] {
  const before = mentions[spanIndexAt(mentions, start) - 1];
  const after = mentions[spanIndexAt(mentions, end)];
  return [before ? start - before.end : FAR, after ? after.start - end : FAR];
}

const voiceBand = (logRatio: number | undefined): number | undefined =>
  logRatio && Math.sign(logRatio) * band(Math.floor(3 * Math.abs(logRatio)), 6);

/** What the links say of the pronouns and descriptions in and around a line, and whether its terms of address fit. */
function linkFeatures(
  { cast, appearances, spell }: Dialogue,
  line: Line,
  open: Nearby[],
  character: number,
): string[] {
  function leaning(leanings: Bearer[]): number {
    for (const { person, chance } of leanings)
      if (person.id === character) return Math.ceil(5 * Math.min(1, chance));
    return 0;
  }
  const [before] = distances(appearances[character].leaning, line);
  const features = new Set([spell`leaned=${before === FAR ? -1 : band(before / 8, 8)}`]);
  for (const { mention, zone, order } of open) {
    const { kind, role, leanings } = mention;
    if (zone.startsWith("tag")) features.add(spell`tag ${kind} leans=${leaning(leanings)}`);
    else if (leaning(leanings) > 1)
      features.add(spell`${zone} ${role === "subject"} ${order === 0} leans=${leaning(leanings) >> 1}`);
  }
  const { gender } = cast[character];
  for (const { mention, leanings } of line.inside) {
    if (leaning(leanings) > 0)
      features.add(spell`quoted ${mention.gender ? "he" : mention.kind} leans=${leaning(leanings)}`);
    if (mention.kind === "noun" && mention.gender && gender)
      features.add(spell`term fits=${mention.gender === gender}`);
  }
  return [...features];
}

/** How lately a candidate was in view, and how soon they will be. */
interface Seen {
  gender?: Gender;
  isNamed: boolean;
  /** At NAMED, SUBJECT and TAG for those before the line, and NEXT further on for those after it. */
  distances: number[];
  called: number;
}

const [NAMED, SUBJECT, TAG, NEXT] = [0, 2, 4, 1];

/** How many of the others are nearer. Peers have names, and could be of the same gender. */
function rankOf(own: Seen, seen: Seen[], at: number, among: "peers" | "all"): number {
  if (own.distances[at] === FAR) return -1;
  let nearer = 0;
  for (const { gender, isNamed, distances } of seen) {
    const counts = among === "all" || (isNamed && (!gender || !own.gender || gender === own.gender));
    if (counts && distances[at] < own.distances[at]) nearer++;
  }
  return Math.min(3, nearer);
}

/** For each candidate. */
export function pairFeatures(dialogue: Dialogue, index: number, candidates: number[]): string[][] {
  const { cast, appearances, lines, spell } = dialogue;
  const line = lines[index];
  const around = nearby(dialogue, index);
  // Pronouns and descriptions may be anybody of their gender.
  const open = around.filter(
    ({ mention, zone, order }) =>
      (mention.kind === "pronoun" || mention.kind === "description") && (order < 3 || zone.startsWith("tag")),
  );
  const seen = candidates.map((character): Seen => {
    const { narrated, subjects, tags, vocatives } = appearances[character];
    const named = distances(narrated, line);
    const subject = distances(subjects, line);
    const tag = distances(tags, line);
    return {
      gender: cast[character].gender,
      isNamed: cast[character].kind === "named",
      distances: [named[0], named[1], subject[0], subject[1], tag[0], tag[1]],
      called: Math.min(...distances(vocatives, line)),
    };
  });
  const likeness = dialogue.likeness(index, candidates);
  const far = (tokens: number): number => (tokens === FAR ? -1 : band(tokens / 16, 10));

  return candidates.map((character, c) => {
    const own = seen[c];
    const subjectRank = rankOf(own, seen, SUBJECT, "peers");
    const features = [
      spell`voice=${voiceBand(likeness[c])}`,
      spell`named=${far(own.distances[NAMED])}`,
      spell`namedNext=${far(own.distances[NAMED + NEXT])}`,
      spell`tagged=${far(own.distances[TAG])}`,
      spell`taggedNext=${far(own.distances[TAG + NEXT])}`,
      spell`called=${far(own.called)}`,
      spell`ranks=${rankOf(own, seen, NAMED, "peers")} ${subjectRank}`,
      spell`nextRank=${rankOf(own, seen, SUBJECT + NEXT, "peers")} overall=${rankOf(own, seen, SUBJECT, "all")}`,
      spell`tagRanks=${rankOf(own, seen, TAG, "all")} ${rankOf(own, seen, TAG + NEXT, "all")}`,
    ];
    for (const one of around)
      if (one.mention.character === character) features.push(...mentionFeatures(dialogue, one));
    for (const { mention, zone } of open) {
      if (mention.character === character) continue;
      const fits =
        cast[character].kind !== "narrator" &&
        (mention.gender && own.gender ? mention.gender === own.gender : "maybe");
      features.push(spell`${zone} ${mention.kind} ${mention.role} fits=${fits}`);
      if (fits && mention.kind === "description" && mention.role === "speaker")
        features.push(
          spell`noun=${headOf(mention.text)} ${cast[character].kind}`,
          spell`noun is ${classOf(mention.text)} ${cast[character].kind}`,
        );
      if (fits && mention.role === "speaker")
        features.push(spell`${zone} ${mention.kind} rank=${subjectRank}`);
    }
    if (dialogue.hasLinks) features.push(...linkFeatures(dialogue, line, open, character));
    return features;
  });
}
