import { existsSync } from "node:fs";
import { skip } from "@referent/common";
import { sources } from "@referent/common/node";
import type { Span, Tree } from "@referent/text";
import { type ConlluDocument, readConllu } from "../formats/conllu.ts";
import { entityLayout, readMentions } from "../formats/gum-mentions.ts";
import { readTreeFile, type TreeFile, treesBeside } from "../formats/penn-files.ts";
import { type Reading, type SentenceDocument, withSilverNames } from "./documents.ts";
import type { Sentence } from "./example.ts";
import { pennTag, pennTokens, sentenceOfTree } from "./notation.ts";

/** For each token, whether the smallest mention around it is of a person. Nothing where entities have no types. */
function inPersonMention(document: ConlluDocument): boolean[] | undefined {
  const { chainField, typeField, bracketsOf } = entityLayout(document);
  if (typeField < 0) return undefined;
  const people = new Set<string>();
  for (const { fields } of document.rows) {
    for (const [, opening] of bracketsOf(fields).matchAll(/\(([^()]+)/g)) {
      const parts = opening.split("-");
      if (parts[typeField] === "person") people.add(parts[chainField]);
    }
  }
  const size = ({ start, end }: Span): number => end - start;
  const pieces = readMentions(document).flatMap(({ chain, pieces }) =>
    pieces.map((piece) => ({ ...piece, chain })),
  );
  const inPerson = document.tokens.map(() => false);
  for (const { chain, start, end } of pieces.sort((a, b) => size(b) - size(a)))
    inPerson.fill(people.has(chain), start, end);
  return inPerson;
}

function sentencesOf(document: ConlluDocument, { annotator, keepTags }: Reading): Sentence[] {
  const column = document.columns.indexOf("XPOS");
  const tags = document.rows.filter(({ empty }) => !empty).map(({ fields }) => fields[column] ?? "_");
  const sentences = document.sentences.map(({ start, end }): Sentence => {
    const [tokens, own] = [pennTokens(document.tokens.slice(start, end)), tags.slice(start, end)];
    if (own.includes("_")) return { tokens };
    return { tokens, pos: keepTags ? own : own.map((tag, i) => pennTag(tag, tokens[i])) };
  });
  const inPerson = inPersonMention(document);
  if (!inPerson) return sentences;
  // A mention holds titles and pronouns too, and the annotator takes places for people. Each checks the other.
  return withSilverNames(sentences, annotator).map((sentence, s) => ({
    ...sentence,
    people: sentence.people?.filter(
      (i) => inPerson[document.sentences[s].start + i] && (sentence.pos?.[i] ?? "NNP").startsWith("NNP"),
    ),
  }));
}

/** Finds the trees beside a file of `paths`. Those in archives take a pass of their own, as they may come later. */
function treeFinder(paths: readonly string[]): (file: string) => Promise<TreeFile | undefined> {
  const stemOf = (file: string): string => file.replace(/\.(conllu|ptb)(\.gz|\.bz2)?$/i, "");
  async function readArchived(): Promise<Map<string, TreeFile>> {
    const found = new Map<string, TreeFile>();
    for await (const source of sources(paths)) {
      if (!/\.ptb$/i.test(source.name) || existsSync(source.file)) continue;
      found.set(stemOf(source.file), await readTreeFile(source));
    }
    return found;
  }
  let archived: Map<string, TreeFile> | undefined;
  return async (file) => {
    if (existsSync(file)) return treesBeside(file);
    archived ??= await readArchived();
    return archived.get(stemOf(file));
  };
}

function withTree(sentence: Sentence, tree: Tree | string | undefined): Sentence | undefined {
  const parsed = typeof tree === "object" ? sentenceOfTree(tree) : undefined;
  if (parsed?.tokens.join(" ") !== sentence.tokens.join(" ")) return undefined;
  return { ...sentence, pos: sentence.pos ?? parsed.pos, brackets: parsed.brackets, silverTree: true };
}

/** Tags from XPOS, names from `Entity=`, and a parser's trees from the `.ptb` file beside each, if it is there. */
export async function* conlluDocuments(
  paths: readonly string[],
  reading: Reading,
): AsyncGenerator<SentenceDocument> {
  const accept = (name: string): boolean => /\.conllu$/i.test(name);
  const treesOf = treeFinder(paths);
  for await (const source of sources(paths, { accept, expected: ".conllu files" })) {
    const trees = (await treesOf(source.file))?.trees;
    let read = 0;
    for await (const document of readConllu(source)) {
      const name = document.id ?? `${source.name.replace(/\.[^./]*$/, "")}${read > 0 ? `-${read + 1}` : ""}`;
      const sentences = sentencesOf(document, reading).map((sentence, s) => {
        const parsed = trees && withTree(sentence, trees[read + s]);
        if (trees && !parsed)
          skip(reading.skipped, "a tree that does not fit its sentence", `${name}:${s + 1}`);
        return parsed ?? sentence;
      });
      read += sentences.length;
      yield { name, sentences };
    }
  }
}
