import { validate } from "@referent/common";
import type { DocumentExample } from "@referent/corpus";
import { z } from "zod";
import type { Pooling } from "../entry.ts";
import { bandOf, contextIn, countWords, type Study } from "../study.ts";
import { PREDICTION_FORMAT_VERSION } from "../task.ts";
import { acceptedNames, bareName, linesBySpeaker } from "./gold.ts";
import type { SpeakersPrediction } from "./predictions.ts";

/** Those that are scored, each with its id: the document's, and its place among the quotations from 1. */
function askedIn({ id, quotations = [] }: DocumentExample) {
  return quotations.flatMap(({ speaker, ...quotation }, i) =>
    speaker === null ? [] : { ...quotation, speaker, id: `${id}:${i + 1}` },
  );
}

export const speakersStudy: Study<DocumentExample, SpeakersPrediction> = {
  questionsOf: (example) => askedIn(example).map(({ id }) => id),
  judge(example, answers) {
    const { id, characters = [] } = example;
    const accepted = acceptedNames(example);
    const quotations = askedIn(example).map(({ parts: [{ start }], type, speaker }, i) => ({
      start,
      type,
      gold: characters[speaker].name,
      speaker: answers[i] === "" ? null : answers[i],
      score: answers[i] === "" ? 0 : 1,
      correct: answers[i] !== "" && accepted[speaker].has(bareName(answers[i])),
    }));
    return { formatVersion: PREDICTION_FORMAT_VERSION, id, task: "speakers", quotations };
  },
  casesOf(example, prediction) {
    const lines = linesBySpeaker(example.quotations ?? []);
    return askedIn(example).map(({ id, parts, type = "unmarked", speaker: character }, i) => {
      const { correct, gold, speaker } = prediction.quotations[i];
      const context = contextIn(example.text, { start: parts[0].start, end: parts[parts.length - 1].end });
      const slices = {
        quotation: type,
        length: bandOf(countWords(context.focus), [0, 5, 15, 50], "word"),
        "speaker's part": bandOf(lines.get(character) ?? 0, [1, 10, 100], "quotation"),
      };
      return { id, correct, gold, answer: speaker, context, slices };
    });
  },
};

const verdictsSchema = z.object({ quotations: z.array(z.object({ correct: z.boolean() })) });

export const speakersPooling: Pooling = {
  countsOf(prediction, place) {
    const remedy = "Write the file again with `referent evaluate --predictions`.";
    const { quotations } = validate(verdictsSchema, prediction, {
      ...place,
      code: "PREDICTION_INVALID",
      remedy,
    });
    return [quotations.filter(({ correct }) => correct).length, quotations.length];
  },
  headline: () => ({ name: "Accuracy", of: (totals) => totals[0] / (totals[1] || 1) }),
};
