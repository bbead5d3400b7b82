import { messageOf, type Place, ReferentError } from "@referent/common";
import { readBytes, readText, type Source } from "@referent/common/node";
import type { Span } from "@referent/text";
import { SaxesParser } from "saxes";

/** A `<word>` or a `<markable>`. */
export interface Element {
  attributes: Partial<Record<string, string>>;
  text: string;
  place: Place;
}

function invalidXml(file: string, line: number, cause: string): ReferentError {
  const remedy = "Copy the file from the corpus again.";
  return new ReferentError({ code: "MMAX_INVALID", file, line, cause, remedy });
}

/** What is not UTF-8 is MacRoman, as MMAX2 wrote it on a Mac, unless a Western code page is declared. */
async function readXml(source: Source): Promise<string> {
  const bytes = await readBytes(source);
  const western = /encoding=["'](iso-8859|windows|cp1252|latin)/i.test(bytes.toString("latin1", 0, 200));
  async function* again(): AsyncGenerator<Uint8Array> {
    yield bytes;
  }
  const text = await readText({ ...source, bytes: again }, western ? "windows" : "macintosh");
  // A blank line before the declaration is an error to an XML parser.
  return text.replace(/^(\s*)<\?xml[^>\n]*\?>/, "$1");
}

/** The words of a base data file, or the markables of a level. The DTD that it names is never loaded. */
export async function readElements(source: Source, name: "word" | "markable"): Promise<Element[]> {
  const xml = await readXml(source);
  const parser = new SaxesParser();
  const elements: Element[] = [];
  let open: Element | undefined;
  const addText = (text: string): void => {
    if (open) open.text += text;
  };
  parser.on("opentag", (tag) => {
    if (tag.name !== name) return;
    if (!tag.attributes.id) throw invalidXml(source.file, parser.line, `a <${name}> has no id`);
    open = { attributes: tag.attributes, text: "", place: { file: source.file, line: parser.line } };
    elements.push(open);
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    open = undefined;
  });
  parser.on("error", (error) => {
    throw invalidXml(
      source.file,
      parser.line,
      `not valid XML (${messageOf(error).replace(/^\d+:\d+: /, "")})`,
    );
  });
  parser.write(xml).close();
  return elements;
}

/** `word_1..word_3,word_7` as pieces, or undefined if it names a word that the text does not have. */
export function readSpan(span: string | undefined, positions: Map<string, number>): Span[] | undefined {
  const pieces: Span[] = [];
  for (const piece of (span ?? "").split(",")) {
    const [first, last = first] = piece.split("..").map((id) => positions.get(id.trim()) ?? -1);
    if (first < 0 || last < first) return undefined;
    pieces.push({ start: first, end: last + 1 });
  }
  return pieces;
}
