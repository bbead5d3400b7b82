import { posix } from "node:path";
import { enforceLimit, excerpt, type Place, ReferentError, skip } from "@referent/common";
import { emptyFile, readLines, type Source, sources } from "@referent/common/node";
import type { TreeSource } from "@referent/text";
import { type CorpusOptions, claimName, OTHER_NOUN } from "../anaphora/corpus-reader.ts";
import { treeFor } from "../anaphora/fit-tree.ts";
import { type Instance, unusableInstance } from "../anaphora/instance.ts";
import { rewrittenInstance } from "../anaphora/rewriting.ts";
import { rewriteShellNoun, SHELL_NOUNS } from "../anaphora/shell-nouns.ts";
import { findPhrase } from "../anaphora/words.ts";

interface Entry {
  sentence: string[];
  content: string[];
}

function invalid({ file, line }: Place, cause: string): ReferentError {
  const remedy = "Each entry is a `SENTENCE: …` line, a `CONTENT: …` line and a line of dashes.";
  return new ReferentError({ code: "CSN_INVALID", file, line, cause, remedy });
}

async function* readEntries(source: Source): AsyncGenerator<Entry> {
  let open: { sentence: string[]; place: Place } | undefined;
  let found = false;
  for await (const place of readLines(source)) {
    const text = place.text.trim();
    if (/^-*$/.test(text)) continue;
    const label = open ? "CONTENT:" : "SENTENCE:";
    if (text.slice(0, label.length).toUpperCase() !== label)
      throw invalid(place, `expected ${label} and found ${excerpt(text)}`);
    const tokens = text.slice(label.length).match(/\S+/g) ?? [];
    enforceLimit("sentence", tokens.length, "the line has", place);
    if (open) yield { sentence: open.sentence, content: tokens };
    open = open ? undefined : { sentence: tokens, place };
    found = true;
  }
  if (open) throw invalid(open.place, "the file ends before this sentence's CONTENT");
  if (!found) throw emptyFile(source.file, "sentences");
}

/** Where the noun stands twice, the content belongs to the one nearest before it. */
function toInstance(
  name: Pick<Instance, "id" | "document" | "shellNoun">,
  { sentence, content }: Entry,
  nouns: readonly string[],
  trees?: TreeSource,
): Instance {
  const known = { ...name, setting: "oracle" as const, antecedents: [content] };
  const places = findPhrase(sentence, content).map((span) => ({
    span,
    noun: sentence.slice(0, span.start).findLastIndex((token) => nouns.includes(token.toLowerCase())),
  }));
  if (places.length === 0) return unusableInstance(known, "the content is not in its sentence");
  const place = places.find(({ noun }) => noun >= 0);
  if (!place) return unusableInstance(known, "no shell noun stands before the content");
  const tree = treeFor(sentence, trees?.(sentence));
  if (typeof tree === "string") {
    return unusableInstance({ ...known, shellNoun: sentence[place.noun].toLowerCase() }, tree);
  }
  return rewrittenInstance(name.id, name.document, tree, rewriteShellNoun(tree, place.noun, place.span));
}

/** Cataphoric shell nouns, rewritten as anaphors. A file's name gives its noun; if not, any known noun counts. */
export async function* readCsn(paths: readonly string[], options: CorpusOptions): AsyncGenerator<Instance> {
  const { nouns: wanted, trees, skipped } = options;
  const known = [...SHELL_NOUNS, ...(wanted ?? [])];
  const stemOf = (name: string): string => posix.parse(name).name.toLowerCase();
  const nounOf = (name: string): string | undefined =>
    stemOf(name)
      .split(/\P{L}/u)
      .find((word) => known.includes(word));
  const accept = (name: string): boolean =>
    /\.txt$/i.test(name) && (wanted ?? known).includes(nounOf(name) ?? "");
  const expected = `files such as ${(wanted ?? known)[0].toUpperCase()}.txt`;
  const claimed = new Map<string, string>();
  for await (const source of sources(paths, { accept, expected })) {
    const [stem, shellNoun] = [stemOf(source.name), nounOf(source.name)];
    claimName(claimed, stem, source.file);
    // CSN names no documents, so a sentence is one: its repeats must not be split apart.
    const documents = new Map<string, string>();
    let number = 0;
    for await (const entry of readEntries(source)) {
      const id = `${stem}:${++number}`;
      const text = entry.sentence.join(" ");
      const document = documents.get(text) ?? id;
      documents.set(text, document);
      const instance = toInstance(
        { id, document, shellNoun },
        entry,
        shellNoun ? [shellNoun] : [...known, stem],
        trees,
      );
      if (wanted && instance.shellNoun && !wanted.includes(instance.shellNoun)) skip(skipped, OTHER_NOUN, id);
      else yield instance;
    }
  }
}
