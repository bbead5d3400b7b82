import type { Cast } from "@referent/cast";
import type { MarkedQuotation } from "@referent/corpus";
import { groupBy } from "../batching.ts";
import type { CastExample } from "../decoding.ts";
import { PREDICTION_FORMAT_VERSION, type PredictionRecord, share } from "../task.ts";
import { acceptedNames, bareName, indexOver } from "./gold.ts";

/** Our answer for one of the corpus's quotations. */
export interface Verdict {
  /** Where its first part starts. */
  start: number;
  type?: MarkedQuotation["type"];
  gold: string;
  speaker: string | null;
  score: number;
  correct: boolean;
  /** How many addressees we gave, the corpus gives, and both do. */
  addressees?: [number, number, number];
}

export interface SpeakersPrediction extends PredictionRecord {
  task: "speakers";
  quotations: Verdict[];
}

export interface Tally {
  quotations: number;
  accuracy: number;
}

export interface SpeakersScores extends Tally {
  examples: number;
  byType: Record<string, Tally>;
  /** The F1 of B³ over quotations: whether each character has one voice, whatever its name. */
  b3: number;
  addresseeF1: number;
  /** The quotations whose scores are at least `from`, and below the next band's. */
  reliability: (Tally & { from: number; meanScore: number })[];
}

const TYPES = ["explicit", "anaphoric", "implicit"];
const BANDS = [0, 0.3, 0.5, 0.7, 0.9];

/** A quotation is right when our quote over the middle of its first part is given to one of its speaker's aliases. */
export function judge(example: CastExample, found: Cast): SpeakersPrediction {
  const { id, characters = [], quotations = [], given, annotated: document } = example;
  const accepted = acceptedNames(example);
  const isSame = (ours: number, theirs: number): boolean =>
    given
      ? found.entities[ours].name === characters[theirs].name
      : accepted[theirs].has(bareName(found.entities[ours].name));
  const verdicts = quotations.flatMap(({ parts: [part], speaker, addressees, type }): Verdict[] => {
    if (speaker === null) return [];
    const {
      speaker: character = null,
      score,
      addressees: ours = [],
    } = found.quotes[indexOver(document, document.quotes, part)] ?? {};
    const matched = addressees?.filter((theirs) => ours.some((one) => isSame(one, theirs))).length ?? 0;
    return [
      {
        start: part.start,
        type,
        gold: characters[speaker].name,
        speaker: character === null ? null : found.entities[character].name,
        score: score ?? 0,
        correct: character !== null && isSame(character, speaker),
        addressees: addressees && [ours.length, addressees.length, Math.min(matched, ours.length)],
      },
    ];
  });
  return { formatVersion: PREDICTION_FORMAT_VERSION, id, task: "speakers", quotations: verdicts };
}

/** For each quotation, the share of its group by `key` that is also in its group by `other`. */
function purities(verdicts: Verdict[], key: "gold" | "speaker", other: "gold" | "speaker"): number[] {
  // A quotation that we gave to nobody is a group of its own.
  const groups = (some: Verdict[], by: typeof key): Verdict[][] => [
    ...groupBy(some, (one) => one[by] ?? one).values(),
  ];
  return groups(verdicts, key).flatMap((group) =>
    groups(group, other).flatMap((both) => both.map(() => both.length / group.length)),
  );
}

const tally = (verdicts: Verdict[]): Tally => ({
  quotations: verdicts.length,
  accuracy: share(verdicts, ({ correct }) => correct),
});

export function scoreSpeakers(predictions: SpeakersPrediction[]): SpeakersScores {
  const all = predictions.flatMap(({ quotations }) => quotations);
  const [precision, recall] = (
    [
      ["speaker", "gold"],
      ["gold", "speaker"],
    ] as const
  ).map(([key, other]) =>
    share(
      predictions.flatMap(({ quotations }) => purities(quotations, key, other)),
      Number,
    ),
  );
  const [found, expected, matched] = [0, 1, 2].map((i) =>
    all.reduce((sum, one) => sum + (one.addressees?.[i] ?? 0), 0),
  );
  const types = TYPES.map((name) => [name, tally(all.filter(({ type }) => type === name))] as const);
  return {
    examples: predictions.length,
    ...tally(all),
    byType: Object.fromEntries(types.filter(([, { quotations }]) => quotations > 0)),
    b3: (2 * precision * recall) / (precision + recall || 1),
    addresseeF1: (2 * matched) / (found + expected || 1),
    reliability: BANDS.map((from, i) => {
      const band = all.filter(({ score }) => score >= from && !(score >= BANDS[i + 1]));
      return { from, ...tally(band), meanScore: share(band, ({ score }) => score) };
    }),
  };
}
