import type { CorefConfig } from "./config.ts";

/** An answer with this score or more is offered as sure, and `evaluate` says how often it is right. */
export const SURE = 0.9;

/** Keeps a logit finite. */
const EDGE = 1e-4;

export function logit(chance: number): number {
  const bounded = Math.min(1 - EDGE, Math.max(EDGE, chance));
  return Math.log(bounded / (1 - bounded));
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const calibrated = (chance: number, { slope, shift }: CorefConfig["calibration"]): number =>
  sigmoid(shift + slope * logit(chance));
