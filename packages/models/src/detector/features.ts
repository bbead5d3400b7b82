import { discourseFeatures } from "./discourse.ts";
import type { Mention } from "./mentions.ts";
import { isVerdict, nounClass, singular } from "./nouns.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";

/** What the rules and the model know of a mention. */
export interface Evidence extends Syntax {
  mention: Mention;
  /** The sentences before the mention's, in lower case, the nearest last. */
  earlier: string[][];
  /** The head in the singular; undefined for a pronoun. */
  noun: string | undefined;
  /** Whether that noun has just been used, so that the mention points to it and not to a clause. */
  repeated: boolean;
}

export function evidenceFor(mention: Mention, earlier: string[][]): Evidence {
  const { words, start, head } = mention;
  const noun = head === start ? undefined : singular(words[head]);
  const isSameNoun = (word: string): boolean => word[0] === noun?.[0] && singular(word) === noun;
  const repeated = [...earlier, words.slice(0, start)].some((sentence) => sentence.some(isSameNoun));
  return { ...syntaxOf(mention), mention, earlier, noun, repeated };
}

const band = (count: number): number => Math.min(5, Math.ceil(Math.log2(count + 1)));

function nominalFeatures({ mention, role, governor, repeated }: Evidence, noun: string): string[] {
  const { words, start, end, head } = mention;
  const kind = nounClass(noun);
  return [
    "",
    `noun=${noun}`,
    `class=${kind}`,
    `class=${kind} repeated=${repeated}`,
    `repeated=${repeated}`,
    `that=${words[start] === "that"}`,
    `role=${role}`,
    `governor=${governor}`,
    `initial=${start <= 1}`,
    `modified=${head > start + 1}`,
    `of=${words[end] === "of"}`,
  ].map((feature) => `noun:${feature}`);
}

function pronounFeatures(evidence: Evidence): string[] {
  const { mention, earlier, role, governor, complement, complementHead, extraposed } = evidence;
  const { words, tags, start, ancestors } = mention;
  const previous = earlier.at(-1) ?? [];
  const recent = [...previous, ...words.slice(0, start)].slice(-25);
  const frame = `${role} be=${governor === "be"}`;
  const features = [
    "",
    `word=${words[start]}`,
    frame,
    `${role} governor=${governor}`,
    `${frame} complement=${complement}`,
    `${frame} extraposed=${extraposed}`,
    `complementHead=${complementHead}`,
    `${frame} complementClass=${isVerdict(complementHead) ? "verdict" : nounClass(complementHead)}`,
    `before=${words[start - 1]}`,
    `after=${words[start + 1]}`,
    `after=${words[start + 1]} ${words[start + 2]}`,
    `tagBefore=${tags[start - 1]}`,
    `tagsAfter=${tags[start + 1]} ${tags[start + 2]}`,
    `position=${band(start)}`,
    `remaining=${band(words.length - start - 1)}`,
    `embedded=${ancestors.some(({ tag }) => tag === "SBAR")}`,
    `question=${words.includes("?", start)}`,
    `colon=${words.includes(":", start)}`,
    `previousLength=${band(previous.length)}`,
    `recentIt=${Math.min(2, recent.filter((word) => word === "it" || word === "its").length)}`,
    `recentTo=${recent.slice(-12).includes("to")}`,
    `nounsBefore=${band(tags.slice(0, start).filter((tag) => tag === "NN" || tag === "NNP").length)}`,
  ];
  // Each is weighed for pronouns at large, and again for this kind, since "it" behaves unlike the others.
  const kind = words[start] === "it" ? "it" : "demonstrative";
  return features.flatMap((feature) => [`pronoun:${feature}`, `${kind}:${feature}`]);
}

/** The rules' verdict is one of them, so that the odds also say how far a rule can be trusted. */
export function featuresOf(evidence: Evidence, ruling: boolean | undefined): string[] {
  const { noun, mention, earlier } = evidence;
  const kind = noun !== undefined ? "noun" : mention.words[mention.start] === "it" ? "it" : "demonstrative";
  const shared = [`ruling=${ruling}`, ...discourseFeatures(mention, earlier, evidence)];
  return [
    ...(noun === undefined ? pronounFeatures(evidence) : nominalFeatures(evidence, noun)),
    ...shared.flatMap((feature) => [feature, `${kind}:${feature}`]),
  ];
}
