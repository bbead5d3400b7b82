// Passages of unlabelled prose, for a model to label.
import { ReferentError, type Skips, seeded, skip } from "@referent/common";
import { readText, sources } from "@referent/common/node";
import { type Document, offsetsOf, readProse, type Span } from "@referent/text";
import { readTreebank } from "../formats/treebank.ts";
import { pennTokens } from "../sentences/notation.ts";
import { DOCUMENT_FORMAT_VERSION, type DocumentExample } from "./example.ts";
import { refuseIdleException } from "./prepare.ts";
import { readDocumentExamples } from "./read-examples.ts";

interface Text {
  id: string;
  text: string;
}

/** In tokens. A passage that is `enough` ends with its paragraph. */
const LENGTH = { least: 30, enough: 850, most: 1020 };

const WRITTEN = new Map(
  Object.entries({ "``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]" }),
);
const JOINS_LEFT = /^([,;:.!?%/-]+|''?|'(s|re|ve|ll|d|m)|n't|-R[RS]B-)$/i;
const JOINS_RIGHT = /^(``?|[$#/-]|-L[RS]B-)$/;

/** A treebank's tokens as somebody would type them. */
function typed(tokens: string[]): string {
  const isJoined = (i: number): boolean =>
    i === 0 || JOINS_LEFT.test(tokens[i]) || JOINS_RIGHT.test(tokens[i - 1]);
  return tokens.map((token, i) => (isJoined(i) ? "" : " ") + (WRITTEN.get(token) ?? token)).join("");
}

/** Trees show no paragraphs, so one starts wherever a sentence opens with a quote. */
async function* treebankTexts(paths: readonly string[], skipped: Skips): AsyncGenerator<Text> {
  let open: Text | undefined;
  for await (const { document, tree } of readTreebank(paths, skipped)) {
    const tokens = pennTokens(tree.tokens);
    if (open?.id === document) open.text += (tokens[0] === "``" ? "\n\n" : " ") + typed(tokens);
    else {
      if (open) yield open;
      open = { id: document, text: typed(tokens) };
    }
  }
  if (open) yield open;
}

const READERS = {
  async *books(paths) {
    for await (const source of sources(paths))
      yield { id: source.name.replace(/\.[^./]*$/, ""), text: await readText(source) };
  },
  trees: treebankTexts,
  async *documents(paths) {
    for (const path of paths) yield* readDocumentExamples(path);
  },
} satisfies Record<string, (paths: readonly string[], skipped: Skips) => AsyncIterable<Text>>;

export interface PassageOptions {
  from: keyof typeof READERS;
  /** Keep this many passages of each text, drawn at random. */
  passages?: number;
  /** Leave out each text whose id holds one of these. */
  except?: readonly string[];
  seed?: number;
  skipped: Skips;
}

function runsOf({ sentences, paragraphs }: Document): Span[] {
  const openings = new Set(paragraphs.map(({ start }) => start));
  const runs: Span[] = [];
  for (const { start, end } of sentences) {
    const last = runs.at(-1);
    const isEnough = last && openings.has(start) && start - last.start >= LENGTH.enough;
    if (last && !isEnough && end - last.start <= LENGTH.most) last.end = end;
    else runs.push({ start, end });
  }
  return runs.filter(({ start, end }) => end - start >= LENGTH.least);
}

/** Streams passages of about a thousand tokens, as document examples that say nothing of their text. */
export async function* minePassages(
  paths: readonly string[],
  { from, passages, except = [], seed = 1, skipped }: PassageOptions,
): AsyncGenerator<DocumentExample> {
  const ids: string[] = [];
  let written = 0;
  for await (const { id, text } of READERS[from](paths, skipped)) {
    ids.push(id);
    if (except.some((part) => id.includes(part))) {
      skip(skipped, "left out by name", id);
      continue;
    }
    const document = readProse(text);
    const runs = runsOf(document);
    if (runs.length === 0) skip(skipped, `a text of under ${LENGTH.least} tokens`, id);
    for (const run of seeded(seed, id).shuffle(runs).slice(0, passages)) {
      const { start, end } = offsetsOf(document, run);
      written++;
      yield {
        formatVersion: DOCUMENT_FORMAT_VERSION,
        kind: "document",
        id: `${id}:${start}`,
        document: id,
        text: text.slice(start, end),
      };
    }
  }
  if (ids.length > 0) refuseIdleException(except, ids);
  if (written > 0) return;
  throw new ReferentError({
    code: "NO_INPUT_FILES",
    file: paths[0],
    cause: `found no passage to write: ${Object.keys(skipped).join("; ")}`,
    remedy: "Check the path and --from.",
  });
}
