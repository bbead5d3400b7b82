import { excerpt, type Skips, skip } from "@referent/common";
import type { Line } from "@referent/common/node";
import type { Span } from "@referent/text";
import { DOCUMENT_FORMAT_VERSION, type MarkedCharacter } from "../documents/example.ts";
import { joinTokens } from "../documents/tokenised.ts";
import type { Passage } from "./gap.ts";
import { invalid, type LitBankFile, readLitBankFiles, readMentions, rowsOf, spanAt } from "./litbank.ts";

const PRONOUN =
  /^(i|me|my|mine|we|us|our|you|your|yours|thou|thee|thy|he|him|his|she|her|hers|it|its|they|them|their|\w+sel(f|ves))$/i;

/** In tokens, each with its speaker's entity, such as `Mrs_Bennet-7`. */
function readQuotes(rows: Line[], sentences: Span[]): (Span & { entity?: string })[] {
  const quotes = new Map<string, Span & { entity?: string }>();
  for (const [row, [id, ...fields]] of rowsOf(rows, "QUOTE")) quotes.set(id, spanAt(fields, sentences, row));
  for (const [row, [id, entity]] of rowsOf(rows, "ATTRIB")) {
    const quote = quotes.get(id);
    if (!quote || !entity) throw invalid(row, `expected a quote and its speaker in ${excerpt(row.text)}`);
    quote.entity = entity;
  }
  return [...quotes.values()].sort((a, b) => a.start - b.start);
}

function toExample({ file, id, rows, tokens, sentences }: LitBankFile, coref?: LitBankFile): Passage {
  const { text, offsets } = joinTokens({ tokens });
  const quotes = readQuotes(rows, sentences);
  const mentions = coref ? readMentions(coref.rows, coref.sentences) : [];
  function toCharacter(entity: string): MarkedCharacter {
    const aliases = mentions
      .filter(({ chain }) => chain === entity)
      .flatMap(({ start, end }) => {
        const words = tokens.slice(start, end).join(" ");
        const isNarrator =
          words === "I" && !quotes.some((quote) => quote.start <= start && start < quote.end);
        return isNarrator ? "Narrator" : PRONOUN.test(words) ? [] : words;
      });
    return {
      name: entity.replace(/-\d+$/, "").replace(/_+/g, " ").trim() || entity,
      aliases: [...new Set(aliases)],
    };
  }
  const entities = [...new Set(quotes.flatMap(({ entity }) => entity ?? []))];
  const quotations = quotes.map(({ start, end, entity }) => ({
    parts: [{ start: offsets[start][0], end: offsets[end - 1][1] }],
    speaker: entity === undefined ? null : entities.indexOf(entity),
  }));
  const characters = entities.map(toCharacter);
  return { file, formatVersion: DOCUMENT_FORMAT_VERSION, kind: "document", id, text, characters, quotations };
}

/** LitBank's `quotations/tsv`. Where `coref/tsv` is given too, a speaker's mentions there become its aliases. */
export async function* readLitBankQuotations(
  paths: readonly string[],
  skipped: Skips,
): AsyncGenerator<Passage> {
  const [quoted, coref] = [[] as LitBankFile[], new Map<string, LitBankFile>()];
  for await (const one of readLitBankFiles(paths)) {
    if (rowsOf(one.rows, "QUOTE").length > 0) quoted.push(one);
    else if (rowsOf(one.rows, "MENTION").length > 0) coref.set(one.id, one);
    else skip(skipped, "a file without QUOTE rows", one.file);
  }
  for (const one of quoted) yield toExample(one, coref.get(one.id));
  for (const { file } of quoted.length === 0 ? coref.values() : [])
    skip(skipped, "a file without QUOTE rows", file);
}
