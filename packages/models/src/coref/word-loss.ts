import { constant, crossEntropy, gather, range, scale, type Value } from "@referent/engine";
import { type Span, spanIndexAt } from "@referent/text";
import { byRow, pointerLoss } from "../pointer-loss.ts";
import type { Label, MarkedPart } from "./labels.ts";
import { CLASSES, CLAUSE, type Head, NOTHING } from "./mention-scorer.ts";
import type { Reading } from "./network.ts";
import { type Side, spanLoss } from "./span-predictor.ts";
import type { Passage } from "./windows.ts";

export const AGREEMENT_WEIGHT = 0.5;
const EVERY_CLASS = [...CLASSES.keys()];

type Word = Head & { part: MarkedPart; label?: Label };

/** Every token of some parts, as if it were a head. */
export function headsOf<Part extends Passage>(parts: Part[]): (Head & { part: Part })[] {
  let row = 0;
  return parts.flatMap((part) => {
    const sentences = part.windows.flatMap((window) => window.sentences);
    return Array.from(range(part.start, part.end), (head) => {
      const within = sentences[spanIndexAt(sentences, head)];
      return { head, row: row++, within, part };
    });
  });
}

/** The classes that the corpus leaves open for a word. Where it is silent, that is several. */
function classesOf({ part, label }: Word): number[] {
  if (!label) return EVERY_CLASS.filter((i) => !part.labels.ruledOut.includes(CLASSES[i]));
  if (label.clause) return [CLAUSE];
  return label.type ? [CLASSES.indexOf(label.type)] : EVERY_CLASS.filter((i) => i !== NOTHING);
}

/** The mentions whose corpus shows that side of them. A question's names leave out titles and articles. */
const spanned = (words: Word[], side: Side): (Head & Span)[] =>
  words.flatMap(({ label, ...word }) => {
    const { marks } = word.part.labels;
    const isShown = marks !== "people" && (side === "end" || marks !== "few");
    return label && isShown ? { ...word, start: label.start, end: label.end } : [];
  });

/** The losses of each word's class, and of each marked mention's ends and agreement. */
export function wordLosses(parts: MarkedPart[], reading: Reading): Value[] {
  const { classes, agreements } = reading.wordScores;
  const words = headsOf(parts).map((word) => ({ ...word, label: word.part.labels.byHead.get(word.head) }));
  const agreementOf = ({ label }: Word): number => label?.agreement ?? -1;
  const agreeing = words.filter((word) => agreementOf(word) >= 0);
  const rows = Int32Array.from(agreeing, ({ row }) => row);
  const agreement =
    rows.length > 0
      ? crossEntropy(gather(agreements, rows), Int32Array.from(agreeing, agreementOf))
      : constant(classes.tape, 1, 1);
  return [
    pointerLoss(byRow(classes), words.map(classesOf)),
    scale(agreement, AGREEMENT_WEIGHT),
    ...spanLoss(reading.spanScorer, "start", spanned(words, "start")),
    ...spanLoss(reading.spanScorer, "end", spanned(words, "end")),
  ];
}
