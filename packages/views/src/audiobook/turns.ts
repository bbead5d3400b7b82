import type { ScriptChapter, ScriptPart } from "../script.ts";

/** What one speaker says in one paragraph. */
export interface Turn {
  parts: ScriptPart[];
  character: number | null;
  chapter: number;
}

/** More paragraphs of narration than this end a conversation. */
const LONGEST_PAUSE = 2;

/** The runs of turns that no chapter's end or long narration breaks. */
export function conversationsOf(chapters: ScriptChapter[]): Turn[][] {
  const conversations: Turn[][] = [];
  for (const [chapter, { parts }] of chapters.entries()) {
    let paragraphsSince = Number.POSITIVE_INFINITY;
    for (const part of parts) {
      if (part.opensParagraph) paragraphsSince++;
      if (part.kind !== "speech") continue;
      if (paragraphsSince > LONGEST_PAUSE + 1) conversations.push([]);
      const turns = conversations[conversations.length - 1];
      const last = turns.at(-1);
      if (paragraphsSince === 0 && last?.character === part.character) last.parts.push(part);
      else turns.push({ parts: [part], character: part.character, chapter });
      paragraphsSince = 0;
    }
  }
  return conversations;
}

/** For each character, how often they speak within `reach` turns of each other one. */
export function meetingsIn(conversations: Turn[][], reach: number): Map<number, Map<number, number>> {
  const meetings = new Map<number, Map<number, number>>();
  function meet(one: number, other: number): void {
    const own = meetings.get(one) ?? new Map<number, number>();
    meetings.set(one, own.set(other, (own.get(other) ?? 0) + 1));
  }
  for (const turns of conversations) {
    for (const [i, { character }] of turns.entries()) {
      for (const { character: other } of turns.slice(Math.max(0, i - reach), i)) {
        if (character === null || other === null || character === other) continue;
        meet(character, other);
        meet(other, character);
      }
    }
  }
  return meetings;
}
