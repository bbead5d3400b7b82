import { basename, dirname } from "node:path";
import { enforceLimit, ReferentError } from "@referent/common";
import { listFiles, sources } from "@referent/common/node";
import type { Span } from "@referent/text";
import { type CorpusOptions, claimName } from "../anaphora/corpus-reader.ts";
import { treeFor } from "../anaphora/fit-tree.ts";
import { type Instance, instanceInText, type Link, type Text } from "../anaphora/instance.ts";
import { type Element, readElements, readSpan } from "./mmax.ts";
import { parsePennTrees } from "./penn.ts";

/** The phrase level repeats the coref level, and is left alone. */
const LEVEL_FILE = /([^/]+)_(?:(words)|(coref|unit|parse|sentence)_level)\.xml$/i;

interface Document {
  name: string;
  /** One of its files, for messages. */
  file: string;
  levels: Map<string, Element[]>;
}

type Positions = Map<string, number>;

/** Stands for a span that cannot be found, which makes its instance unusable. */
const NOWHERE: Span = { start: -1, end: -1 };

function level({ name, file, levels }: Document, wanted: string): Element[] {
  const found = levels.get(wanted);
  if (found) return found;
  throw new ReferentError({
    code: "ARRAU_LEVEL_MISSING",
    file,
    cause: `found no ${name}_${wanted === "words" ? wanted : `${wanted}_level`}.xml to go with this file`,
    remedy: `Name the folder that holds both Basedata and markables.${wanted === "parse" ? " With --trees, a sentence level will do." : ""}`,
  });
}

function readSentences(document: Document, positions: Positions, { trees }: CorpusOptions): Text {
  const tokens = level(document, "words").map(({ text }) => text.trim() || "_");
  const unparsed = !document.levels.has("parse") && trees !== undefined;
  const sentences = level(document, unparsed ? "sentence" : "parse")
    .flatMap(({ attributes: { span, tag }, place }) => {
      const pieces = readSpan(span, positions);
      if (!pieces) return [];
      const [{ start }, { end }] = [pieces[0], pieces[pieces.length - 1]];
      enforceLimit("sentence", end - start, "the sentence has", place);
      return [{ start, end, tag, place }];
    })
    .sort((a, b) => a.start - b.start);
  return {
    name: document.name,
    tokens,
    sentences,
    treeOf(i) {
      const words = tokens.slice(sentences[i].start, sentences[i].end);
      const own = treeFor(words, parsePennTrees(sentences[i].tag ?? "", sentences[i].place)[0]);
      return typeof own === "string" && trees ? treeFor(words, trees(words) ?? own) : own;
    },
  };
}

function readLinks(document: Document, positions: Positions): Link[] {
  const units = new Map(level(document, "unit").map(({ attributes }) => [attributes.id, attributes.span]));
  return level(document, "coref").flatMap(({ attributes }) => {
    const { id = "", span, category, min_ids: headIds, segment_antecedent: segments } = attributes;
    if ((category !== "abstract" && category !== "plan") || !segments || segments === "empty") return [];
    const pieces = readSpan(span, positions) ?? [NOWHERE];
    const marked = (readSpan(headIds, positions)?.at(-1)?.end ?? 0) - 1;
    const holder = pieces.find(({ start, end }) => start <= marked && marked < end);
    const anaphor = holder ? { ...holder, head: marked } : { ...pieces[0], head: pieces[0].end - 1 };
    const antecedents = segments
      .split(";")
      .filter((unit) => unit.trim() !== "")
      .map((unit) => readSpan(units.get(unit.trim().replace(/^unit:/, "")), positions) ?? [NOWHERE]);
    return [{ id, anaphor, antecedents }];
  });
}

async function readDocuments(paths: readonly string[]): Promise<Document[]> {
  const documents = new Map<string, Document>();
  const claimed = new Map<string, string>();
  for (const path of paths) {
    // A project file stands for one document of the folder that it lies in.
    const only = /\.mmax$/i.test(path) ? basename((await listFiles(path))[0]).slice(0, -5) : undefined;
    const accept = (name: string): boolean => {
      const match = LEVEL_FILE.exec(name);
      return match !== null && (only === undefined || match[1] === only);
    };
    const expected = "MMAX2 files such as NAME_words.xml and NAME_coref_level.xml";
    for await (const source of sources([only === undefined ? path : dirname(path)], { accept, expected })) {
      const [file, name, words, markables] = LEVEL_FILE.exec(source.name) ?? [];
      if (file === undefined) {
        const remedy = "Name a folder or archive of the corpus, or one document's .mmax file.";
        throw new ReferentError({
          code: "ARRAU_NOT_MMAX",
          file: path,
          cause: `expected ${expected}`,
          remedy,
        });
      }
      claimName(claimed, file, source.file);
      const document = documents.get(name) ?? { name, file: source.file, levels: new Map() };
      document.levels.set(
        (words ?? markables).toLowerCase(),
        await readElements(source, words ? "word" : "markable"),
      );
      documents.set(name, document);
    }
  }
  return [...documents.values()];
}

/** ARRAU's abstract and plan anaphors that have a segment antecedent, from its MMAX2 edition. */
export async function* readArrau(paths: readonly string[], options: CorpusOptions): AsyncGenerator<Instance> {
  for (const document of await readDocuments(paths)) {
    const positions = new Map(level(document, "words").map(({ attributes }, i) => [attributes.id ?? "", i]));
    const text = readSentences(document, positions, options);
    for (const link of readLinks(document, positions)) yield instanceInText(text, link, options.setting);
  }
}
