import { readDocument, type Span, spanIndexAt, tokensOf } from "@referent/text";
import type { DocumentExample, MarkedEntity } from "./example.ts";

/** Its offsets count tokens. */
interface Bracketed extends Span {
  entity: string;
  type: string;
}

/** The corpus's own tokens, so that a scorer can set the file beside the corpus's, or else ours. */
function sentencesOf({ text, sentences }: DocumentExample): Span[][] {
  if (sentences) return sentences.map((tokens) => tokens.map(([start, end]) => ({ start, end })));
  const document = readDocument(text);
  return document.sentences.map((sentence) => tokensOf(document, sentence));
}

/** CorefUD's mentions are whole tokens of one sentence, so a span grows to the first and is cut to the second. */
function inTokens(entities: MarkedEntity[], sentences: Span[][], prefix: string): Bracketed[] {
  const tokens = sentences.flat();
  let total = 0;
  const sentenceEnds = sentences.flatMap((sentence) => {
    total += sentence.length;
    return sentence.map(() => total);
  });
  const mentions = new Map<string, Bracketed>();
  for (const [i, { type = "", mentions: spans }] of entities.entries()) {
    for (const span of spans) {
      const start = Math.min(spanIndexAt(tokens, span.start), tokens.length - 1);
      const end = Math.min(spanIndexAt(tokens, span.end - 1) + 1, sentenceEnds[start]);
      mentions.set(`${start}-${end}`, { start, end, type, entity: `${prefix}e${i + 1}` });
    }
  }
  return [...mentions.values()].sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Each token's value of `Entity=`. Outer mentions open first and close last. */
function bracketsOf(mentions: Bracketed[], length: number): string[] {
  const [opening, closing] = [0, 1].map(() => new Array<string>(length).fill(""));
  for (const { start, end, entity, type } of mentions) {
    opening[start] += `(${entity}-${type}${end - start === 1 ? ")" : ""}`;
    if (end - start > 1) closing[end - 1] = `${entity})${closing[end - 1]}`;
  }
  // A mention of one token is inside those that close with it, and a longer one begins after them.
  return opening.map((opens, i) => (opens.endsWith(")") ? opens + closing[i] : closing[i] + opens));
}

/** A document in CoNLL-U, with these entities as `Entity=`. `number` keeps entity ids apart in a file of many. */
export function toConllu(example: DocumentExample, entities: MarkedEntity[], number: number): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const textOf = (start: number, end: number): string => oneLine(example.text.slice(start, end));
  const sentences = sentencesOf(example);
  const tokens = sentences.flat();
  const brackets = bracketsOf(inTokens(entities, sentences, `d${number}.`), tokens.length);
  const lines = [`# newdoc id = ${oneLine(example.id)}`, "# global.Entity = eid-etype"];
  let position = 0;
  for (const [s, sentence] of sentences.entries()) {
    lines.push(`# sent_id = ${oneLine(example.id)}-${s + 1}`);
    lines.push(`# text = ${textOf(sentence[0].start, sentence[sentence.length - 1].end)}`);
    for (const [i, { start, end }] of sentence.entries()) {
      const misc = [
        ...(brackets[position] ? [`Entity=${brackets[position]}`] : []),
        ...(tokens[position + 1]?.start === end ? ["SpaceAfter=No"] : []),
      ];
      lines.push(
        [i + 1, textOf(start, end), "_", "_", "_", "_", 0, "_", "_", misc.join("|") || "_"].join("\t"),
      );
      position++;
    }
    lines.push("");
  }
  return `${lines.join("\n")}\n`;
}
