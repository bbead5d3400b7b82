import { type Entity, type Gender, pronounOf } from "@referent/cast";
import { corpusTokensOf, type DocumentExample, type EntityType, type MarkedEntity } from "@referent/corpus";
import { offsetsOf, type Span } from "@referent/text";
import type { CastExample } from "../decoding.ts";
import { type Agreement, type FScore, fScore } from "../sentence/agreement.ts";
import { PREDICTION_FORMAT_VERSION, type PredictionRecord } from "../task.ts";
import {
  type Chain,
  type Counts,
  compareChains,
  MEASURES,
  type Measure,
  pooledScore,
} from "./chain-metrics.ts";
import { compareByHead } from "./head-match.ts";
import { labelsOf } from "./labels.ts";
import { type Band, bandsOf, countSure, poolBands } from "./reliability.ts";
import { type BookCounts, type BookScores, countBook, scoreBooks } from "./whole-book.ts";

/** Its offsets count characters. */
export interface PredictedEntity {
  /** An outside system may give none. */
  type?: EntityType;
  gender?: Gender;
  /** `head` is where the head word starts. */
  mentions: (Span & { head?: number; score: number })[];
}

export interface CorefPrediction extends PredictionRecord {
  task: "coref";
  /** Those of the types that the corpus marks. */
  entities: PredictedEntity[];
  /** For a whole document. */
  counts?: Record<"withoutSingletons" | "withSingletons", Record<Measure, Counts>> & {
    /** Without singletons. Files of release 0.1 have none. */
    byHead?: Record<Measure, Counts>;
  };
  /** For one whose singletons are marked: how often mentions with each score are right. */
  reliability?: Band[];
  /** Likewise, of the mentions of people that score 0.9 or more: how many are right, of how many. */
  sure?: [number, number];
  /** For a document that has `references`. */
  book?: BookCounts;
  /** For a question: the names that were chosen. */
  names?: Agreement & { gender: "masculine" | "feminine" | "other" };
}

export type ChainScores = Record<Measure, FScore> & {
  /** The mean F1 of MUC, B³ and CEAF-e. */
  conll: number;
};

export interface CorefScores {
  examples: number;
  /** The examples whose coreference is marked throughout. Their scores are null if there are none. */
  documents: number;
  withoutSingletons: ChainScores | null;
  withSingletons: ChainScores | null;
  /** CorefUD's main score: without singletons, and with mentions matched by their heads. */
  byHead: ChainScores | null;
  reliability: Band[];
  /** The mentions of people that score 0.9 or more, in those documents and in whole books. */
  sure: { right: number; total: number };
  /** Null if no example has `references`. */
  book: BookScores | null;
  /** Null if no example has a question. */
  gap: (FScore & { questions: number; masculine: FScore; feminine: FScore }) | null;
}

const nameOf = ({ start, end }: Span): string => `${start}-${end}`;

/** A span that is listed twice counts where it comes first. */
function chainsOf(entities: readonly MarkedEntity[]): Chain[] {
  const seen = new Set<string>();
  const isNew = (name: string): boolean => seen.size < seen.add(name).size;
  return entities
    .map(({ mentions }) => mentions.map(nameOf).filter(isNew))
    .filter(({ length }) => length > 0);
}

function countChains(example: DocumentExample, found: PredictedEntity[]): CorefPrediction["counts"] {
  const { entities: marked = [] } = example;
  const { place } = corpusTokensOf(example);
  const [key, response] = [chainsOf(marked), chainsOf(found)];
  const linked = (chains: Chain[]): Chain[] => chains.filter(({ length }) => length > 1);
  return {
    withoutSingletons: compareChains(linked(key), linked(response)),
    withSingletons: compareChains(key, response),
    byHead: compareByHead(place(marked), place(found)),
  };
}

