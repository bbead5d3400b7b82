/** Characters that a terminal obeys: controls, and those that reverse the direction of what follows. */
const COMMANDING = /\r(?!\n)|[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text of the same length that cannot command a terminal. */
export const cleaned = (text: string): string => text.replace(COMMANDING, "\ufffd");

/** Old line ends and page breaks as plain ones, which cleaning lets through. Every offset stays. */
export const withPlainBreaks = (text: string): string => text.replace(/\r(?!\n)|[\f\v]/g, "\n");

/** JSON that keeps every character through cleaning. By itself it escapes only the first 32 controls. */
export const toJson = (value: object): string =>
  JSON.stringify(value).replace(COMMANDING, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);

const ITEMS_A_PIECE = 2000;

/** The same as a line, in pieces: the whole of a long book's answers would take several times their own memory. */
export function* jsonLine(value: object): Generator<string> {
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  let pending = "{";
  for (const [i, [key, field]] of fields.entries()) {
    const isLong = Array.isArray(field) && field.length > ITEMS_A_PIECE;
    pending += (i > 0 ? "," : "") + toJson({ [key]: isLong ? [] : field }).slice(1, isLong ? -2 : -1);
    for (let start = 0; isLong && start < field.length; start += ITEMS_A_PIECE) {
      yield pending + toJson(field.slice(start, start + ITEMS_A_PIECE)).slice(1, -1);
      pending = start + ITEMS_A_PIECE < field.length ? "," : "]";
    }
  }
  yield `${pending}}\n`;
}
