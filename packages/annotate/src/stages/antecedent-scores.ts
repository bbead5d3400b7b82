// From each phrase's share of the probability, which supposes that one is right, to its chance of being right.
import { type Document, type Span, spanIndexAt } from "@referent/text";

export type Scored = Span & { score: number };

/** Of GUM's anaphors, about this share have a right phrase among the ranker's candidates. */
export const IN_REACH = 0.93;

/** Whether two runs of tokens have over half of the longer one in common. */
function mostlyShared(a: Span, b: Span): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return 2 * shared > Math.max(a.end - a.start, b.end - b.start);
}

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/**
 * A phrase is right if it mostly shares its words with the antecedent, so it gathers the shares of the lesser
 * phrases that are other cuts of it. Those keep only their own. `phrases` come best first.
 */
export function withOtherCuts(phrases: Scored[]): Scored[] {
  const leaders: Scored[] = [];
  const gathered = phrases.map((phrase) => {
    const own = { ...phrase };
    const leader = leaders.find((one) => mostlyShared(one, phrase));
    if (leader) leader.score += phrase.score;
    else leaders.push(own);
    return own;
  });
  return gathered.sort(byScore);
}

/** Each sentence takes the shares of the phrases in it. The anaphor's own ends before the anaphor. */
export function bySentence({ sentences }: Document, anaphor: Span, phrases: Scored[]): Scored[] {
  const scores = new Map<Span, number>();
  for (const { start, score } of phrases) {
    const sentence = sentences[spanIndexAt(sentences, start)];
    scores.set(sentence, (scores.get(sentence) ?? 0) + score);
  }
  return [...scores]
    .map(([{ start, end }, score]) => ({
      start,
      end: start < anaphor.start ? Math.min(end, anaphor.start) : end,
      score,
    }))
    .sort(byScore);
}