/** A name is chosen if the pronoun's entity has a mention that ends inside it. */
export const namesChosen = ({ names }: { names: Span[] }, entity?: MarkedEntity): Span[] =>
  names.filter((name) => entity?.mentions.some(({ end }) => name.start < end && end <= name.end));

function countNames(example: DocumentExample, found: PredictedEntity[]): CorefPrediction["names"] {
  const { text, question, entities = [] } = example;
  if (!question) return undefined;
  const { pronoun } = question;
  const namesIn = (all: readonly MarkedEntity[]): Span[] =>
    namesChosen(
      question,
      all.find(({ mentions }) => mentions.some((one) => nameOf(one) === nameOf(pronoun))),
    );
  const [chosen, right] = [namesIn(found), namesIn(entities)];
  const family = pronounOf(text.slice(pronoun.start, pronoun.end).toLowerCase());
  return {
    gender: family === "he" ? "masculine" : family === "she" ? "feminine" : "other",
    found: chosen.length,
    expected: right.length,
    matched: chosen.filter((name) => right.includes(name)).length,
  };
}

export function judgeEntities(example: DocumentExample, entities: PredictedEntity[]): CorefPrediction {
  const { id, question, entities: marked } = example;
  return {
    formatVersion: PREDICTION_FORMAT_VERSION,
    id,
    task: "coref",
    entities,
    counts: marked && !question ? countChains(example, entities) : undefined,
    names: countNames(example, entities),
    book: countBook(example, entities),
  };
}

export function toCorefPrediction(example: CastExample, found: Entity[]): CorefPrediction {
  const document = example.annotated;
  const counted = found.filter(
    ({ type, mentions }) => mentions.length > 0 && (example.markedTypes?.includes(type) ?? true),
  );
  const entities = counted.map(({ type, gender, mentions }) => ({
    type,
    gender,
    mentions: mentions.map((mention) => ({
      ...offsetsOf(document, mention),
      head: document.tokens[mention.head].start,
      score: mention.score,
    })),
  }));
  const judged = judgeEntities(example, entities);
  if (!judged.counts || example.singletons === false) return judged;
  const labels = labelsOf(example, document);
  return { ...judged, reliability: bandsOf(counted, labels), sure: countSure(counted, labels) };
}

function scoreChains(documents: Record<Measure, Counts>[]): ChainScores | null {
  if (documents.length === 0) return null;
  const scores = Object.fromEntries(
    MEASURES.map((measure) => [measure, pooledScore(documents.map((counts) => counts[measure]))]),
  ) as Record<Measure, FScore>;
  return { conll: (scores.muc.f1 + scores.b3.f1 + scores.ceafe.f1) / 3, ...scores };
}

export function scoreCoref(predictions: CorefPrediction[]): CorefScores {
  const documents = predictions.flatMap(({ counts }) => counts ?? []);
  const byHead = documents.flatMap((counts) => counts.byHead ?? []);
  const questions = predictions.flatMap(({ names }) => names ?? []);
  const of = (gender: string): FScore => fScore(questions.filter((one) => one.gender === gender));
  const gap = {
    ...fScore(questions),
    questions: questions.length,
    masculine: of("masculine"),
    feminine: of("feminine"),
  };
  const [right, total] = [0, 1].map((i) =>
    predictions.reduce((sum, { sure, book }) => sum + ((sure ?? book?.sure)?.[i] ?? 0), 0),
  );
  return {
    examples: predictions.length,
    documents: documents.length,
    withoutSingletons: scoreChains(documents.map((counts) => counts.withoutSingletons)),
    withSingletons: scoreChains(documents.map((counts) => counts.withSingletons)),
    byHead: byHead.length === documents.length ? scoreChains(byHead) : null,
    reliability: poolBands(predictions.flatMap(({ reliability }) => (reliability ? [reliability] : []))),
    sure: { right, total },
    book: scoreBooks(predictions.flatMap(({ book }) => book ?? [])),
    gap: questions.length > 0 ? gap : null,
  };
}
