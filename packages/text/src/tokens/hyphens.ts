import type { Token } from "../document.ts";
import type { Steps } from "../steps.ts";
import { pennSpelling } from "./spelling.ts";

const LINE_END_HYPHEN = /[-‐]\s+/g;
const TOKENS_A_STEP = 10_000;

/** First halves that keep their hyphen in most words. */
const COMPOUND_STARTS =
  /^(well|ill|self|half|good|old|long|short|high|low|non|ex|all|great|(twen|thir|for|fif|six|seven|eigh|nine)ty)$/i;

/** Whether the hyphen between two halves is the word's own. `seen` has the text's words in lower case. */
export function keepsHyphen(first: string, second: string, seen: ReadonlySet<string>): boolean {
  const has = (word: string): boolean => seen.has(word.toLowerCase());
  if (has(first + second)) return false;
  if (has(`${first}-${second}`) || /[-‐]/.test(first + second)) return true;
  if (/^\p{Lu}/u.test(second)) return /\p{Ll}/u.test(first);
  if (COMPOUND_STARTS.test(first)) return !/^(er|est|ly|ness|ish)$/.test(second) && first.length > 2;
  return first.length > 2 && second.length > 3 && has(first) && has(second);
}

/** Joins the words that are hyphenated at a line's end, spelling each as the rest of the text does. */
export function* joinHyphenated(tokens: readonly Token[]): Steps<void> {
  const broken: Token[] = [];
  for (const [i, token] of tokens.entries()) {
    if (/[\r\n]/.test(token.form)) broken.push(token);
    if (i % TOKENS_A_STEP === 0) yield;
  }
  if (broken.length === 0) return;

  const seen = new Set<string>();
  for (const [i, { form }] of tokens.entries()) {
    seen.add(form.toLowerCase());
    if (i % TOKENS_A_STEP === 0) yield;
  }
  for (const token of broken) {
    token.form = token.form
      .split(LINE_END_HYPHEN)
      .reduce((first, second) => (keepsHyphen(first, second, seen) ? `${first}-${second}` : first + second));
    token.penn = pennSpelling(token.form);
    yield;
  }
}
