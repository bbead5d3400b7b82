import { type Span, spanIndexAt } from "@referent/text";
import type { Appearance, Dialogue } from "./dialogue.ts";

/** A run of lines, which the network reads at once. */
export interface Passage extends Span {
  /** The lines that it answers for. Those around them are context. */
  core: Span;
  /** Indices in the cast. The network adds one more candidate, for nobody. */
  candidates: number[];
}

export interface PassageSize {
  lines: number;
  context: number;
  candidates: number;
}

/** How many mentions before and after a passage may bring in a candidate. */
const LOOK_BACK = 150;
const LOOK_AHEAD = 30;

function weightOf({ role, quote, kind }: Appearance): number {
  if (role === "speaker") return 10;
  if (kind === "description") return 0.3;
  if (quote >= 0) return role === "vocative" ? 3 : 0.3;
  return role === "subject" ? 2 : 1;
}

/** Those who are most in view. Whoever a tag of the core names is always among them. */
function candidatesOf(
  { lines, mentions, hasLinks }: Dialogue,
  { start, end }: Span,
  core: Span,
  most: number,
): number[] {
  const first = spanIndexAt(mentions, lines[start].start);
  const last = spanIndexAt(mentions, lines[end - 1].end);
  const weights = new Map<number, number>();
  for (let i = Math.max(0, first - LOOK_BACK); i < Math.min(mentions.length, last + LOOK_AHEAD); i++) {
    const { character, leanings } = mentions[i];
    const nearness = 1 / (1 + Math.max(0, first - i, i - last) / 10);
    const weigh = (id: number, share: number) =>
      weights.set(id, (weights.get(id) ?? 0) + share * nearness * weightOf(mentions[i]));
    if (character !== undefined) weigh(character, 1);
    else if (hasLinks) for (const { person, chance } of leanings) weigh(person.id, chance / 2);
  }
  const tagged = new Set(lines.slice(core.start, core.end).flatMap(({ tagged }) => tagged?.character ?? []));
  const others = [...weights].filter(([character]) => !tagged.has(character)).sort((a, b) => b[1] - a[1]);
  const room = Math.max(most - tagged.size, most / 2);
  return [...tagged, ...others.slice(0, room).map(([character]) => character)];
}

/** Passages whose cores hold each line once. */
export function* passagesOf(dialogue: Dialogue, size: PassageSize): Generator<Passage> {
  const { length } = dialogue.lines;
  for (let first = 0; first < length; first += size.lines) {
    const core = { start: first, end: Math.min(length, first + size.lines) };
    const span = { start: Math.max(0, first - size.context), end: Math.min(length, core.end + size.context) };
    yield { ...span, core, candidates: candidatesOf(dialogue, span, core, size.candidates) };
  }
}
