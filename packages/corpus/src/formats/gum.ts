import { posix } from "node:path";
import { ReferentError } from "@referent/common";
import { type Source, sources } from "@referent/common/node";
import type { Tree } from "@referent/text";
import { type CorpusOptions, claimName } from "../anaphora/corpus-reader.ts";
import { treeFor } from "../anaphora/fit-tree.ts";
import { type Instance, instanceInText, type Link, type Text } from "../anaphora/instance.ts";
import { readConllu } from "./conllu.ts";
import { abstractAnaphors } from "./gum-links.ts";
import { readTreeFile, type TreeFile, treesBeside } from "./penn-files.ts";

interface LinkedText {
  text: Text;
  links: Link[];
}

interface AnnotatedFile {
  file: string;
  stem: string;
  documents: { text: Omit<Text, "treeOf">; links: Link[] }[];
}

const stemOf = ({ name }: Source): string => posix.parse(name).name;

async function readAnnotation(source: Source): Promise<AnnotatedFile> {
  const stem = stemOf(source);
  const documents: AnnotatedFile["documents"] = [];
  for await (const document of readConllu(source)) {
    const { id, tokens, sentences } = document;
    const name = id ?? (documents.length === 0 ? stem : `${stem}-${documents.length + 1}`);
    documents.push({ text: { name, tokens, sentences }, links: abstractAnaphors(document) });
  }
  return { file: source.file, stem, documents };
}

function* withTrees(
  annotated: AnnotatedFile,
  own: TreeFile | undefined,
  options: Pick<CorpusOptions, "trees">,
): Generator<LinkedText> {
  const { file, stem, documents } = annotated;
  if (!own && !options.trees) {
    throw new ReferentError({
      code: "GUM_NO_TREES",
      file,
      cause: `found no ${stem}.ptb`,
      remedy: "Put it beside this file, name its folder too, or give --trees.",
    });
  }
  const count = documents.reduce((sum, { text }) => sum + text.sentences.length, 0);
  if (own && own.trees.length !== count) {
    throw new ReferentError({
      code: "GUM_TREE_COUNT",
      file: own.file,
      cause: `it has ${own.trees.length} trees, and ${file} has ${count} sentences`,
      remedy: "Take both files from the same release of the corpus.",
    });
  }
  let first = 0;
  for (const { text, links } of documents) {
    const offset = first;
    const treeOf = (i: number): Tree | string => {
      const tokens = text.tokens.slice(text.sentences[i].start, text.sentences[i].end);
      return treeFor(tokens, own ? own.trees[offset + i] : options.trees?.(tokens));
    };
    yield { text: { ...text, treeOf }, links };
    first += text.sentences.length;
  }
}

/** GUM's documents. `X.conllu` takes its trees from the `X.ptb` under any of `paths`, or beside it. */
export async function* readGumTexts(
  paths: readonly string[],
  options: Pick<CorpusOptions, "trees">,
): AsyncGenerator<LinkedText> {
  const annotated: AnnotatedFile[] = [];
  const treeFiles = new Map<string, TreeFile>();
  const claimed = new Map<string, string>();
  const accept = (name: string): boolean => /\.(conllu|ptb)$/i.test(name);
  for await (const source of sources(paths, { accept, expected: ".conllu or .ptb files" })) {
    claimName(claimed, posix.basename(source.name), source.file);
    if (/\.ptb$/i.test(source.name)) treeFiles.set(stemOf(source), await readTreeFile(source));
    else annotated.push(await readAnnotation(source));
  }
  if (annotated.length === 0) {
    throw new ReferentError({
      code: "NO_INPUT_FILES",
      file: paths[0],
      cause: "found trees but no .conllu files",
      remedy: "Name the folder of the .conllu files too.",
    });
  }
  for (const one of annotated) {
    for (const { text } of one.documents) claimName(claimed, `the document ${text.name}`, one.file);
    yield* withTrees(one, treeFiles.get(one.stem) ?? (await treesBeside(one.file)), options);
  }
}

/** GUM's abstract anaphors. */
export async function* readGum(paths: readonly string[], options: CorpusOptions): AsyncGenerator<Instance> {
  for await (const { text, links } of readGumTexts(paths, options))
    for (const link of links) yield instanceInText(text, link, options.setting);
}
