// A guess at who says each quote. It is a feature, so the network learns how far to trust it.
import { type Document, spanIndexAt } from "@referent/text";
import { type Mention, maySpeak } from "./mention.ts";

/** The most tokens between a quote and the speaker after it, as in `"No," cried out Ann`. */
const TAG_REACH = 2;
/** A quote this soon after another, in the same paragraph, carries on the same speech. */
const RESUMES_WITHIN = 14;

/** Gives each quoted mention the person named just after its quote, or else first in the sentence before it. */
export function guessSpeakers({ tokens, quotes, paragraphs }: Document, mentions: Mention[]): void {
  const paragraphAt = (token: number): number => spanIndexAt(paragraphs, token);
  const speakers = new Map<number, Mention>();
  const tagged = new Set<number>();
  for (const mention of mentions.filter(maySpeak)) {
    const next = spanIndexAt(quotes, mention.head);
    const [before, after] = [quotes[next - 1], quotes[next]];
    const isTag =
      before !== undefined &&
      !tagged.has(next - 1) &&
      mention.start - before.end <= TAG_REACH &&
      paragraphAt(before.end - 1) === mention.paragraph &&
      tokens[before.end - 2]?.penn !== ".";
    if (isTag) {
      speakers.set(next - 1, mention);
      tagged.add(next - 1);
    }
    if (!after || speakers.has(next) || paragraphAt(after.start) !== mention.paragraph) continue;
    const resumes = isTag && after.start - before.end <= RESUMES_WITHIN;
    if (resumes || after.start <= mention.within.end) speakers.set(next, mention);
  }
  for (const mention of mentions) mention.speaker = speakers.get(mention.quote);
}
