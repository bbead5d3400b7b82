// Telling code from prose, where indentation or a row of tildes could mean either.
import { onOneLine } from "./draft.ts";
import { labelOf } from "./headings.ts";
import type { Lines } from "./lines.ts";

const CODE = /[{}=\\|]|\$\D|<\/?\w|\w\(|\/\/|--\w+ -|\w_\w+_\w/;
const FENCE = /^(`{3,}|~{3,}) ?([\w+#.-]*)$/;

export const looksLikeCode = (line: string): boolean => CODE.test(line.slice(0, 300));

/** Whether a line could open a paragraph of a story. */
export function opensProse(line: string): boolean {
  const words = onOneLine(line.slice(0, 300));
  if (CODE.test(words)) return false;
  if (/^[*_]{0,3}(["'“‘«]+[^\p{Ll}]|[“‘«])/u.test(words)) return true;
  const hasSentence = /[.,:!?…—]["'”’»)*_]{0,3}( |$)|( \p{Ll}+){3}/u.test(words);
  return /^[*_(—–’.…]{0,4}\p{Lu}/u.test(words) && (hasSentence || labelOf(words) !== undefined);
}

/**
 * Gives the line that closes the code fence on a line, if that is one. A row of tildes may be a divider.
 * `wordsOf` gives a line without its indentation.
 */
export function fenceFinder(
  { count }: Lines,
  wordsOf: (i: number) => string,
): (i: number) => number | undefined {
  /** For each mark, the length of the shortest fence that is known never to close. */
  const unclosed = { "`": Number.POSITIVE_INFINITY, "~": Number.POSITIVE_INFINITY };
  return (i) => {
    const [, fence, language] = FENCE.exec(wordsOf(i)) ?? [];
    const mark = fence?.[0] as "`" | "~";
    if (!fence || fence.length > 6 || fence.length >= unclosed[mark]) return undefined;
    if (mark === "~" && (wordsOf(i + 1) === "" || (!language && opensProse(wordsOf(i + 1)))))
      return undefined;
    for (let close = i + 1; close < count; close++) {
      const other = wordsOf(close);
      if (other.startsWith(fence) && /^[`~]+$/.test(other)) return close;
    }
    unclosed[mark] = fence.length;
    return undefined;
  };
}
