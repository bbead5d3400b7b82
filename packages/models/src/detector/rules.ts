import type { Evidence } from "./features.ts";
import { opensSentence } from "./mentions.ts";
import { isVerdict, nounClass } from "./nouns.ts";

const WEATHER = /^(rain|snow|hail|drizzl|thunder|freez)$/;
const CONNECTIVE = /\b(because of|due to|spite of|despite)$/;

/** Nothing can be pointed back to, or the mention's content stands after it. */
function isRuledOut({ mention, earlier, noun, role, governor, extraposed }: Evidence): boolean {
  const { words, tags, start, end } = mention;
  if (earlier.length === 0 && !tags.slice(0, start).some((tag) => tag.startsWith("VB"))) return true;
  if (noun !== undefined) return words[end] === "that" && tags[end] === "IN";
  if (words[start] !== "it" || role !== "subject") return false;
  return WEATHER.test(governor) || (governor === "be" && extraposed);
}

/** "This decision…", "This angered parents", "It was a mistake", "because of that". */
function isTextbookCase(evidence: Evidence): boolean {
  const { mention, noun, repeated, role, governor, complement, complementHead } = evidence;
  if (noun !== undefined) return nounClass(noun) === "shell" && !repeated;
  if (role === "subject" && governor === "be") return complement === "NP" && isVerdict(complementHead);
  const { words, start } = mention;
  if (words[start] === "it") return false;
  if (!opensSentence(words, start))
    return CONNECTIVE.test(words.slice(Math.max(0, start - 2), start).join(" "));
  return role === "subject" || /ed$/.test(words[start + 1] ?? "");
}

/** Whether a mention is an anaphor, where grammar settles it. The rest is left to the model. */
export function ruling(evidence: Evidence): boolean | undefined {
  if (isRuledOut(evidence)) return false;
  return isTextbookCase(evidence) ? true : undefined;
}
