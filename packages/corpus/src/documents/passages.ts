// Passages of unlabelled prose, for a model to label.
import { type Skips, seeded, skip } from "@referent/common";
import { readText, sources } from "@referent/common/node";
import { type Document, offsetsOf, readProse, type Span } from "@referent/text";
import { readTreebank } from "../formats/treebank.ts";
import { pennTokens } from "../sentences/notation.ts";
import { type Choosing, examplesOfChosen } from "./chosen-texts.ts";
import { DOCUMENT_FORMAT_VERSION, type DocumentExample } from "./example.ts";
import { readDocumentExamples } from "./read-examples.ts";

interface Text {
  id: string;
  text: string;
}

const LEAST_TOKENS = 30;
/** A passage with this share of its most tokens ends with its paragraph. */
const ENOUGH = 5 / 6;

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

export interface PassageOptions extends Choosing {
  from: keyof typeof READERS;
  /** Keep this many passages of each text, drawn at random. */
  passages?: number;
  seed?: number;
  /** The most that a passage has. */
  tokens?: number;
}

function runsOf({ sentences, paragraphs }: Document, most: number): Span[] {
  const openings = new Set(paragraphs.map(({ start }) => start));
  const runs: Span[] = [];
  for (const { start, end } of sentences) {
    const last = runs.at(-1);
    const isEnough = last && openings.has(start) && start - last.start >= Math.round(ENOUGH * most);
    if (last && !isEnough && end - last.start <= most) last.end = end;
    else runs.push({ start, end });
  }
  return runs.filter(({ start, end }) => end - start >= LEAST_TOKENS);
}

/** Streams passages, of about a thousand tokens by default, as document examples that say nothing of their text. */
export function minePassages(
  paths: readonly string[],
  { from, passages, seed = 1, tokens = 1020, ...choosing }: PassageOptions,
): AsyncGenerator<DocumentExample> {
  const { skipped } = choosing;
  const settings = { ...choosing, file: paths[0], unit: "passage" };
  return examplesOfChosen(READERS[from](paths, skipped), settings, ({ id, text }) => {
    const document = readProse(text);
    const runs = runsOf(document, tokens);
    if (runs.length === 0) skip(skipped, `a text of under ${LEAST_TOKENS} tokens`, id);
    return seeded(seed, id)
      .shuffle(runs)
      .slice(0, passages)
      .map((run) => {
        const { start, end } = offsetsOf(document, run);
        const own = { id: `${id}:${start}`, document: id, text: text.slice(start, end) };
        return { formatVersion: DOCUMENT_FORMAT_VERSION, kind: "document", ...own };
      });
  });
}
