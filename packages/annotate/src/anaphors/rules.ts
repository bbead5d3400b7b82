import type { Evidence } from "./features.ts";
import { isVerdict, nounClass } from "./nouns.ts";

const WEATHER = /^(rain|snow|hail|drizzl|thunder|freez)$/;

/** Nothing can be pointed back to, or the mention's content stands after it. */
function isRuledOut({ mention, earlier, noun, role, governor, extraposed }: Evidence): boolean {
  const { words, tags, start, end } = mention;
  if (earlier.length === 0 && !tags.slice(0, start).some((tag) => tag.startsWith("VB"))) return true;
  if (noun !== undefined) return words[end] === "that" && tags[end] === "IN";
  if (words[start] !== "it" || role !== "subject") return false;
  return WEATHER.test(governor) || (governor === "be" && extraposed);
}

/** "This decision…", "This angered parents", "It was a mistake". */
function isTextbookCase(evidence: Evidence): boolean {
  const { mention, noun, repeated, role, governor, complement, complementHead } = evidence;
  if (noun !== undefined) return nounClass(noun) === "shell" && !repeated;
  if (role !== "subject") return false;
  if (governor === "be") return complement === "NP" && isVerdict(complementHead);
  return mention.words[mention.start] !== "it" && mention.start === 0;
}

/** Whether a mention is an anaphor, where grammar settles it. The rest is left to the model. */
export function ruling(evidence: Evidence): boolean | undefined {
  if (isRuledOut(evidence)) return false;
  return isTextbookCase(evidence) ? true : undefined;
}
