// What is true of a line whoever says it, and of a character whatever the line.
import { closingMark, GENERIC_NOUNS, headOf, holderOf, PERSON_NOUNS, wordAt } from "@referent/cast";
import { spanIndexAt } from "@referent/text";
import { band } from "../cast/features.ts";
import { type Dialogue, type Line, mentionsBetween } from "./dialogue.ts";

const TELLING_WORDS =
  /^(i|you|your|we|he|she|sir|madam|ma'am|miss|dear|mother|father|mamma|papa|aunt|uncle|\?|!)$/;
/** In tokens: how much of each end of a long line is read. */
const ENDS = 40;

/** "The girl" and "her mother" are mostly people with names, and "the porter" mostly is not. */
export function classOf(description: string): string {
  const head = headOf(description);
  if (/^(his|her|my|their|our) /.test(description)) return "relative";
  if (!description.endsWith(head)) return "singled out";
  return GENERIC_NOUNS.has(head) ? "generic" : PERSON_NOUNS.has(head) ? "calling" : "other";
}

function gapFeatures(side: string, before: Line | undefined, after: Line | undefined): string[] {
  if (!before || !after) return [`${side}:none`];
  const paragraphs = band(after.paragraph - before.lastParagraph, 4);
  return [
    `${side}:paragraphs=${paragraphs}`,
    `${side}:${paragraphs > 0} tokens=${band(after.start - before.end, 10)}`,
  ];
}

/** Whether people are talking to each other here, as sources in a news report are not. */
function chatAround(document: Dialogue["document"], lines: Line[], index: number): string {
  const near = lines.slice(Math.max(0, index - 4), index + 5);
  const chatty = near.filter(({ start, end }) =>
    document.tokens
      .slice(start, Math.min(end, start + ENDS))
      .some(({ penn }) => /^([Yy]our?|[?!])$/.test(penn)),
  );
  return `${band(chatty.length, 3)} of ${band(near.length, 3)}`;
}

export function lineFeatures({ document, lines, mentions, spell }: Dialogue, index: number): string[] {
  const line = lines[index];
  const { start, end, tag, tagged } = line;
  // A name would teach the network the novel by heart.
  const word = (token: number): string =>
    holderOf(document.names, token) >= 0 ? "<name>" : wordAt(document, token);
  const opens = document.paragraphs[line.paragraph].start === start;
  const closes = document.paragraphs[line.lastParagraph].end === end;
  const chapterOf = (token: number): number => spanIndexAt(document.chapters, document.tokens[token].start);
  const isNewChapter = index > 0 && chapterOf(lines[index - 1].start) !== chapterOf(start);
  const read = end - start > 2 * ENDS ? [start, end - ENDS] : [start];
  const words = read.flatMap((from) =>
    Array.from({ length: read.length > 1 ? ENDS : end - start }, (_, i) => wordAt(document, from + i)),
  );
  const isAddressed = mentionsBetween(mentions, start, end).some(({ role }) => role === "vocative");
  const features = [
    ...gapFeatures("before", lines[index - 1], line),
    ...gapFeatures("after", line, lines[index + 1]),
    spell`opens=${opens} closes=${closes}`,
    spell`newChapter=${isNewChapter}`,
    spell`length=${band((end - start) / 2)}`,
    spell`long=${line.lastParagraph > line.paragraph}`,
    spell`first=${word(start + 1)}`,
    spell`second=${word(start + 1)} ${word(start + 2)}`,
    spell`mark=${closingMark(document, line)}`,
    spell`lowerCase=${/^\p{Ll}/u.test(document.tokens[start + 1]?.form ?? "")}`,
    spell`chat=${chatAround(document, lines, index)}`,
    spell`addresses=${isAddressed}`,
    spell`preceded=${opens ? "" : word(start - 1)}`,
    spell`followed=${closes ? "" : word(end)}`,
    spell`tag=${tag?.side} ${tagged?.kind}`,
    ...new Set(words.filter((one) => TELLING_WORDS.test(one)).map((one) => spell`has=${one}`)),
  ];
  if (!tag) return features;
  const afterTag = Math.max(tag.verb + 1, tag.subject.end);
  const subject = tag.subject.kind === "name" ? "<name>" : word(tag.subject.end - 1);
  return [
    ...features,
    spell`verb=${word(tag.verb)}`,
    spell`subject=${subject}`,
    spell`afterTag=${word(afterTag)}`,
  ];
}

export function characterFeatures({ cast, appearances, lines }: Dialogue, character: number): string[] {
  const { kind, gender, name } = cast[character];
  const { all, narrated, subjects, tags, vocatives } = appearances[character];
  const share = (some: unknown[]): number => Math.round((4 * some.length) / Math.max(1, all.length));
  const isShort = lines.length < 20;
  return [
    `kind=${kind}`,
    `gender=${gender}`,
    `short=${isShort} tags=${band(tags.length, 5)}`,
    `short=${isShort} mentions=${band(all.length, 6)}`,
    `short=${isShort} subjects=${band(subjects.length, 3)} vocatives=${band(vocatives.length, 2)}`,
    `${kind} narrated=${share(narrated)}`,
    `${kind} speaks=${band((200 * tags.length) / Math.max(200, lines.length), 6)}`,
    ...(kind === "described"
      ? [`determiner=${name.split(" ")[0]}`, `noun=${headOf(name)}`, `noun is ${classOf(name)}`]
      : []),
  ];
}
