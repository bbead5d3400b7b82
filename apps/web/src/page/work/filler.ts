import type { Tier } from "referent";
import type { Trouble } from "../../replies.ts";
import type { Filler } from "../views/use-choice.ts";
import { ask } from "./ask.ts";
import { describeDownload, explain } from "./explain.ts";

/** How many characters on each side of a blank are read. */
const AROUND = { before: 6000, after: 500 };
const BLANK = "___";

/** A reader fills one blank at a time. Dots of the same length stand for other underscores, so offsets hold. */
const withoutBlanks = (text: string): string => text.replace(/_{3,}/g, (run) => "...".padEnd(run.length));

export function fillerFor(whole: string, tier: Tier): Filler {
  return async ({ start, end }, signal, say) => {
    const from = Math.max(0, start - AROUND.before);
    const text =
      withoutBlanks(whole.slice(from, start)) + BLANK + withoutBlanks(whole.slice(end, end + AROUND.after));
    try {
      const filling = await ask("fill", { text, tier }, signal, (progress) => {
        if ("download" in progress) say(describeDownload(progress.download));
      });
      const attention = filling.attention.map((word) => {
        const shift = from + (from + word.start > start ? end - start - BLANK.length : 0);
        return { ...word, start: word.start + shift, end: word.end + shift };
      });
      return { filling: { ...filling, attention } };
    } catch (trouble) {
      return { problem: explain(trouble as Trouble) };
    }
  };
}
