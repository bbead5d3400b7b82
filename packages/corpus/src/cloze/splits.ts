import { UsageError } from "@referent/common";
import { type Source, sources } from "@referent/common/node";

export type ClozeCorpus = "lambada" | "cbt";

/** Which part of a corpus a file holds, as far as its name says. */
export interface Part {
  /** `train`, `valid`, `test` or `control`. */
  split?: string;
  /** CBT's word type: `NE`, `CN`, `V` or `P`. */
  type?: string;
}

export interface Selection extends Part {
  /** Read only files whose path inside the folder or archive contains this. */
  member?: string;
}

const SPLIT_WORDS: [split: string, pattern: RegExp][] = [
  // Before "test", because of lambada_control_test_data_plain_text.txt.
  ["control", /^control$/i],
  ["valid", /^(valid|validation|val|dev|development)$/i],
  ["test", /^test$/i],
  ["train", /^(train|training)$/i],
];

const baseName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

function partOf(name: string): Part {
  const words = baseName(name).split(/[^a-z]+/i);
  return {
    split: SPLIT_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0],
    type: words.find((word) => /^(NE|CN|V|P)$/.test(word)),
  };
}

/** The Hub gives CBT's word type as a folder: `NE/validation-00000-of-00001.parquet`. */
export function partOfSource({ name, file }: Source): Part {
  const { split, type } = partOf(name);
  return { split, type: type ?? /(?:^|[\\/])(NE|CN|V|P)[\\/][^\\/]+\.parquet$/.exec(file)?.[1] };
}

/** Notes, licences, vocabularies and statistics that come with a corpus. */
export const isCompanionFile = (name: string): boolean =>
  /(^|\/)stats\//.test(name) ||
  /^(readme|licen[cs]e|copying|lambada-vocab|dataset_info)([-_.]|$)/i.test(baseName(name));

/** Files that hold a corpus's questions or its held-out books, and so must not be mined. */
export const isBenchmarkFile = (name: string): boolean =>
  /^(cbtest_|cbt_(valid|test)|lambada_|(valid|validation|dev|test)([-_]\d+-of-\d+)?\.)|\.ner$/i.test(
    baseName(name),
  );

function holdsQuestions(corpus: ClozeCorpus, name: string): boolean {
  if (isCompanionFile(name) || /\.tar$|(^|\/)([^/]*novels|books)\/|(^|\/)raw\/.*\.parquet$/.test(name))
    return false;
  const { split } = partOf(name);
  // Both corpora call their training books a split too.
  return corpus === "lambada" ? split !== "train" : !/^cbt_(train|valid|test)\./.test(baseName(name));
}

const sameFileOtherShard = (a: Source, b: Source): boolean =>
  a.name.replace(/\d+-of-\d+/, "") === b.name.replace(/\d+-of-\d+/, "");

function ambiguous(path: string | undefined, found: Source[]): UsageError {
  const values = (key: keyof Part): string[] => [
    ...new Set(found.flatMap((source) => partOfSource(source)[key] ?? [])),
  ];
  const flags = (["split", "type"] as const)
    .filter((key) => values(key).length > 1)
    .map((key) => `--${key} ${values(key).join("|")}`);
  const names = found.slice(0, 16).map(({ name }) => name);
  return new UsageError({
    code: "SEVERAL_SPLITS",
    file: path,
    cause: `found several splits or editions, which must not be mixed: ${names.join(", ")}${found.length > 16 ? ", …" : ""}`,
    remedy: `Choose one with ${flags.join(" and ") || "--member and a piece of its name"}.`,
  });
}

/**
 * The files of the one part of a corpus that `paths` and `selection` name. A file that is named outright
 * needs no telling name; if it has none, it is taken to be the part that was asked for.
 */
export async function selectPart(
  corpus: ClozeCorpus,
  paths: readonly string[],
  selection: Selection,
): Promise<{ part: Part; files: Set<string> }> {
  const { split, type, member = "" } = selection;
  const chosen: Source[] = [];
  for (const path of paths) {
    const found: Source[] = [];
    const accept = (name: string): boolean => member !== "" || holdsQuestions(corpus, name);
    for await (const source of sources([path], { accept, expected: "files of questions" }))
      found.push(source);
    const matching = found.filter((source) => {
      const part = partOfSource(source);
      const fits = (wanted?: string, own?: string): boolean =>
        wanted === undefined || own === wanted || (own === undefined && found.length === 1);
      return source.name.includes(member) && fits(split, part.split) && fits(type, part.type);
    });
    if (matching.length === 0) {
      throw new UsageError({
        code: "NO_SUCH_SPLIT",
        file: path,
        cause: "no file here matches --split, --type and --member",
        remedy: `The choices are: ${found.map(({ name }) => name).join(", ")}.`,
      });
    }
    if (!matching.every((source) => sameFileOtherShard(source, matching[0]))) throw ambiguous(path, matching);
    chosen.push(...matching);
  }
  const parts = chosen.map(partOfSource);
  const only = (key: keyof Part): string | undefined => {
    const values = new Set(parts.flatMap((part) => part[key] ?? []));
    if (values.size > 1) throw ambiguous(undefined, chosen);
    return [...values][0] ?? selection[key];
  };
  const part = { split: only("split"), type: corpus === "cbt" ? only("type") : undefined };
  return { part, files: new Set(chosen.map(({ file }) => file)) };
}
