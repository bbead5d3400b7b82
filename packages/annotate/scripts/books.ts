import { isNameable } from "../src/rules/name-model.ts";
import { tokenize } from "../src/rules/tokenizer.ts";
import { isCapitalised, wordOf } from "../src/rules/word.ts";
import { DETERMINERS, SPEECH_VERBS } from "../src/rules/word-lists.ts";
import { texts } from "./data-files.ts";

/** Novels as word ids, which index `forms`. */
export interface Library {
  forms: string[];
  novels: Int32Array[];
}

/** Counts by word id, over all novels. */
export interface Usage {
  uses: Float64Array;
  books: Float64Array;
  /** After "mr.", or opening a clause before a verb like "said". */
  acts: Float64Array;
  /** Before "'s". */
  owns: Float64Array;
  /** After "in". */
  located: Float64Array;
  /** How many novels have the word in their cast. */
  inCasts: Float64Array;
  /** For each novel, the words that plainly are its people. */
  casts: Set<number>[];
}

const GESTURES = "nodded smiled laughed sighed shrugged frowned grinned chuckled glanced stared looked knew";
// Rain and music begin too.
const HUMAN_VERBS = new Set([...SPEECH_VERBS, ...GESTURES.split(" ")].filter((verb) => verb !== "began"));
const HONORIFICS = new Set(["mr.", "mrs.", "ms.", "dr.", "mr", "mrs"]);
const CLAUSE_STARTS = new Set([".", "''", "'", "?", "!"]);

export async function readNovels(): Promise<Library> {
  const forms: string[] = [];
  const ids = new Map<string, number>();
  function idOf(token: string): number {
    let id = ids.get(token);
    if (id === undefined) {
      const { form } = wordOf(token);
      id = form === token ? forms.push(form) - 1 : idOf(form);
      ids.set(token, id);
    }
    return id;
  }
  const novels: Int32Array[] = [];
  for await (const text of texts("lambada/novels")) {
    novels.push(new Int32Array((text.match(/\S+/g) ?? []).map(idOf)));
  }
  return { forms, novels };
}

export function countUsage({ forms, novels }: Library): Usage {
  const counter = (): Float64Array => new Float64Array(forms.length);
  const flags = (set: ReadonlySet<string>): boolean[] => forms.map((form) => set.has(form));
  const [determiner, humanVerb] = [flags(DETERMINERS), flags(HUMAN_VERBS)];
  const [honorific, clauseStart] = [flags(HONORIFICS), flags(CLAUSE_STARTS)];
  const [possessive, inside] = [forms.indexOf("'s"), forms.indexOf("in")];
  const usage: Usage = {
    uses: counter(),
    books: counter(),
    acts: counter(),
    owns: counter(),
    located: counter(),
    inCasts: counter(),
    casts: [],
  };
  for (const novel of novels) {
    const [uses, determined, acts] = [counter(), counter(), counter()];
    const present: number[] = [];
    for (let i = 1; i < novel.length - 1; i++) {
      const [before, word, after] = [novel[i - 1], novel[i], novel[i + 1]];
      if (uses[word]++ === 0) present.push(word);
      if (determiner[before]) determined[word]++;
      if (honorific[before] || (clauseStart[before] && humanVerb[after])) acts[word]++;
      if (after === possessive) usage.owns[word]++;
      if (before === inside) usage.located[word]++;
    }
    const cast = new Set<number>();
    for (const word of present) {
      usage.uses[word] += uses[word];
      usage.acts[word] += acts[word];
      usage.books[word]++;
      const isActive = acts[word] >= Math.max(3, 0.03 * uses[word]);
      if (isActive && determined[word] < 0.1 * uses[word] && isNameable(forms[word])) {
        cast.add(word);
        usage.inCasts[word]++;
      }
    }
    usage.casts.push(cast);
  }
  return usage;
}

/** The words that nearly always have a capital inside a sentence, in `leastBooks` of CBT's books or more. */
export async function findCapitalised(leastBooks: number): Promise<Set<string>> {
  const counts = new Map<string, { books: Set<number>; capitals: number; uses: number }>();
  let book = 0;
  for await (const text of texts("cbt/books")) {
    book++;
    for (const sentence of tokenize(text)) {
      const words = sentence.map(wordOf);
      for (const word of words.filter((_, i) => i > 0 && words[i - 1].shape === "lower")) {
        const count = counts.get(word.form) ?? { books: new Set(), capitals: 0, uses: 0 };
        counts.set(word.form, count);
        count.books.add(book);
        count.uses++;
        if (isCapitalised(word)) count.capitals++;
      }
    }
  }
  const usual = [...counts].filter(
    ([, { books, capitals, uses }]) => books.size >= leastBooks && capitals > 0.8 * uses,
  );
  return new Set(usual.map(([form]) => form));
}
