import { Tokenizer } from "@huggingface/tokenizers";
import { ReferentError, validate } from "@referent/common";
import { z } from "zod";
import { DAMAGED, UNSUPPORTED } from "./architecture.ts";
import type { Pieces, Tokeniser, Word } from "./pretrained.ts";

/** GPT-2's and RoBERTa's, which the `ByteLevel` pre-tokeniser applies. */
const BYTE_LEVEL_PATTERN = String.raw`'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+`;

/** Version 2 of the file spells that pre-tokeniser out, as the pattern and a flag of the model. */
const speltOutSchema = z.looseObject({
  pre_tokenizer: z.object({
    type: z.literal("Split"),
    pattern: z.object({ Regex: z.object({ pattern: z.literal(BYTE_LEVEL_PATTERN) }) }),
  }),
  model: z.object({ byte_level: z.literal(true) }),
});

/** BERT's WordPiece, and RoBERTa's byte-level BPE. Neither looks across a space. */
const kindSchema = z.object({
  normalizer: z.looseObject({ type: z.literal("BertNormalizer") }).nullable(),
  pre_tokenizer: z.looseObject({ type: z.enum(["BertPreTokenizer", "ByteLevel"]) }),
  decoder: z.looseObject({ type: z.enum(["WordPiece", "ByteLevel"]) }),
});

/** Ids that fit the encoder's table of words. */
function schemaFor(size: number) {
  const id = z.int().min(0).lt(size);
  // Plain loops, since a schema for each of 100,000 entries would stall the program for twice as long.
  const isId = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < size;
  const isText = (value: unknown): boolean => typeof value === "string";
  const isVocabulary = (value: unknown): boolean =>
    value instanceof Object && Object.values(value).every(isId);
  const isMerges = (value: unknown): boolean =>
    Array.isArray(value) && (value.every(isText) || value.every(Array.isArray));
  return z.object({
    added_tokens: z.array(z.looseObject({ id, content: z.string().min(1) })),
    model: z.looseObject({
      type: z.enum(["WordPiece", "BPE"]).optional(),
      vocab: z.custom(isVocabulary, `expected ids from 0 to ${size - 1}`),
      merges: z.custom(isMerges, "expected a list of pairs").optional(),
      continuing_subword_prefix: z.string().nullable(),
      unk_token: z.string().nullable(),
    }),
  });
}

const SPECIAL_TOKENS = [
  ["[CLS]", "<s>"],
  ["[SEP]", "</s>"],
  ["[MASK]", "<mask>"],
  ["[UNK]", "<unk>"],
];

/** These bound the cost of text without spaces. No prose comes near them. */
const LONGEST_WORD = 1000;
const LONGEST_CHUNK = 100;
const MOST_REMEMBERED = 200_000;

/** Words with no space between them, such as `"`, `Do` and `n't`. The first has its space, if one precedes it. */
function* chunksOf(words: readonly Word[]): Generator<string[]> {
  let chunk: string[] = [];
  for (const word of words) {
    const { form, spaceBefore } = typeof word === "string" ? { form: word, spaceBefore: true } : word;
    if (chunk.length > 0 && (spaceBefore || chunk.length === LONGEST_CHUNK)) {
      yield chunk;
      chunk = [];
    }
    chunk.push((spaceBefore ? " " : "") + form.slice(0, LONGEST_WORD));
  }
  if (chunk.length > 0) yield chunk;
}

/** From a tokenizer.json, for an encoder with `size` rows in its table of words. */
export function parseTokeniser(json: unknown, size: number, file: string): Tokeniser {
  const speltOut = speltOutSchema.safeParse(json).data;
  const named = speltOut ? { ...speltOut, pre_tokenizer: { type: "ByteLevel" } } : json;
  const kind = validate(kindSchema, named, { ...UNSUPPORTED, file });
  const { model, added_tokens } = validate(schemaFor(size), json, { ...DAMAGED, file });
  const isWordPiece = kind.pre_tokenizer.type === "BertPreTokenizer";
  if (!isWordPiece && !model.merges) throw new ReferentError({ ...DAMAGED, file, cause: "it has no merges" });
  const library = new Tokenizer(
    {
      ...kind,
      pre_tokenizer: { ...kind.pre_tokenizer, add_prefix_space: false },
      model: { ...model, type: isWordPiece ? "WordPiece" : "BPE" },
      added_tokens,
      post_processor: null,
    },
    {},
  );
  const specials = SPECIAL_TOKENS.map((names): number => {
    const id = library.token_to_id(names[0]) ?? library.token_to_id(names[1]);
    if (id === undefined)
      throw new ReferentError({ ...DAMAGED, file, cause: `it has no ${names.join(" or ")}` });
    return id;
  });
  const [opening, closing, mask, unknown] = specials;
  const reserved = new Set([...specials, ...added_tokens.map(({ id }) => id)]);
  const prefix = model.continuing_subword_prefix ?? "";

  /** The runs that sub-words are cut from. The library gives no offsets, so places are counted in these. */
  const runsOf = (text: string): string[] => library.pre_tokenizer(library.normalizer?.(text) ?? text);

  function splitChunk(chunk: string[]): Record<keyof Pieces, number[]> {
    const [ids, bounds] = [[] as number[], [0]];
    for (const run of runsOf(chunk.join(""))) {
      const pieces: string[] = library.model([run]);
      for (const [i, piece] of pieces.entries()) {
        const length = pieces.length === 1 ? run.length : piece.length - (i > 0 ? prefix.length : 0);
        bounds.push(bounds[ids.length] + length);
        ids.push(library.token_to_id(piece) ?? unknown);
      }
    }
    if (ids.length === 0) ids.push(unknown);
    const [starts, ends] = [[] as number[], [] as number[]];
    let [place, first] = [0, 0];
    for (const word of chunk) {
      while (first + 1 < ids.length && bounds[first + 1] <= place) first++;
      place += runsOf(word).join("").length;
      let end = first + 1;
      while (end < ids.length && bounds[end] < place) end++;
      starts.push(first);
      ends.push(end);
    }
    return { ids, starts, ends };
  }

  const remembered = new Map<string, ReturnType<typeof splitChunk>>();

  function split(words: readonly Word[]): Pieces {
    const [ids, starts, ends] = [[] as number[], [] as number[], [] as number[]];
    for (const chunk of chunksOf(words)) {
      const key = JSON.stringify(chunk);
      const own = remembered.get(key) ?? splitChunk(chunk);
      if (remembered.size === MOST_REMEMBERED) remembered.clear();
      remembered.set(key, own);
      for (const start of own.starts) starts.push(ids.length + start);
      for (const end of own.ends) ends.push(ids.length + end);
      for (const id of own.ids) ids.push(id);
    }
    return { ids: Int32Array.from(ids), starts: Int32Array.from(starts), ends: Int32Array.from(ends) };
  }

  function spell(id: number): ReturnType<Tokeniser["spell"]> {
    const piece: string | undefined = library.id_to_token(id);
    if (piece === undefined || reserved.has(id)) return { text: "", startsWord: false };
    if (isWordPiece) {
      const continues = piece.startsWith(prefix);
      return { text: continues ? piece.slice(prefix.length) : piece, startsWord: !continues };
    }
    const text: string = library.decoder([piece]);
    return { text: text.replace(/^ /, ""), startsWord: text.startsWith(" ") };
  }

  return { size, opening, closing, mask, split, spell };
}
