import type { DocumentExample, MarkedEntity } from "./example.ts";
import { corpusTokensOf, type TokenMention } from "./token-mentions.ts";

interface Bracketed extends TokenMention {
  entity: string;
  type: string;
}

/** Each token's value of `Entity=`. Outer mentions open first and close last. */
function bracketsOf(mentions: Bracketed[], length: number): string[] {
  const [opening, closing] = [0, 1].map(() => new Array<string>(length).fill(""));
  for (const { start, end, head, entity, type } of mentions.toSorted(
    (a, b) => a.start - b.start || b.end - a.end,
  )) {
    opening[start] += `(${entity}-${type}-${head - start + 1}${end - start === 1 ? ")" : ""}`;
    if (end - start > 1) closing[end - 1] = `${entity})${closing[end - 1]}`;
  }
  // A mention of one token is inside those that close with it, and a longer one begins after them.
  return opening.map((opens, i) => (opens.endsWith(")") ? opens + closing[i] : closing[i] + opens));
}

/** A document in CoNLL-U, with these entities as `Entity=`. `number` keeps entity ids apart in a file of many. */
export function toConllu(example: DocumentExample, entities: MarkedEntity[], number: number): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const textOf = (start: number, end: number): string => oneLine(example.text.slice(start, end));
  const { sentences, place } = corpusTokensOf(example);
  const tokens = sentences.flat();
  const mentions = place(entities).flatMap((chain, i) =>
    chain.map((mention) => ({ ...mention, entity: `d${number}.e${i + 1}`, type: entities[i].type ?? "" })),
  );
  const brackets = bracketsOf(mentions, tokens.length);
  const lines = [`# newdoc id = ${oneLine(example.id)}`, "# global.Entity = eid-etype-head"];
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
