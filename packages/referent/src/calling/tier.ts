import { UsageError } from "@referent/common";
import { z } from "zod";
import { platform } from "#platform";

/** `small` models come with the package. `base` ones are more accurate, and download a transformer once. */
export type Tier = "small" | "base";

export interface TierOption {
  /** Which pretrained models answer: `small` by default. `base` needs Node. A `model` option overrides it. */
  tier?: Tier;
}

export const tierOption = z.enum(["small", "base"]).optional();

/** The name of a pretrained model's twin in a tier. */
export function inTier(model: string, tier: Tier = "small"): string {
  if (tier === "small") return model;
  if (platform.hasBaseTier) return `${model}-base`;
  throw new UsageError({
    code: "TIER_UNAVAILABLE",
    cause: "the base tier runs only in Node, as it needs a transformer of 500 MB",
    remedy: "Leave out `tier` in a browser, or make this call on a server.",
  });
}
