import { count, counted } from "@referent/common";
import type { Download, Trouble } from "../../replies.ts";

const NOT_DOWNLOADED = "The page could not download its models. Check your connection, and try again.";

const OWN_WORDS = new Map([
  ["MODEL_NOT_FOUND", NOT_DOWNLOADED],
  ["MODEL_DAMAGED", "A model arrived damaged or cut short. Check your connection, and try again."],
  [
    "FILE_UNDECODABLE",
    "Some of its characters are in another encoding than the rest. Save it again as UTF-8.",
  ],
  ["FILE_NOT_TEXT", "This file is not text. Save it as UTF-8 text, DOCX, PDF, HTML or EPUB."],
  [
    "DOWNLOAD_CUT_OFF",
    "The download of the larger models kept breaking off. Check your connection, and try again: it will carry on from where it stopped.",
  ],
  ["unloaded", NOT_DOWNLOADED],
  [
    "stalled",
    "Nothing has happened for half a minute, so a download has probably stalled. Check your connection, and try again.",
  ],
  [
    "crashed",
    "The analysis stopped unexpectedly, perhaps for lack of memory. Your text is safe. Close other tabs, and try again.",
  ],
]);

const asSentence = (words: string): string =>
  words
    .trim()
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/\.?$/, ".");

/** A fault in a reader's words: sentences, with no code and no advice for programmers. */
export function explain({ code, cause, remedy = "", line }: Trouble): string {
  const lead = code.startsWith("DOWNLOAD_") ? "The larger models could not be downloaded. " : "";
  const advice = code === "DOWNLOAD_OFFLINE" ? "Check your connection, and try again." : remedy;
  const sentence = asSentence(line ? `line ${line}: ${cause}` : cause);
  return OWN_WORDS.get(code) ?? `${lead}${sentence} ${advice}`.replaceAll("`", "").trim();
}

/** A download that has been silent for this many seconds says so. */
const LONG_SILENCE = 4;

const aboutTime = (seconds: number): string =>
  seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute");

export function describeDownload({ received, bytes, silentSeconds, secondsLeft, retry }: Download): string {
  const sofar =
    bytes > 0
      ? `Downloading the larger models, once: ${count(received / 1e6)} of ${count(bytes / 1e6)} MB.`
      : "Getting the larger models.";
  if (retry)
    return `${sofar} ${asSentence(retry.cause)} Trying again${retry.seconds > 0 ? ` in ${aboutTime(retry.seconds)}` : ""}.`;
  if (silentSeconds >= LONG_SILENCE) return `${sofar} Nothing has arrived for ${aboutTime(silentSeconds)}.`;
  return secondsLeft ? `${sofar} About ${aboutTime(secondsLeft)} left.` : sofar;
}
