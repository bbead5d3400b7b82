import { type Document, type Span, spansNear } from "@referent/text";

/** Sentences that are encoded together. Its offsets count tokens. */
export interface Window extends Span {
  /** A very long sentence counts as several. */
  sentences: Span[];
}

/** Windows that follow one another in a document. Each of its tokens is a row of the network's states. */
export interface Passage extends Span {
  document: Document;
  windows: Window[];
  /** What `encodeInSteps` gave, for a passage that is read alone. */
  encoded?: Float32Array;
}

const LONGEST_SENTENCE = 120;

export const lengthOf = ({ start, end }: Span): number => end - start;

const around = (runs: Span[]): Span => ({ start: runs[0].start, end: runs[runs.length - 1].end });

/** Neighbouring runs in groups of about equal length, and of at most `limit` tokens where a run allows. */
function inGroups<Run extends Span>(runs: Run[], limit: number): Run[][] {
  if (runs.length === 0) return [];
  const total = lengthOf(around(runs));
  const even = total / Math.ceil(total / limit);
  const groups: Run[][] = [];
  for (const run of runs) {
    const last = groups.at(-1);
    if (last && run.start - last[0].start < even && run.end - last[0].start <= limit) last.push(run);
    else groups.push([run]);
  }
  return groups;
}

function inPieces({ start, end }: Span, limit: number): Span[] {
  const pieces = Math.ceil((end - start) / limit);
  const edge = (i: number): number => start + Math.round((i * (end - start)) / pieces);
  return Array.from({ length: pieces }, (_, i) => ({ start: edge(i), end: edge(i + 1) }));
}

/** Cuts a document, or a run of its tokens, between sentences into passages, and each of those into windows. */
export function passagesOf(
  document: Document,
  passageTokens: number,
  windowTokens: number,
  { start, end }: Span = { start: 0, end: document.tokens.length },
): Passage[] {
  const longest = Math.min(LONGEST_SENTENCE, windowTokens);
  const sentences = spansNear(document.sentences, { start, end }).flatMap((sentence) =>
    inPieces({ start: Math.max(start, sentence.start), end: Math.min(end, sentence.end) }, longest),
  );
  return inGroups(sentences, passageTokens).map((own) => ({
    ...around(own),
    document,
    windows: inGroups(own, windowTokens).map((group) => ({ ...around(group), sentences: group })),
  }));
}
