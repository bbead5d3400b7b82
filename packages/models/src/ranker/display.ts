import { count, percent } from "@referent/common";
import type { Description, Reporting, Setting } from "../entry.ts";
import { idleKeys, type RankerConfig } from "./config.ts";
import type { GroupScores, RankerScores, SuccessAt } from "./predictions.ts";

const cells = (successAt: SuccessAt): string[] => Object.values(successAt).map(percent);

function rowsOf([name, { examples, successAt, hasPositive, baselines }]: [string, GroupScores]): string[][] {
  const { tag, previousSentence } = baselines;
  return [
    [name, count(examples), ...cells(successAt), percent(hasPositive)],
    ["  TAG baseline", "", ...cells(tag)],
    ...(previousSentence === null ? [] : [["  PS baseline", "", percent(previousSentence)]]),
  ];
}

export function describeRanker(scores: RankerScores): Description {
  const groups = [
    ...Object.entries({ all: scores, ...scores.byAnaphorType }),
    ...Object.entries(scores.byShellNoun),
  ];
  return [
    [["Anaphors", "Count", "s@1", "s@2", "s@3", "s@4", "Has a positive"], ...groups.flatMap(rowsOf)],
    ...Object.entries(scores.unusable).map(
      ([reason, misses]) => `Counted as misses: ${count(misses)} (${reason})`,
    ),
  ];
}

type NumberKey = keyof {
  [Key in keyof RankerConfig as RankerConfig[Key] extends number ? Key : never]: unknown;
};

/** A key's value, if its scorer is the chosen one and any of the `parts` that use it is switched on. */
function used(key: NumberKey, ...parts: ("tag" | "cut" | "ffl1" | "ffl2")[]): Setting<RankerConfig>["of"] {
  return (config) => {
    const switchedOn = parts.length === 0 || parts.some((part) => config[part]);
    return switchedOn && !idleKeys(config).includes(key) ? config[key] : undefined;
  };
}

export const rankerReporting: Reporting<RankerConfig> = {
  rightOrWrong: true,
  metricNotes: [
    "s@n: a right candidate is among the top n.",
    "TAG: the expected score of drawing S, VP, ROOT and SBAR candidates at random. PS: the previous sentence. Upper bound: the anaphors with any right candidate, for the model that has most.",
  ],
  breakdowns: [
    { by: "shell noun", key: "byShellNoun", dataSet: "shell-nouns" },
    { by: "kind of anaphor", key: "byAnaphorType", labels: { nominal: "Nominal", pronominal: "Pronominal" } },
  ],
  settings: [
    { label: "h_lstm", of: used("lstmUnits") },
    { label: "h_ffl1", of: used("ffl1Units", "ffl1") },
    { label: "h_ffl2", of: used("ffl2Units", "ffl2") },
    { label: "d_tag", of: used("tagDim", "tag", "cut") },
    { label: "g", of: used("clip") },
    { label: "f_w", of: used("minCount") },
    { label: "r", of: used("l2") },
    { label: "Learning rate", of: used("learningRate") },
    { label: "LSTM", group: "Keep rates", of: used("keepLstm") },
    { label: "input", group: "Keep rates", of: used("keepInput") },
    { label: "ffl1", group: "Keep rates", of: used("keepFfl1", "ffl1") },
    { label: "ffl2", group: "Keep rates", of: used("keepFfl2", "ffl2") },
    { label: "cues", group: "Keep rates", of: used("keepCues") },
  ],
  settingsNote:
    "h, d: widths. g: the largest norm of the gradient. f_w: rarer words are unknown. r: the weight of the L2 penalty. A dash is a part that is switched off.",
  passageNote: "The top candidate is shaded. After ¶ comes the anaphor's sentence, with the anaphor boxed.",
};
