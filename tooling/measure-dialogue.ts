// Scores `resolve` with `unit: "sentence"` on CODI-CRAC, given the anaphors. Arguments: its folder, and optionally a tier.
import { percent } from "../packages/common/src/index.ts";
import { sources } from "../packages/common/src/node.ts";
import { readLinks } from "../packages/corpus/src/formats/conll-ua.ts";
import { readConllu } from "../packages/corpus/src/formats/conllu.ts";
import { resolve, type Tier } from "../packages/referent/src/index.ts";
import { documentFromTokens, offsetsOf, type Span, spanIndexAt } from "../packages/text/src/index.ts";

/** The utterances that are shown before an anaphor's own. */
const EARLIER = 5;

const [folder, tier] = process.argv.slice(2) as [string, Tier?];
const totals = { anaphors: 0, ours: 0, previous: 0 };
for await (const source of sources([folder])) {
  for await (const corpus of readConllu(source)) {
    const document = documentFromTokens(
      corpus.sentences.map(({ start, end }) => [corpus.tokens.slice(start, end)]),
    );
    const utterances = document.sentences.map((sentence) => offsetsOf(document, sentence));
    for (const link of readLinks(corpus)) {
      const own = spanIndexAt(document.sentences, link.anaphor.start);
      const from = utterances[Math.max(0, own - EARLIER)].start;
      const words = ({ start, end }: Span): number[] =>
        document.tokens.flatMap((token) =>
          start <= token.start && token.end <= end && /\w/.test(token.form) ? token.start : [],
        );
      const isRight = (answer: Span | undefined): boolean =>
        answer !== undefined &&
        link.antecedents.some((pieces) => {
          const [ours, gold] = [words(answer), pieces.flatMap((piece) => words(offsetsOf(document, piece)))];
          const shared = ours.filter((word) => gold.includes(word)).length;
          return shared > 0 && ours.length + gold.length - 2 * shared <= 1;
        });

      const { start, end } = offsetsOf(document, { start: link.anaphor.start, end: link.anaphor.start + 1 });
      const text = document.text.slice(from, utterances[own].end);
      const { anaphors } = await resolve(text, {
        anaphor: { start: start - from, end: end - from },
        unit: "sentence",
        threshold: 0,
        tier,
      });
      const [best] = anaphors[0].antecedents;
      totals.anaphors++;
      totals.ours += Number(isRight(best && { start: best.start + from, end: best.end + from }));
      totals.previous += Number(isRight(utterances[own - 1]));
    }
  }
}
const { anaphors, ours, previous } = totals;
console.log(
  `${anaphors} anaphors: ours ${percent(ours / anaphors)}, the previous utterance ${percent(previous / anaphors)}`,
);
