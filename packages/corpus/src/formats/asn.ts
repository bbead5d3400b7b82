import {
  enforceLimit,
  excerpt,
  LIMITS,
  type Place,
  parseJson,
  ReferentError,
  skip,
  validate,
} from "@referent/common";
import { emptyFile, readLines, type Source, sources } from "@referent/common/node";
import { type Span, splitSentences, type TreeSource } from "@referent/text";
import { z } from "zod";
import { type CorpusOptions, claimName, OTHER_NOUN } from "../anaphora/corpus-reader.ts";
import { treeFor } from "../anaphora/fit-tree.ts";
import { type Instance, unusableInstance, wholeSentence } from "../anaphora/instance.ts";
import { findPhrase, withoutPunctuation } from "../anaphora/words.ts";

const LEAST_CONFIDENCE = 0.5;
const NO_ANAPHOR = "the anaphor is not in its text";
const REMEDY = "ASN is a run of JSON objects with id, title, sentence, anaphor, text and antecedent1….";

/** A string, a brace, or what lies between. The string is bounded, or its escapes could overflow the stack. */
const JSON_PIECE = new RegExp(String.raw`"(?:[^"\\]+|\\.?){0,${LIMITS.object.most}}"?|[{}]|[^"{}]+`, "gs");

const entrySchema = z.looseObject({
  id: z.union([z.string().min(1), z.number()]),
  title: z.string().nullish(),
  sentence: z.string(),
  anaphor: z.string().regex(/\p{L}/u, "expected words, such as: this fact"),
  text: z.string(),
});

type Entry = z.infer<typeof entrySchema>;

function invalid({ file, line }: Place, cause: string): ReferentError {
  return new ReferentError({ code: "ASN_INVALID", file, line, cause, remedy: REMEDY });
}

/** The objects follow one another with nothing between. An array of them reads the same. */
async function* readObjects(source: Source): AsyncGenerator<{ json: string; place: Place }> {
  let open: { json: string; place: Place } | undefined;
  let depth = 0;
  for await (const { text, file, line } of readLines(source)) {
    for (const [piece] of text.matchAll(JSON_PIECE)) {
      if (!open && /^[\s,[\]]*$/.test(piece)) continue;
      if (!open && piece !== "{")
        throw invalid({ file, line }, `expected an object, and found ${excerpt(piece)}`);
      open ??= { json: "", place: { file, line } };
      open.json += piece;
      enforceLimit("object", open.json.length, "the object has", open.place);
      depth += piece === "{" ? 1 : piece === "}" ? -1 : 0;
      if (depth > 0) continue;
      yield open;
      open = undefined;
    }
    if (open) open.json += "\n";
  }
  if (open) throw invalid(open.place, "this object never closes");
}

const sentencesOf = (text: string): string[][] =>
  splitSentences(text).map((sentence) => sentence.map(({ form }) => form));
const tokensOf = (text: string): string[] => sentencesOf(text).flat();

/** The sentences that a span of their tokens touches. */
function sentenceAround(sentences: string[][], span: Span): Span {
  let [start, end] = [0, 0];
  for (const { length } of sentences) {
    if (end <= span.start) start = end;
    if (end < span.end) end += length;
  }
  return { start, end };
}

/** Those that half of the annotators' confidence supports, or else the first. */
function readAntecedents(entry: Entry, place: Place): string[][] {
  const all = Object.entries(entry)
    .filter(([key]) => /^antecedent\d+$/.test(key))
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .filter(
      ([, value]) => value !== null && !(typeof value === "string" && /^\s*(EMPTYEMPTY|$)/i.test(value)),
    )
    .map(([key, value]) => {
      const [, text, confidence] = (typeof value === "string" && /^(.*):([^:]*\d\s*)$/s.exec(value)) || [];
      if (Number.isNaN(Number(confidence)))
        throw invalid(place, `${key} is not of the form string:confidence`);
      return { tokens: tokensOf(text), confident: Number(confidence) >= LEAST_CONFIDENCE };
    });
  const confident = all.filter((antecedent) => antecedent.confident);
  return (confident.length > 0 ? confident : all.slice(0, 1)).map(({ tokens }) => tokens);
}

function toInstance(entry: Entry, place: Place, trees?: TreeSource): Instance {
  const phrase = withoutPunctuation(tokensOf(entry.anaphor));
  const shellNoun = phrase[phrase.length - 1];
  const id = `${shellNoun}:${entry.id}`;
  const antecedents = readAntecedents(entry, place);
  const known = { id, document: entry.title || id, setting: "oracle" as const, shellNoun, antecedents };

  const sentences = sentencesOf(entry.text);
  const [text, holder] = [sentences.flat(), tokensOf(entry.sentence)];
  for (const tokens of [phrase, holder, ...antecedents]) {
    enforceLimit("sentence", tokens.length, "a sentence of this object has", place);
  }
  const places = findPhrase(text, phrase.length === 1 ? ["this", shellNoun] : phrase);
  if (places.length === 0) return unusableInstance(known, NO_ANAPHOR);
  // Where the text holds the antecedent's sentence too, the anaphor cannot come before that.
  const from = findPhrase(text, holder)[0]?.start ?? 0;
  const span = places.find(({ start }) => start >= from) ?? places[0];
  const { start, end } = sentenceAround(sentences, span);
  enforceLimit("sentence", end - start, "the anaphor's sentence has", place);
  const anaphor = { start: span.start - start, end: span.end - start, head: span.end - start - 1 };
  const located = { ...known, tokens: text.slice(start, end), anaphor };

  if (antecedents.length === 0) return unusableInstance(located, "no antecedent is marked");
  if (antecedents.every((antecedent) => findPhrase(holder, antecedent).length === 0)) {
    return unusableInstance(located, "the antecedent is not in its sentence");
  }
  const tree = treeFor(holder, trees?.(holder));
  if (typeof tree === "string") return unusableInstance(located, tree);
  return { ...located, context: wholeSentence(tree), previousSentenceRight: null };
}

/** Anaphoric shell nouns, with candidates from the sentence that holds the antecedent. */
export async function* readAsn(paths: readonly string[], options: CorpusOptions): AsyncGenerator<Instance> {
  const { nouns, trees, skipped } = options;
  const claimed = new Map<string, string>();
  const idUses = new Map<string, number>();
  const accept = (name: string): boolean => /\.jsonl?$/i.test(name);
  for await (const source of sources(paths, { accept, expected: ".json files" })) {
    claimName(claimed, source.name, source.file);
    let first: Place | undefined;
    let hasText = false;
    for await (const { json, place } of readObjects(source)) {
      const entry = validate(entrySchema, parseJson(json, place), {
        ...place,
        code: "ASN_INVALID",
        remedy: REMEDY,
      });
      const instance = toInstance(entry, place, trees);
      first ??= place;
      hasText ||= instance.unusable !== NO_ANAPHOR;
      // Entries may share an id, and examples may not.
      const uses = (idUses.get(instance.id) ?? 0) + 1;
      idUses.set(instance.id, uses);
      if (uses > 1) instance.id += `#${uses}`;
      if (nouns && !nouns.includes(instance.shellNoun ?? "")) skip(skipped, OTHER_NOUN, instance.id);
      else yield instance;
    }
    if (!first) throw emptyFile(source.file, "objects");
    if (hasText) continue;
    throw new ReferentError({
      ...first,
      code: "ASN_TEXT_MISSING",
      cause: "no `text` in this file holds its anaphor; in the public file it is only a placeholder",
      remedy: "Fill in each `text` from the New York Times corpus (LDC2008T19), which needs a licence.",
    });
  }
}
