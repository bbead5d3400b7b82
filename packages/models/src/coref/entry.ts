import { count, counted, percent } from "@referent/common";
import { type DocumentExample, REFERENCE_KINDS, toConllu } from "@referent/corpus";
import { SURE } from "../chances.ts";
import type { Description, TaskEntry } from "../entry.ts";
import { describeFScore } from "../sentence/agreement.ts";
import { MEASURES, type Measure } from "./chain-metrics.ts";
import { type CorefConfig, corefConfigSchema, corefPresets } from "./config.ts";
import { corefPooling } from "./pooling.ts";
import type { CorefPrediction, CorefScores } from "./predictions.ts";
import { corefStudy } from "./study.ts";
import { corefTask } from "./task.ts";

const NAMES: Record<Measure, string> = {
  muc: "MUC",
  b3: "B³",
  ceafe: "CEAF-e",
  lea: "LEA",
  mentions: "Mentions",
};

function describeChains({ documents, withoutSingletons, withSingletons, byHead }: CorefScores): Description {
  if (!withoutSingletons || !withSingletons) return [];
  const rowOf = (measure: Measure): string[] => {
    const { precision, recall, f1 } = withoutSingletons[measure];
    return [NAMES[measure], ...[precision, recall, f1, withSingletons[measure].f1].map(percent)];
  };
  return [
    `CoNLL F1 ${percent(withoutSingletons.conll)} on ${counted(documents, "document")}, or ${percent(withSingletons.conll)} with singletons`,
    ...(byHead ? [`CoNLL F1 ${percent(byHead.conll)} with mentions matched by head, as in CorefUD`] : []),
    [["Measure", "Precision", "Recall", "F1", "F1 with singletons"], ...MEASURES.map(rowOf)],
  ];
}

function describeReliability({ reliability, sure }: CorefScores): Description {
  const rows = reliability
    .filter(({ mentions }) => mentions > 0)
    .map(({ mentions, scores, right }) => [
      percent(scores / mentions),
      percent(right / mentions),
      count(mentions),
    ]);
  const people = `Of ${counted(sure.total, "mention")} of people that score ${SURE} or more, ${percent(sure.right / sure.total)} are right`;
  return [
    ...(rows.length > 0 ? ["", [["Mean score", "Right", "Mentions"], ...rows]] : []),
    ...(sure.total > 0 ? [people] : []),
  ];
}

function describeQuestions({ gap }: CorefScores): Description {
  if (!gap) return [];
  return [
    `GAP ${describeFScore(gap)} on ${counted(gap.questions, "pronoun")}`,
    `Masculine F1 ${percent(gap.masculine.f1)}, feminine F1 ${percent(gap.feminine.f1)}`,
  ];
}

function describeBooks({ book }: CorefScores): Description {
  if (!book) return [];
  const { all, main, books } = book;
  return [
    `Whole books: ${percent(all.accuracy)} of ${counted(all.total, "mention")} in ${counted(books, "book")} are right`,
    `${main.right} of ${counted(main.total, "main character")} are sound`,
    [
      ["Mention", "Count", "Right"],
      ...REFERENCE_KINDS.map((kind) => [kind, count(book[kind].total), percent(book[kind].accuracy)]),
    ],
  ];
}

export const BOOK_METRIC = {
  name: "accuracy over whole books",
  short: "whole books",
  key: "book.all.accuracy",
};

export const coref = {
  name: "coref",
  schema: corefConfigSchema,
  presets: corefPresets,
  vocabularies: ({ encoder }) => (encoder ? ["lexicon"] : ["words", "lexicon"]),
  examples: "document",
  peers: ["cast", "speakers"],
  conllu: (example: DocumentExample, prediction: CorefPrediction | undefined, number) =>
    toConllu(example, (prediction ?? example).entities ?? [], number),
  pooling: corefPooling,
  study: corefStudy,
  startsFrom: ["parser"],
  task: corefTask,
  metrics: [
    { name: "CoNLL F1", key: "withoutSingletons.conll" },
    { name: "GAP F1", key: "gap.f1" },
    BOOK_METRIC,
    { name: "LEA F1", key: "withoutSingletons.lea.f1" },
    { name: "CoNLL F1 with singletons", short: "with singletons", key: "withSingletons.conll" },
    { name: "CoNLL F1 by head", short: "by head", key: "byHead.conll" },
  ],
  describe: (scores) => [
    ...describeChains(scores),
    ...describeQuestions(scores),
    ...describeBooks(scores),
    ...describeReliability(scores),
  ],
} satisfies TaskEntry<CorefConfig, CorefScores>;
