// Fits a coreference model's `clauseOdds` and `clauseShare`, each by its likelihood.

import { kindOf } from "../../packages/annotate/src/stages/anaphors.ts";
import {
  IN_REACH,
  type Scored,
  withOtherCuts,
} from "../../packages/annotate/src/stages/antecedent-scores.ts";
import { sigmoid } from "../../packages/models/src/chances.ts";
import type { CorefConfig } from "../../packages/models/src/coref/config.ts";
import { clauseTerms, pointingOf, withLinkedClauses } from "../../packages/models/src/coref/pointing.ts";
import type { Evidence, Reading } from "./evidence.ts";
import { type Outcome, outcomeOf } from "./figures.ts";
import type { GumText } from "./gum-texts.ts";

export type ReadText = GumText & Reading;
export type Settings = Pick<CorefConfig, "clauseOdds" | "clauseShare">;
type Odds = Settings["clauseOdds"];

/** The fit is drawn towards these, since there may be only 79 anaphors. They are near the small tier's on all 579. */
const PRIOR: Odds = {
  shift: 0.3,
  slope: 0.3,
  detected: 0,
  bareThis: 0,
  detectorOdds: 0.7,
  toPronoun: -1,
  toNoun: -0.5,
};
/** One over the prior's variance. */
const PRIOR_WEIGHT = 4;
const NAMES = Object.keys(PRIOR) as (keyof Odds)[];
const SWEEPS = 300;
const SHARES = Array.from({ length: 10 }, (_, i) => i / 10);

const isAnaphor = ({ pairs }: GumText, { start }: Evidence): boolean =>
  pairs.some((one) => one.start === start);

/** Logistic regression, by Newton's step for one weight at a time. */
function fitOdds(texts: ReadText[]): Odds {
  const rows = texts.flatMap((text) =>
    text.suspects.map((one) => {
      const terms = clauseTerms(one.links, one.suspect);
      return { terms: NAMES.map((name) => terms[name]), label: Number(isAnaphor(text, one)), sum: 0 };
    }),
  );
  const weights = NAMES.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [k, name] of NAMES.entries()) {
      let [slope, curve] = [PRIOR_WEIGHT * (weights[k] - PRIOR[name]), PRIOR_WEIGHT];
      for (const { terms, label, sum } of rows) {
        const chance = sigmoid(sum);
        slope += (chance - label) * terms[k];
        curve += chance * (1 - chance) * terms[k] ** 2;
      }
      weights[k] -= slope / curve;
      for (const row of rows) row.sum -= (slope / curve) * row.terms[k];
    }
  }
  return Object.fromEntries(NAMES.map((name, k) => [name, Number(weights[k].toFixed(2))])) as Odds;
}

const judged = (text: ReadText, { start }: Evidence, phrase: Scored): Outcome =>
  outcomeOf(text, start, {
    ...phrase,
    start: text.tokens[phrase.start].start,
    end: text.tokens[phrase.end - 1].end,
  });

function fitShare(texts: ReadText[], clauseOdds: Odds): number {
  const losses = SHARES.map(() => 0);
  for (const text of texts) {
    for (const one of text.suspects.filter((suspect) => isAnaphor(text, suspect))) {
      const pointing = pointingOf(one.links, one.suspect, { clauseOdds, linkWeight: 0 });
      const rightOf = (share: number): number =>
        withLinkedClauses(one.ranked.slice(0, 30), pointing, share)
          .filter((phrase) => judged(text, one, phrase).isExact)
          .reduce((sum, { score }) => sum + score, 0);
      // The floor keeps an antecedent that the ranker cannot reach from deciding the fit alone.
      for (const [i, share] of SHARES.entries()) losses[i] -= Math.log(rightOf(share) + 0.02);
    }
  }
  return SHARES[losses.indexOf(Math.min(...losses))];
}

export function fitSettings(texts: ReadText[]): Settings {
  const clauseOdds = fitOdds(texts);
  return { clauseOdds, clauseShare: fitShare(texts, clauseOdds) };
}

/** What `resolve` would give with these settings and a threshold of 0. */
export function outcomesOf(text: ReadText, settings: Settings & Pick<CorefConfig, "linkWeight">): Outcome[] {
  return text.suspects.flatMap((one) => {
    const pointing = pointingOf(one.links, one.suspect, settings);
    if (kindOf(pointing.chances) !== "clause") return [];
    const [best] = withOtherCuts(withLinkedClauses(one.ranked, pointing, settings.clauseShare));
    return best ? judged(text, one, { ...best, score: IN_REACH * pointing.chances.clause * best.score }) : [];
  });
}
