import type { AnalyseResult, TextSpan } from "referent";

export interface AnswerRow extends TextSpan {
  kind: "mention" | "quote" | "anaphor";
  /** The entity's name, the speaker, or the best antecedent. */
  answer: string | null;
  score?: number | null;
}

/** All the answers of an analysis in the order of the text, as the rows of a table. */
export function answerRows({
  entities,
  quotes,
  anaphors,
}: Pick<AnalyseResult, "entities" | "quotes" | "anaphors">): AnswerRow[] {
  const row = (
    { text, start, end }: TextSpan,
    kind: AnswerRow["kind"],
    answer: string | null,
    score?: number | null,
  ) => ({
    text,
    start,
    end,
    kind,
    answer,
    score,
  });
  return [
    ...entities.flatMap(({ name, mentions }) => mentions.map((one) => row(one, "mention", name, one.score))),
    ...quotes.map((one) => row(one, "quote", one.speaker, one.score)),
    ...anaphors.map((one) =>
      row(one, "anaphor", one.antecedents[0]?.text ?? null, one.antecedents[0]?.score),
    ),
  ].sort((a, b) => a.start - b.start);
}
