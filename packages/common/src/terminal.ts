/** Characters that a terminal obeys: controls, and those that reverse the direction of what follows. */
const COMMANDING = /\r(?!\n)|[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text of the same length that cannot command a terminal. */
export const cleaned = (text: string): string => text.replace(COMMANDING, "\ufffd");

/** Old line ends and page breaks as plain ones, which cleaning lets through. Every offset stays. */
export const withPlainBreaks = (text: string): string => text.replace(/\r(?!\n)|[\f\v]/g, "\n");

/** JSON that keeps every character through cleaning. By itself it escapes only the first 32 controls. */
export const toJson = (value: object): string =>
  JSON.stringify(value).replace(COMMANDING, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
