import { posix } from "node:path";
import { excerpt } from "@referent/common";
import { sources } from "@referent/common/node";
import type { Span } from "@referent/text";
import { type CorpusOptions, claimName } from "../anaphora/corpus-reader.ts";
import { treeFor } from "../anaphora/fit-tree.ts";
import { type Instance, instanceInText, type Link, type Text } from "../anaphora/instance.ts";
import { type ConlluDocument, invalidConllu, readConllu } from "./conllu.ts";

interface Markable {
  id: string;
  /** By lower-case name, since `EntityID` and `EntityId` both occur. */
  features: Map<string, string>;
  pieces: Span[];
}

function readFeatures(text: string): Map<string, string> {
  const pairs = text
    .replace(/@$/, "")
    .split("|")
    .map((pair) => pair.split("="));
  return new Map(pairs.map(([name, value = ""]) => [name.toLowerCase(), value]));
}

/** A `)` closes the markable that opened last. One that opens twice is discontinuous. */
function readMarkables({ file, columns, rows }: ConlluDocument): Markable[] {
  const column = columns.indexOf("DISCOURSE_DEIXIS");
  if (column < 0) throw invalidConllu({ file, line: 1 }, "no `# global.columns` line names DISCOURSE_DEIXIS");
  const markables = new Map<string, Markable>();
  const open: { piece: Span; line: number }[] = [];
  for (const { line, position, empty, fields } of rows) {
    if (fields[column] === "_") continue;
    for (const [bracket] of fields[column].matchAll(/\(?[^()]+|[()]/g)) {
      if (bracket === "@") continue;
      if (bracket === ")") {
        const closed = open.pop();
        if (!closed) throw invalidConllu({ file, line }, "a markable closes, and none is open");
        closed.piece.end = empty ? position : position + 1;
        continue;
      }
      const features = readFeatures(bracket.slice(1));
      const id = features.get("markableid");
      if (bracket[0] !== "(" || !id || !features.get("entityid")) {
        throw invalidConllu(
          { file, line },
          `expected (EntityID=…|MarkableID=…, and found ${excerpt(bracket)}`,
        );
      }
      const markable = markables.get(id) ?? { id, features, pieces: [] };
      const piece = { start: position, end: position };
      markables.set(id, markable);
      markable.pieces.push(piece);
      open.push({ piece, line });
    }
  }
  if (open.length > 0) throw invalidConllu({ file, line: open[0].line }, "this markable never closes");
  return [...markables.values()];
}

/** The format's own examples give an anaphor a `dd_` id too, and mark it as discourse-old. */
const isAnaphor = ({ id, features }: Markable): boolean =>
  !id.startsWith("dd_") || features.get("semtype") === "do";

/** The antecedents of each entity: its own, and those that are elements of it. */
function segmentsByEntity(markables: Markable[]): Map<string | undefined, Markable[]> {
  const byEntity = new Map<string | undefined, Markable[]>();
  for (const segment of markables.filter((markable) => !isAnaphor(markable))) {
    const { features } = segment;
    for (const entity of new Set([
      features.get("entityid"),
      ...(features.get("elementof")?.split(",") ?? []),
    ])) {
      const segments = byEntity.get(entity) ?? [];
      byEntity.set(entity, segments);
      segments.push(segment);
    }
  }
  return byEntity;
}

export function readLinks(document: ConlluDocument): Link[] {
  const markables = readMarkables(document);
  const segments = segmentsByEntity(markables);
  const tokenIds = document.rows.filter(({ empty }) => !empty).map(({ fields }) => fields[0]);
  return markables.filter(isAnaphor).map(({ id, features, pieces: [span] }) => {
    const antecedents = segments.get(features.get("entityid")) ?? [];
    const marked = tokenIds
      .slice(span.start, span.end)
      .indexOf(features.get("min")?.split(/[,-]/).at(-1) ?? "");
    const head = marked < 0 ? span.end - 1 : span.start + marked;
    return { id, anaphor: { ...span, head }, antecedents: antecedents.map(({ pieces }) => pieces) };
  });
}

/** The discourse deixis of CoNLL-UA files, such as those of CODI-CRAC. */
export async function* readConllUa(
  paths: readonly string[],
  options: CorpusOptions,
): AsyncGenerator<Instance> {
  const claimed = new Map<string, string>();
  const accept = (name: string): boolean => /\.conll-?ua?$/i.test(name);
  for await (const source of sources(paths, { accept, expected: ".conllua files" })) {
    let number = 0;
    for await (const document of readConllu(source)) {
      const { tokens, sentences } = document;
      const name = document.id ?? `${posix.parse(source.name).name}-${++number}`;
      claimName(claimed, `the document ${name}`, source.file);
      const treeOf: Text["treeOf"] = (i) => {
        const words = tokens.slice(sentences[i].start, sentences[i].end);
        return treeFor(words, options.trees?.(words));
      };
      for (const link of readLinks(document)) {
        yield instanceInText({ name, tokens, sentences, treeOf }, link, options.setting);
      }
    }
  }
}
