import { isQuoteMarkAt } from "@referent/cast";
import { type Document, type Span, spanIndexAt } from "@referent/text";
import { PRONOUN_SPEAKERS } from "../rules/word-lists.ts";
import { inBatches } from "./in-batches.ts";
import type { Annotated, Pause, Stage } from "./stage.ts";

/** `paper`: only names speak. `pronouns`: so do he, she, they, we and I, and names inside quotes do not. */
export type SpeakerRule = "paper" | "pronouns";

const BATCH = 10_000;
/** How many tokens after a quote its speaker may stand. */
const REACH = 10;

/** The names and the speaking pronouns that are outside speech, in order. */
function narrated(document: Annotated<"names">, pause: Pause): Promise<Span[]> {
  const { tokens, names, quotes } = document;
  const isSpoken = (position: number): boolean => {
    const quote = quotes.at(spanIndexAt(quotes, position));
    return quote?.speech === true && quote.start <= position;
  };
  let next = 0;
  return inBatches(document.sentences, BATCH, pause, (batch) => {
    const found: Span[] = [];
    for (let i = batch[0].start; i < batch[batch.length - 1].end; i++) {
      if (names[next]?.start === i) found.push(names[next++]);
      else if (PRONOUN_SPEAKERS.has(tokens[i].form.toLowerCase())) found.push({ start: i, end: i + 1 });
    }
    return found.filter(({ start }) => !isSpoken(start));
  });
}

function endsInFullStop(document: Document, { start, end }: Span): boolean {
  let last = end - 1;
  while (last > start && isQuoteMarkAt(document, last)) last--;
  return document.tokens[last].penn === ".";
}

/** The nearest candidate just after a quote that has no full stop, or else the nearest before it. */
function nearest(document: Document, quote: Span, candidates: readonly Span[]): Span | null {
  const after = candidates.at(spanIndexAt(candidates, quote.end));
  if (after && after.start < quote.end + REACH && !endsInFullStop(document, quote)) return after;
  return candidates[spanIndexAt(candidates, quote.start) - 1] ?? null;
}

/** Speakers by the rule of Hoang, Wiseman and Rush (2018): as their paper gives it, or as their code does. */
export function speechByRule(rule: SpeakerRule): Stage<"speech", "names"> {
  return {
    adds: "speech",
    needs: ["names"],
    cost: 0.1,
    async run(document, { pause }) {
      const candidates = rule === "paper" ? document.names : await narrated(document, () => pause());
      return inBatches(document.quotes, BATCH, pause, (batch) =>
        batch.map((quote) => ({ speaker: quote.speech ? nearest(document, quote, candidates) : null })),
      );
    },
  };
}
