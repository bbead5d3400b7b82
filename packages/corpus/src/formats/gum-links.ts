import type { Span } from "@referent/text";
import type { Link } from "../anaphora/instance.ts";
import { type ConlluDocument, invalidConllu } from "./conllu.ts";
import { type Mention, readMentions } from "./gum-mentions.ts";

interface Word {
  position: number;
  form: string;
  upos: string;
  relation: string;
  sentence: number;
  /** A position in the document, or -1 for the root. */
  governor: number;
  dependents: Word[];
}

export function readWords({ file, columns, rows, tokens, sentences }: ConlluDocument): Word[] {
  const [upos, head, relation] = ["UPOS", "HEAD", "DEPREL"].map((name) => columns.indexOf(name));
  const tokenRows = rows.filter(({ empty }) => !empty);
  const words = sentences.flatMap(({ start, end }, sentence) =>
    tokenRows.slice(start, end).map(({ fields, position, line }, i): Word => {
      if (Number(fields[0]) !== i + 1) throw invalidConllu({ file, line }, `expected token ${i + 1} here`);
      const governor = /^\d+$/.test(fields[head]) ? Number(fields[head]) : Number.NaN;
      if (!(governor <= end - start))
        throw invalidConllu({ file, line }, "HEAD names no token of this sentence");
      return {
        position,
        form: tokens[position].toLowerCase(),
        upos: fields[upos],
        relation: fields[relation],
        sentence,
        governor: governor === 0 ? -1 : start + governor - 1,
        dependents: [],
      };
    }),
  );
  for (const word of words) words[word.governor]?.dependents.push(word);
  return words;
}

const extent = ({ pieces }: Mention): Span => ({
  start: pieces[0].start,
  end: pieces[pieces.length - 1].end,
});

/** The first word that depends on nothing inside the mention; none for a mention that crosses sentences. */
function headOf(mention: Mention, words: Word[]): number | undefined {
  const inside = mention.pieces.flatMap(({ start, end }) =>
    Array.from({ length: end - start }, (_, i) => start + i),
  );
  if (inside.some((i) => words[i].sentence !== words[inside[0]].sentence)) return undefined;
  return inside.find((i) => !inside.includes(words[i].governor) && words[i].upos !== "PUNCT");
}

/** The determiner must open the mention, so "all this nonsense" is not taken. */
function isDemonstrative({ start, end }: Span, { form, relation }: Word): boolean {
  if (end - start === 1) return ["this", "that", "it"].includes(form);
  return relation === "det" && ["this", "that"].includes(form);
}

/** The copula must lie inside the mention: in "it is a joke", the mention "a joke" is no clause. */
function isClausal({ start, end }: Span, { upos, dependents }: Word): boolean {
  if (upos === "VERB" || upos === "AUX") return true;
  return dependents.some(
    ({ relation, position }) => relation === "cop" && start <= position && position < end,
  );
}

/** Each *this*, *that*, *it* or *this/that* + noun whose chain's previous mention is a clause before it. */
export function abstractAnaphors(document: ConlluDocument): Link[] {
  const words = readWords(document);
  const latest = new Map<string, Mention>();
  return readMentions(document).flatMap((mention) => {
    const previous = latest.get(mention.chain);
    latest.set(mention.chain, mention);
    const span = extent(mention);
    if (!previous || extent(previous).end > span.start) return [];
    const [head, previousHead] = [headOf(mention, words), headOf(previous, words)];
    if (head === undefined || previousHead === undefined) return [];
    if (!isDemonstrative(span, words[span.start]) || !isClausal(extent(previous), words[previousHead]))
      return [];
    const { sentence } = words[head];
    const offset = document.sentences[sentence].start;
    const id = `${sentence + 1}:${span.start - offset + 1}-${span.end - offset}`;
    return [{ id, anaphor: { ...span, head }, antecedents: [previous.pieces] }];
  });
}
