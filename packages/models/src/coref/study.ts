import { pronounOf } from "@referent/cast";
import type { DocumentExample, MarkedEntity } from "@referent/corpus";
import type { Span } from "@referent/text";
import { z } from "zod";
import { bandOf, type Case, contextIn, countWords, type Study } from "../study.ts";
import { type CorefPrediction, judgeEntities, namesChosen } from "./predictions.ts";

const clustersSchema = z.array(z.array(z.tuple([z.int().nonnegative(), z.int().positive()])));

function clustersIn(answer: string): z.infer<typeof clustersSchema> | undefined {
  try {
    return clustersSchema.parse(JSON.parse(answer || "[]"));
  } catch {
    return undefined;
  }
}

/** For each mention, by its offsets: the one before it in its entity, and that entity. */
function chainsOf(entities: readonly MarkedEntity[]) {
  const entries = entities.flatMap((entity) =>
    entity.mentions
      .toSorted((a, b) => a.start - b.start || b.end - a.end)
      .map(
        (mention, i, all) =>
          [keyOf(mention), { mention, previous: all[i - 1] as Span | undefined, entity }] as const,
      ),
  );
  return new Map(entries);
}

const keyOf = ({ start, end }: Span): string => `${start}-${end}`;

function kindOf(mention: string): string {
  if (pronounOf(mention.toLowerCase())) return "a pronoun";
  return /^(?!(The|An?) )(\p{Lu}\S*\s*)+$/u.test(mention) ? "a name" : "a description";
}

export const corefStudy: Study<DocumentExample, CorefPrediction> = {
  questionsOf: ({ id, entities }) => (entities ? [id] : []),
  judge(example, [answer]) {
    const clusters = clustersIn(answer);
    if (!clusters)
      return "it is not a list of entities, each a list of [start, end] offsets, such as [[[0, 3], [23, 26]]]";
    const stray = clusters.flat().find(([start, end]) => end <= start || end > example.text.length);
    if (stray)
      return `the span from ${stray.join(" to ")} is empty, or leaves the text's ${example.text.length} characters`;
    const entities = clusters.map((spans) => ({
      mentions: spans.map(([start, end]) => ({ start, end, score: 1 })),
    }));
    return judgeEntities(example, entities);
  },
  /** A case is a mention that points back. It is right if the system's mention before it is of the same entity. */
  casesOf({ id, text, entities = [], question }, prediction) {
    const [right, found] = [chainsOf(entities), chainsOf(prediction.entities)];
    const textOf = ({ start, end }: Span): string => text.slice(start, end);
    if (question) {
      const namesIn = (chains: typeof right): string =>
        namesChosen(question, chains.get(keyOf(question.pronoun))?.entity)
          .map(textOf)
          .join(" and ") || "neither name";
      const [gold, answer, context] = [namesIn(right), namesIn(found), contextIn(text, question.pronoun)];
      return [
        {
          id,
          correct: gold === answer,
          gold,
          answer,
          context,
          slices: { pronoun: context.focus.toLowerCase() },
        },
      ];
    }
    return [...right].flatMap(([key, { mention, previous, entity }]): Case[] => {
      if (!previous) return [];
      const answer = found.get(key)?.previous;
      const slices = {
        mention: kindOf(textOf(mention)),
        type: entity.type ?? "unmarked",
        distance: bandOf(Math.max(0, mention.start - previous.end), [0, 50, 200, 1000], "character"),
        length: bandOf(countWords(textOf(mention)), [1, 2, 4, 8], "word"),
      };
      const correct = answer !== undefined && right.get(keyOf(answer))?.entity === entity;
      const context = contextIn(text, mention);
      return [
        {
          id: `${id}:${key}`,
          correct,
          gold: textOf(previous),
          answer: answer ? textOf(answer) : null,
          context,
          slices,
        },
      ];
    });
  },
};
