// What every call on who is who shares: its options, and the stages that give a Document its cast.
import {
  type Annotated,
  castByModel,
  type LayerName,
  type Pause,
  runStages,
  type Stage,
} from "@referent/annotate";
import { type Corrections, correctionsSchema } from "@referent/cast";
import type { Document } from "@referent/text";
import { z } from "zod";
import { type CallOptions, callOptionsSchema, modelOption } from "./calling/options.ts";
import { stageContext } from "./calling/stage-context.ts";
import { inTier, type TierOption, tierOption } from "./calling/tier.ts";
import type { Model, ModelSource } from "./loading/model.ts";

export interface CastOptions extends CallOptions, Corrections, TierOption {
  /** Models in place of the tier's, by task. */
  models?: Partial<Record<"coref" | "cast" | "speakers" | "rewriter", Model | ModelSource>>;
}

export const castOptionsSchema = callOptionsSchema.extend({
  tier: tierOption,
  models: z
    .strictObject({ coref: modelOption, cast: modelOption, speakers: modelOption, rewriter: modelOption })
    .optional(),
  ...correctionsSchema.shape,
});

/** A call's own `model` option names the model for one task. */
export function withModel(
  task: "coref" | "speakers",
  options: CastOptions & { model?: Model | ModelSource },
): CastOptions {
  return { ...options, models: { ...options.models, [task]: options.model ?? options.models?.[task] } };
}

/** The Document with its cast, and with the layers of any further stages. The tiers differ only in their links. */
export function findCast<More extends LayerName = never>(
  document: Document,
  { tier, models, cast, fixed, correctable }: CastOptions & { correctable?: boolean },
  pause: Pause,
  more: Stage<More>[] = [],
): Promise<Annotated<"cast" | "tags" | "names" | More>> {
  const context = stageContext({ ...models, coref: models?.coref ?? inTier("coref", tier) }, pause);
  const wanted = ["cast" as const, "tags" as const, "names" as const, ...more.map(({ adds }) => adds)];
  return runStages(document, wanted, [castByModel({ cast, fixed, correctable }), ...more], context);
}
