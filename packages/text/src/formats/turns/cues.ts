import { enforceLimit, excerpt, ReferentError } from "@referent/common";
import type { Time } from "../../document.ts";
import type { Span } from "../../span.ts";
import type { Steps } from "../../steps.ts";
import { enforceParagraphs, STEP } from "../draft.ts";
import { allLines } from "../lines.ts";
import { timeIn } from "./times.ts";

export interface Cue {
  time: Time;
  /** Its lines of text. They count characters of the file. */
  lines: Span[];
}

const CLOCK = String.raw`\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^${CLOCK}\s*--?>\s*${CLOCK}(?!\S)`);
/** A line that is meant for a cue's times, or one that the end of the file has cut short. */
const BROKEN_TIMING = /^-?\d[^\p{L}]{0,40}-->|^\d+:\d\d:[^\p{L}]{0,12}-->|^\d\d:\d\d:\d\d[.,]\d*[ -]*$/u;
const IDENTIFIER = /^(\d+|[\da-f-]{36}\S*)$/i;
const NOT_A_CUE = /^(NOTE|STYLE|REGION)(\s|$)/i;

function invalid(cause: string, file?: string, line?: number): ReferentError {
  const remedy =
    "Give each cue a line such as 00:01:02,500 --> 00:01:04,000. If the file is cut short, copy it again.";
  return new ReferentError({ code: "SUBTITLES_INVALID", file, line, cause, remedy });
}

/** Live captions show each line again in the next cue, as it scrolls up. */
function withoutRepeats(text: string, cues: Cue[]): void {
  let last = "";
  for (const cue of cues) {
    cue.lines = cue.lines.filter(({ start, end }, i) => {
      const [before, words] = [
        last,
        text
          .slice(start, end)
          .replace(/<[^<>]*>/g, "")
          .trim(),
      ];
      last = words;
      return i > 0 || words !== before;
    });
  }
}

/** The cues of SRT or WebVTT. They are told by their times, since files have too many blank lines or too few. */
export function* readCues(text: string, file?: string): Steps<Cue[]> {
  enforceLimit("text", text.length, "the text has", { file });
  const lines = yield* allLines(text);
  const isVtt = /^\s*WEBVTT/i.test(text.slice(0, 100));
  const cues: Cue[] = [];
  let open: Cue | undefined;
  /** How many blank lines there have just been, and how many came before the last line of text. */
  let [blanks, blanksBefore] = [0, 0];
  /** The line that has the next cue's number, if that was the last one. */
  let numbered: number | undefined;
  const untimed = (i: number): ReferentError =>
    invalid(`cue ${cues.length + 1} has no start and end`, file, i + 1);
  for (let i = 0; i < lines.count; i++) {
    if (i % STEP === 0) yield;
    const line = lines.textOf(i);
    const words = line.trimStart();
    if (words === "") {
      blanks++;
      continue;
    }
    const time = timeIn(TIMING.exec(words)?.[0] ?? "");
    if (time) {
      const last = open?.lines.at(-1);
      const isNumber = last && IDENTIFIER.test(text.slice(last.start, last.end));
      // An identifier stands nearer to its own times than to the cue before.
      if (isNumber ? blanksBefore >= blanks : isVtt && blanksBefore > blanks) open?.lines.pop();
      numbered = undefined;
      open = { time, lines: [] };
      enforceParagraphs(cues.push(open), file);
    } else if (BROKEN_TIMING.test(words))
      throw invalid(`${excerpt(words)} is not a cue's start and end`, file, i + 1);
    else if (isVtt && blanks > 0 && NOT_A_CUE.test(words) && (open?.lines.length || /^[A-Z]{4}/.test(words)))
      open = undefined;
    else {
      if (numbered !== undefined && blanksBefore > blanks) throw untimed(numbered);
      numbered = blanks > 0 && words === String(cues.length + 1) && open?.lines.length ? i : undefined;
      const end = lines.startOf(i) + line.length;
      open?.lines.push({ start: end - words.length, end });
    }
    [blanks, blanksBefore] = [0, blanks];
  }
  if (numbered !== undefined) throw untimed(numbered);
  if (cues.length === 0 && !isVtt && text.trim() !== "") throw invalid("the file has no cue", file, 1);
  if (/<\d\d:\d\d[\d:.]{4,8}><c>/.test(text)) withoutRepeats(text, cues);
  return cues;
}
