import {
  type Annotated,
  anaphorsByRanker,
  castByModel,
  type LayerName,
  type Pause,
  referencesByModel,
  runStages,
  tagsByRules,
  treesByModel,
  wholeNames,
} from "@referent/annotate";
import { type Corrections, correctionsSchema } from "@referent/cast";
import { UsageError, validate } from "@referent/common";
import { linkScorers } from "@referent/models";
import { buildDocument, type Document, finishWith, type Layout } from "@referent/text";
import { type Review, reviewOf } from "@referent/views";
import type { CharactersResult } from "@referent/views/characters";
import { type AnalyseResult, viewsOf } from "../analyse.ts";
import { limitAnswer } from "../calling/answer-size.ts";
import type { CallOptions } from "../calling/options.ts";
import { pausesFor } from "../calling/pause.ts";
import { stageContext } from "../calling/stage-context.ts";
import { inTier, type TierOption } from "../calling/tier.ts";
import { networkFor } from "../loading/model.ts";
import { ANTECEDENTS } from "../resolve.ts";
import { type Findings, pack, unpack } from "./findings.ts";

export type Watch = Pick<CallOptions, "signal" | "onProgress">;

export interface ReviewOptions extends Watch, TierOption {
  /** False saves parsing. */
  anaphors?: boolean;
}

export interface Reviewed extends Review {
  /** What `analyse` gives, with its `edits`. */
  analysis: AnalyseResult;
}

/** A text that has been read. Each call takes all the corrections, and must end before the next begins. */
export interface Reviewer {
  answers(corrections: Corrections, watch?: Watch): Promise<Reviewed>;
  /** What `characters` gives. */
  characters(corrections: Corrections, watch?: Watch): Promise<CharactersResult>;
  /** For `resumeReview`. */
  save(): Uint8Array;
}

const INVALID = { code: "CAST_INVALID", remedy: "Undo that correction.", errorClass: UsageError };
const KEEPING = { rivals: true, correctable: true };
const LAYERS = ["cast", "tags", "names", "links", "anaphors", "references"] as const;

type Analysed = Annotated<(typeof LAYERS)[number]>;

const pauseFor = ({ text }: Layout, watch: Watch = {}): Pause => pausesFor([text], watch)(0);

/** `document` has a cast if it has just been read, which was with no corrections. */
function reviewerOf(findings: Findings, document: Document & Partial<Analysed>): Reviewer {
  const { layout, linking } = findings;
  let latest = { document, key: document.cast && JSON.stringify([[], []]) };

  async function decoded<More extends LayerName>(corrections: Corrections, pause: Pause, more: More[]) {
    const { cast = [], fixed = [] } = validate(correctionsSchema, corrections, INVALID);
    const key = JSON.stringify([cast, fixed]);
    const { cast: _, references, ...uncast } = latest.document;
    const stages = [
      castByModel({ cast, fixed, ...KEEPING }, linkScorers(linking)),
      referencesByModel,
      treesByModel,
    ];
    const known = key === latest.key ? latest.document : uncast;
    const found = await runStages(known, [...LAYERS, ...more], stages, stageContext({}, pause));
    latest = { document: found, key };
    return found;
  }

  return {
    async answers(corrections, watch) {
      const pause = pauseFor(layout, watch);
      const found = await decoded(corrections, pause, []);
      const { warnings = [], ...analysis } = await viewsOf(found, { edits: true }, pause);
      const all = [...(layout.warnings ?? []), ...warnings];
      const answers = {
        analysis: all.length > 0 ? { ...analysis, warnings: all } : analysis,
        ...(await finishWith(reviewOf(found, corrections.narration), pause)),
      };
      await finishWith(limitAnswer(answers), pause);
      return answers;
    },
    async characters(corrections, watch) {
      const pause = pauseFor(layout, watch);
      const { profilesOf } = await import("@referent/views/characters");
      return finishWith(profilesOf(await decoded(corrections, pause, ["trees"])), pause);
    },
    save: () => pack(findings),
  };
}

/** Reads a text once, so that it can be corrected many times. */
export async function startReview(layout: Layout, options: ReviewOptions = {}): Promise<Reviewer> {
  const [pause, coref] = [pauseFor(layout, options), inTier("coref", options.tier)];
  const plain = await finishWith(buildDocument(layout), pause);
  const { linkWeight, calibration } = (await networkFor("coref", coref)).config;
  const linking = { linkWeight, calibration };
  const document = await runStages(
    options.anaphors === false ? Object.assign(plain, { anaphors: [] }) : plain,
    LAYERS,
    [castByModel(KEEPING, linkScorers(linking)), anaphorsByRanker(ANTECEDENTS), referencesByModel],
    stageContext({ coref }, pause),
  );
  const { links, anaphors } = document;
  return reviewerOf({ layout, links, anaphors, linking }, document);
}

/** Carries on from a reviewer's `save`, in any tier, with none of the models but `cast`, `speakers` and `rewriter`. */
export async function resumeReview(saved: Uint8Array, watch?: Watch): Promise<Reviewer> {
  const findings = unpack(saved);
  const { layout, links, anaphors } = findings;
  const pause = pauseFor(layout, watch);
  const plain = await finishWith(buildDocument(layout), pause);
  const named = await runStages(plain, ["tags", "names"], [tagsByRules, wholeNames], stageContext({}, pause));
  return reviewerOf(findings, { ...named, anaphors, links });
}
