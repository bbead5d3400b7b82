// What links a line to each candidate: their mentions in and around it, and how lately they were in view.
import { type Bearer, headOf, holderOf, wordAt } from "@referent/cast";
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

function mentionFeatures({ document }: Dialogue, { mention, zone, order }: Nearby): string[] {
  const { start, end, role, kind } = mention;
  const word = (token: number): string =>
    holderOf(document.names, token) >= 0 ? "<name>" : wordAt(document, token);
  const side = zone.slice(0, 3);
  const opensSentence = document.sentences[spanIndexAt(document.sentences, start)].start === start;
  return [
    `${zone} ${role}`,
    `${side} ${role} ${kind}`,
    `${side} ${role} order=${Math.min(order, 3)} opens=${opensSentence}`,
    `${side} previous=${word(start - 1)}`,
    `${side} next=${word(end)}`,
  ];
}

/** In tokens, to the nearest of these mentions before a line and after it. */
function distances(mentions: Appearance[], { start, end }: Span): [number, number] {
  const [before, after] = [mentions[spanIndexAt(mentions, start) - 1], mentions[spanIndexAt(mentions, end)]];
  return [before ? start - before.end : FAR, after ? after.start - end : FAR];
}

const voiceBand = (logRatio: number | undefined): number | undefined =>
  logRatio && Math.sign(logRatio) * band(Math.floor(3 * Math.abs(logRatio)), 6);

/** What the links say of the pronouns and descriptions in and around a line, and whether its terms of address fit. */
function linkFeatures(
  { cast, appearances }: Dialogue,
  line: Line,
  open: Nearby[],
  character: number,
): string[] {
  const leaning = (leanings: Bearer[]): number =>
    Math.ceil(5 * Math.min(1, leanings.find(({ person }) => person.id === character)?.chance ?? 0));
  const [before] = distances(appearances[character].leaning, line);
  const features = new Set([`leaned=${before === FAR ? -1 : band(before / 8, 8)}`]);
  for (const { mention, zone, order } of open) {
    const { kind, role, leanings } = mention;
    if (zone.startsWith("tag")) features.add(`tag ${kind} leans=${leaning(leanings)}`);
    else if (leaning(leanings) > 1)
      features.add(`${zone} ${role === "subject"} ${order === 0} leans=${leaning(leanings) >> 1}`);
  }
  const { gender } = cast[character];
  for (const { mention, leanings } of line.inside) {
    if (leaning(leanings) > 0)
      features.add(`quoted ${mention.gender ? "he" : mention.kind} leans=${leaning(leanings)}`);
    if (mention.kind === "noun" && mention.gender && gender)
      features.add(`term fits=${mention.gender === gender}`);
  }
  return [...features];
}

/** For each candidate. */
export function pairFeatures(dialogue: Dialogue, index: number, candidates: number[]): string[][] {
  const { cast, appearances, lines } = dialogue;
  const line = lines[index];
  const around = nearby(dialogue, index);
  // Pronouns and descriptions may be anybody of their gender.
  const open = around.filter(
    ({ mention, zone, order }) =>
      (mention.kind === "pronoun" || mention.kind === "description") && (order < 3 || zone.startsWith("tag")),
  );
  const seen = candidates.map((character) => {
    const { narrated, subjects, tags, vocatives } = appearances[character];
    const [named, subject, tag, called] = [narrated, subjects, tags, vocatives].map((some) =>
      distances(some, line),
    );
    return {
      gender: cast[character].gender,
      isNamed: cast[character].kind === "named",
      named,
      subject,
      tag,
      called,
    };
  });
  const likeness = dialogue.likeness(line, candidates);
  const far = (tokens: number): number => (tokens === FAR ? -1 : band(tokens / 16, 10));

  return candidates.map((character, c) => {
    const own = seen[c];
    const peers = seen.filter(
      ({ gender, isNamed }) => isNamed && (!gender || !own.gender || gender === own.gender),
    );
    const rank = (key: "named" | "subject" | "tag", side: number, among = peers): number =>
      own[key][side] === FAR
        ? -1
        : Math.min(3, among.filter((other) => other[key][side] < own[key][side]).length);
    const subjectRank = rank("subject", 0);
    const features = [
      `voice=${voiceBand(likeness[c])}`,
      `named=${far(own.named[0])}`,
      `namedNext=${far(own.named[1])}`,
      `tagged=${far(own.tag[0])}`,
      `taggedNext=${far(own.tag[1])}`,
      `called=${far(Math.min(...own.called))}`,
      `ranks=${rank("named", 0)} ${subjectRank}`,
      `nextRank=${rank("subject", 1)} overall=${rank("subject", 0, seen)}`,
      `tagRanks=${rank("tag", 0, seen)} ${rank("tag", 1, seen)}`,
    ];
    for (const one of around)
      if (one.mention.character === character) features.push(...mentionFeatures(dialogue, one));
    for (const { mention, zone } of open) {
      if (mention.character === character) continue;
      const fits =
        cast[character].kind !== "narrator" &&
        (mention.gender && own.gender ? mention.gender === own.gender : "maybe");
      features.push(`${zone} ${mention.kind} ${mention.role} fits=${fits}`);
      if (fits && mention.kind === "description" && mention.role === "speaker")
        features.push(
          `noun=${headOf(mention.text)} ${cast[character].kind}`,
          `noun is ${classOf(mention.text)} ${cast[character].kind}`,
        );
      if (fits && mention.role === "speaker") features.push(`${zone} ${mention.kind} rank=${subjectRank}`);
    }
    return dialogue.hasLinks ? [...features, ...linkFeatures(dialogue, line, open, character)] : features;
  });
}
