// Word's XML is read here, and not by mammoth. That one gives hidden text as story, knows a heading only by an
// English style's name, parts a drop cap from its word, and can neither pause nor refuse a bomb. docx.test.ts has
// those cases.
import type { Steps } from "../steps.ts";
import { type Archive, readElements, readXml } from "./archive-text.ts";
import { asPlainText, type Converted, isNoteMark } from "./converted.ts";
import { type Format, readStyles, setFormat } from "./docx-styles.ts";
import { type Draft, enforceParagraphs } from "./draft.ts";
import { damagedBook, emptyBook, unsupportedFormat } from "./format.ts";
import { splitAtLines } from "./line-breaks.ts";
import { type Attributes, parseMarkup } from "./parse-markup.ts";
import { type Cell, markTable } from "./tables.ts";

/** Tracked deletions, the formatting before a tracked change, a second copy for old programs, and ruby. */
const UNREAD = /^(del|moveFrom|[a-zA-Z]+PrChange|Fallback|rt)$/;
const CHARACTERS: Record<string, string | undefined> = {
  tab: "\t",
  ptab: "\t",
  br: "\n",
  cr: "\n",
  noBreakHyphen: "-",
};

/** A paragraph that is open. One in a text box lies inside another. */
interface Open {
  pieces: string[];
  format: Format;
  /** Its mark is a tracked deletion, so it runs on into the next. */
  runsOn?: boolean;
  /** The paragraphs of its text boxes, which follow it. */
  boxes: Converted[];
}

function converted({ pieces, format }: Open): Converted {
  const text = pieces
    .join("")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : space.includes("\t") ? "\t" : " "));
  const { level, isItem, notProse } = format;
  return {
    text: text.trim(),
    kind: level ? "heading" : isItem ? "item" : "paragraph",
    level: level || undefined,
    notProse,
  };
}

function* readBody(xml: string, styles: (id?: string) => Format, file?: string): Steps<Converted[]> {
  const paragraphs: Converted[] = [];
  const open: Open[] = [];
  const runs: { text: string; format: Format }[] = [];
  const tables: Cell[][][] = [];
  const path: string[] = [];
  /** What a drop cap, or a paragraph whose mark was deleted, hands to the next. */
  let carried: string[] = [];
  let [unread, count] = [0, 0];

  function openElement(name: string, attributes: Attributes): void {
    const [parent, grandparent] = [path.at(-1), path.at(-2)];
    const [paragraph, run] = [open.at(-1), runs.at(-1)];
    path.push(name);
    if (unread === 0 && paragraph && grandparent === "pPr" && /^(del|moveFrom)$/.test(name))
      paragraph.runsOn = true;
    if (unread > 0 || UNREAD.test(name)) unread++;
    else if (name === "p") open.push({ pieces: carried.splice(0), format: {}, boxes: [] });
    else if (name === "r") runs.push({ text: "", format: { isHidden: paragraph?.format.isHidden } });
    else if (name === "tbl") tables.push([]);
    else if (name === "tr") tables.at(-1)?.push([]);
    else if (name === "tc") tables.at(-1)?.at(-1)?.push({ paragraphs: [] });
    else if (parent === "r" && run) {
      // A page or a column may end in the middle of a sentence.
      const isPageBreak = name === "br" && /^(page|column)$/.test(attributes["w:type"] ?? "");
      run.text += isPageBreak ? " " : (CHARACTERS[name] ?? "");
    } else if (parent === "rPr" && grandparent === "r" && run)
      setFormat(run.format, name, attributes, styles);
    else if ((parent === "pPr" || parent === "numPr") && paragraph)
      setFormat(paragraph.format, name, attributes, styles);
  }

  function closeRun(): void {
    const { text = "", format = {} } = runs.pop() ?? {};
    const pieces = open.at(-1)?.pieces ?? [];
    const isMark = format.isRaised && isNoteMark(text.trim(), pieces.slice(-3).join("").slice(-20));
    if (text !== "" && !format.isHidden && !isMark) pieces.push(text);
  }

  function closeParagraph(): void {
    const paragraph = open.pop() as Open;
    const isCarried = paragraph.runsOn || paragraph.format.isDropCap;
    if (isCarried) carried = [paragraph.pieces.join("")];
    for (const one of isCarried ? paragraph.boxes : [converted(paragraph), ...paragraph.boxes]) {
      if (one.text === "") continue;
      if (open.length > 0) open[open.length - 1].boxes.push(one);
      else {
        paragraphs.push(one);
        tables.at(-1)?.at(-1)?.at(-1)?.paragraphs.push(one);
      }
    }
    if (paragraph.pieces.length > 0) enforceParagraphs(++count, file);
  }

  function closeElement(name: string): void {
    path.pop();
    if (unread > 0) unread--;
    else if (name === "r") closeRun();
    else if (name === "p") closeParagraph();
    else if (name === "tbl") markTable(tables.pop() ?? []);
  }

  function text(characters: string): void {
    const run = runs.at(-1);
    if (unread === 0 && run && path.at(-1) === "t") run.text += characters.replace(/[\r\n]/g, " ");
  }

  yield* parseMarkup(xml, "xml", { open: openElement, text, close: closeElement }, file);
  if (carried.length > 0) paragraphs.push(converted({ pieces: carried, format: {}, boxes: [] }));
  return paragraphs;
}

/** A Word file's body as plain text, with tracked changes accepted. Notes, comments and headers are other parts. */
export function* readDocx(archive: Archive): Steps<Draft> {
  const { zip, file } = archive;
  const relations = zip.find("_rels/.rels")
    ? (yield* readElements(archive, "_rels/.rels"))("Relationship")
    : [];
  const target =
    relations.find(({ Type = "" }) => Type.endsWith("/officeDocument"))?.Target ?? "word/document.xml";
  if (/^\/?(xl|ppt)\//.test(target)) throw unsupportedFormat("a spreadsheet or a presentation", file);
  const path = target.replace(/^\.?\//, "");
  const xml = yield* readXml(archive, path);
  if (!/<\/(\w+:)?document>|<(\w+:)?document\b[^<>]*\/>/.test(xml.slice(-5000)))
    throw damagedBook(file, "the document's text is cut short");

  const styles = yield* readStyles(archive, path.replace(/[^/]*$/, "styles.xml"));
  const draft = yield* asPlainText(yield* readBody(xml, styles, file), file);
  if (draft.text.trim() === "") throw emptyBook(file, "the document has no text");
  if (/<w:altChunk\b/.test(xml))
    draft.warnings.push(
      "Part of this document is another file inside it, which was left out. Save it again from Word.",
    );
  return yield* splitAtLines(draft, file);
}
