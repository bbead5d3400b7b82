import type { Document } from "@referent/text";

/** Common in English, and not in the languages that share its alphabet. */
const ENGLISH = new Set(
  `the of and to that it with for he she they we you his her their this are were be been have has had not but
  from by at or which who what would there when then said is was them its our your my can if him up
  out one about into after before over`.split(/\s+/),
);

const WORDS_SAMPLED = 5000;
/** Prose has about a third, and a list of names or headlines has few. */
const LEAST_ENGLISH = 0.08;
/** Fewer words than this say too little, unless their script does. */
const LEAST_WORDS = 8;

/** A warning for a text that does not seem to be English, or none. */
export function languageWarnings({ tokens }: Document): { warnings?: string[] } {
  const step = Math.ceil(tokens.length / WORDS_SAMPLED);
  const words = tokens.flatMap(({ form }, i) => (i % step === 0 && /\p{L}/u.test(form) ? form : []));
  // Names are the same in every language.
  const common = words.filter((word) => /^\p{Ll}/u.test(word));
  const isForeign =
    words.filter((word) => !/\p{Script=Latin}/u.test(word)).length > words.length / 2 ||
    (common.length >= LEAST_WORDS &&
      common.filter((word) => ENGLISH.has(word)).length < LEAST_ENGLISH * common.length);
  const warning =
    "This does not look like English prose, the only kind that the models know, so expect wrong answers.";
  return isForeign ? { warnings: [warning] } : {};
}
