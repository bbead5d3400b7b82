import { labelOf } from "../headings.ts";

export const SCREEN_HEADING =
  /^[*_]{0,3}(?:\d{1,3}[A-Z]?\.?\s+)?(?:INT|EXT|EST|INT\.?\/EXT|EXT\.?\/INT|I\/E)[. ]\s*\S/;
const STAGE_HEADING = /^(?:act \w+[.,:]? ?[-–—]? ?)?(act|scene) (\w+)(?: ?[.:,–—-].*)?$|^(\w+) (act)\.?$/i;
/** What tells the editor or the typist, and not the reader. */
export const TRANSITION =
  /^(?:[A-Z ]{1,30} TO:|FADE (?:IN|OUT|TO BLACK)[.:]?|CUT TO BLACK\.?|\(MORE\)|Transcribed by \S+|.{1,60} (?:started|stopped) transcription|\(?CONTINUED\)?:?(?: \(\d+\))?)$/;

/** The level of a line that heads an act, which is 1, or a scene, which is 2. */
export function sceneLevel(line: string): 1 | 2 | undefined {
  if (line.length > 200) return undefined;
  if (SCREEN_HEADING.test(line)) return 2;
  const [, word, number, ordinal] = STAGE_HEADING.exec(line.replace(/[*_]/g, "")) ?? [];
  if (!labelOf(`Part ${number ?? ordinal}`)) return undefined;
  return /scene/i.test(word ?? "") ? 2 : 1;
}
