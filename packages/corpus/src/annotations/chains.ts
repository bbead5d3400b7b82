import { type AnnotatedText, isQuotation, type Mark, type MarkLink } from "./annotated-text.ts";

/** The labels of the links that say something else than "is the same as". */
const OTHER_LINKS = /^(speak|said|says|address|listen|bridg|part|member)/;

/** The marks that are mentions, grouped by their links, in the order of the text. */
export function chainsOf({ marks, links }: AnnotatedText): Mark[][] {
  const isMention = (mark: Mark): boolean =>
    !isQuotation(mark) && !/^(cue|anaphor$|antecedent$)/.test(mark.label);
  const joins = ({ label, from, to }: MarkLink): boolean =>
    !OTHER_LINKS.test(label) && isMention(from) && isMention(to);
  const chainOf = new Map(marks.filter(isMention).map((mark) => [mark, [mark]]));
  for (const { from, to } of links.filter(joins)) {
    const [small, large] = [chainOf.get(from) ?? [], chainOf.get(to) ?? []].sort(
      (a, b) => a.length - b.length,
    );
    if (small === large) continue;
    for (const mark of small) {
      large.push(mark);
      chainOf.set(mark, large);
    }
  }
  const inOrder = (a: Mark, b: Mark): number => a.start - b.start || b.end - a.end;
  return [...new Set(chainOf.values())].map((chain) => chain.sort(inOrder)).sort(([a], [b]) => inOrder(a, b));
}
