// From a user's corrections, which speak of offsets and names, to limits on the decoder.
import { excerpt, suggest, UsageError } from "@referent/common";
import { type Document, offsetsOf, spanIndexAt } from "@referent/text";
import type { CastMember, Corrections, FixedQuote } from "../corrections.ts";
import type { Mention, Story } from "../mentions/mention.ts";
import { aliasKey } from "../names/parse-name.ts";
import { NARRATOR_KEY } from "../people/names.ts";
import type { People, Person } from "../people/person.ts";
import type { Pins } from "./pins.ts";
import { isAddress, type Settled } from "./speakers.ts";

type Fixed = NonNullable<Corrections["fixed"]>;

const RETAKE = "Take the line or the start from the answers for this text as it is now.";

/** Which of `fixed` does not fit the text, and whether its place or its name is at fault. */
export interface Misfit {
  index: number;
  part: "place" | "name";
}

function misfit(index: number, cause: string, remedy: string, part: Misfit["part"] = "place"): UsageError {
  const error = new UsageError({ code: "FIXED_QUOTE_INVALID", cause: `fixed.${index}: ${cause}`, remedy });
  return Object.assign(error, { misfit: { index, part } });
}

/** For a caller who would rather go on without it. */
export const misfitOf = (error: unknown): Misfit | undefined => Object(error).misfit;

const nameIn = (one: Fixed[number]): string | null => ("character" in one ? one.character : one.speaker);

/** For each correction, the indices of the quotes that it points to. One for a mention has none. */
export function quotesOf(document: Document, fixed: Fixed): number[][] {
  if (fixed.length === 0) return [];
  const { text, quotes } = document;
  const spans = quotes.map((quote) => offsetsOf(document, quote));
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length)];
  function find({ start, line = 0 }: FixedQuote): number[] {
    const from = start ?? lineStarts[line - 1] ?? text.length;
    const first = spanIndexAt(spans, from);
    if (start !== undefined) return spans[first]?.start <= start ? [first] : [];
    const found: number[] = [];
    for (let i = first; spans[i]?.start < (lineStarts[line] ?? text.length); i++)
      if (spans[i].start >= from && quotes[i].speech) found.push(i);
    return found;
  }
  return fixed.map((one, i) => {
    const found = "character" in one ? undefined : find(one);
    if (found?.length !== 0) return found ?? [];
    const { start, line } = one as FixedQuote;
    throw misfit(
      i,
      line ? `no spoken quote starts on line ${line}` : `no quote holds offset ${start}`,
      RETAKE,
    );
  });
}

/** The members for the names that are nobody's yet. Each must be in the text, so that a misspelling makes nobody. */
export function newMembers({ tokens }: Document, fixed: Fixed, { cast, bearers }: People): CastMember[] {
  const members = new Map<string, CastMember>();
  let words: Set<string> | undefined;
  for (const [i, name] of fixed.map(nameIn).entries()) {
    if (name === null || bearers.has(aliasKey(name))) continue;
    words ??= new Set([NARRATOR_KEY, ...tokens.map(({ form }) => form.toLowerCase().replace(/\.$/, ""))]);
    if (
      !aliasKey(name)
        .split(/[ ']/)
        .every((word) => word.length < 2 || words?.has(word))
    ) {
      const known = cast.flatMap(({ names }) => names.map(({ text }) => text));
      const remedy = known.length > 0 ? suggest(name, known) : "Correct the name, or add it to the cast.";
      throw misfit(i, `${excerpt(name)} is neither in the cast nor in the text`, remedy, "name");
    }
    members.set(aliasKey(name), { name });
  }
  return [...members.values()];
}

/** How many mentions on each side of an offset are looked at. */
const REACH = 30;

function mentionAt({ document, mentions }: Story, offset: number): Mention | undefined {
  const token = spanIndexAt(document.tokens, offset);
  const after = mentions.findLastIndex(({ head }) => head < token) + 1;
  return mentions
    .slice(Math.max(0, after - REACH), after + REACH)
    .filter(
      ({ start, end, core, kind }) =>
        Math.min(start, core.start) <= token && token < Math.max(end, core.end) && kind !== "clause",
    )
    .sort(
      (a, b) => Number(b.head === token) - Number(a.head === token) || a.end - a.start - (b.end - b.start),
    )[0];
}

/** To settle a quote's "I" or its tag is to settle its speaker, and to settle its "you" is to settle its addressee. */
export function settle(
  story: Story,
  { bearers }: People,
  fixed: Fixed,
  quotes: number[][],
): Settled & { pins: Pins } {
  const personNamed = (name: string | null): Person | null =>
    bearers.get(aliasKey(name ?? ""))?.[0].person ?? null;
  const lineOf = new Map(story.lines.map(({ quote }, line) => [quote, line]));
  const settled = {
    speakers: new Map(),
    addressees: new Map(),
    others: new Map(),
    pins: new Map(),
  } as ReturnType<typeof settle>;
  for (const [line, { quote }] of story.lines.entries()) {
    const { label } = story.document.quotes[quote];
    if (label !== undefined) settled.speakers.set(line, personNamed(label));
  }
  /** For each line, the mentions that have settled its speaker. A later correction of that speaker replaces them. */
  const voices = new Map<number, Mention[]>();
  function setSpeaker(line: number, person: Person | null, mention?: Mention): void {
    const isChanged = settled.speakers.get(line) !== person;
    if (isChanged) for (const earlier of voices.get(line)?.splice(0) ?? []) settled.pins.delete(earlier);
    if (mention) voices.set(line, [...(voices.get(line) ?? []), mention]);
    settled.speakers.set(line, person);
  }
  for (const [i, one] of fixed.entries()) {
    const person = personNamed(nameIn(one));
    for (const line of quotes[i].flatMap((quote) => lineOf.get(quote) ?? [])) setSpeaker(line, person);
    if (!("character" in one)) continue;
    const mention = mentionAt(story, one.start);
    if (!mention) throw misfit(i, `no mention holds offset ${one.start}`, RETAKE);
    const { kind, line, role } = mention;
    if (kind === "i" && line >= 0) setSpeaker(line, person, mention);
    if (role === "speaker")
      for (const [own, tag] of story.tagged.entries()) if (tag === mention) setSpeaker(own, person, mention);
    if (person && line >= 0 && (isAddress(mention) || role === "vocative"))
      settled.addressees.set(line, person);
    if (person && line >= 0 && (kind === "he" || kind === "she"))
      settled.others.set(line, [...(settled.others.get(line) ?? []), person]);
    settled.pins.set(mention, person && { person, chance: 1 });
  }
  return settled;
}
