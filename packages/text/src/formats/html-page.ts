import { enforceLimit } from "@referent/common";
import type { Steps } from "../steps.ts";
import { type Converted, INITIAL, isNoteMark, withInitial } from "./converted.ts";
import { enforceParagraphs, type Markup } from "./draft.ts";
import {
  BLOCK_ELEMENTS,
  type Context,
  contextIn,
  hasRole,
  OUTERMOST,
  type Suspicion,
  suspicionOf,
} from "./html-context.ts";
import { type Attributes, parseMarkup } from "./parse-markup.ts";
import { type Cell, markTable } from "./tables.ts";

export interface HtmlParagraph extends Converted {
  /** That of its first words. */
  context: Context;
  code: Markup[];
  /** How many of its characters are in links. */
  linked: number;
}

export interface Page {
  paragraphs: HtmlParagraph[];
  /** For each element's id, the index of the paragraph at or after it. */
  anchors: Map<string, number>;
}

/** An element that is open. */
interface Element {
  context: Context;
  /** What it ends with: a quotation mark, or the bracket of a stage direction. */
  closing?: string;
  suspicion?: Suspicion;
  /** How things stood when it opened, so that what it writes can be taken back. */
  before: {
    paragraphs: number;
    open?: HtmlParagraph;
    text: string;
    gap: string;
    tail: string;
    characters: number;
    linked: number;
  };
}

/** The sign that links a heading to itself. */
const PERMALINK = /^[#¶§🔗]$/u;
const QUOTE_MARKS = ["“”", "‘’"];
/** The number of a page or a line, or a sign that leads to a note or back. */
const MARK = /^[^\p{L}]*(?:(?:p|pg|page|note|edit|edit source|[a-z]|[ivxlc]{1,8})[^\p{L}]*){0,2}$/iu;
/** How many of the last characters are kept at hand. No mark is longer than half. */
const TAIL = 60;

/** Joins each drop cap that stands in a box of its own to its paragraph. */
function joinDropCaps(paragraphs: HtmlParagraph[]): void {
  for (const [i, cap] of paragraphs.entries()) {
    const next = paragraphs[i + 1];
    if (!next || cap.level || cap.notProse || !INITIAL.test(cap.text) || next.code.length > 0) continue;
    if (cap.context.isFloated || /^\p{Ll}/u.test(next.text))
      [cap.text, next.text] = ["", withInitial(cap.text, next.text)];
  }
}

/** The paragraphs that a browser would show. */
export function* readPage(html: string, file?: string): Steps<Page> {
  const page: Page = { paragraphs: [], anchors: new Map() };
  const { paragraphs } = page;
  const elements: Element[] = [];
  /** The rows of each table that is open. */
  const tables: Cell[][][] = [];
  let open: HtmlParagraph | undefined;
  /** White space that is written only if more words follow it. */
  let gap = "";
  /** The end of the open paragraph. To look at that itself would copy it each time. */
  let tail = "";
  /** The letter that a picture shows, until the words after it tell whether it is a drop cap. */
  let initial = "";
  let [quoteDepth, characters, linked] = [0, 0, 0];
  const current = (): Context => elements.at(-1)?.context ?? OUTERMOST;
  const cell = (): Cell | undefined => tables.at(-1)?.at(-1)?.at(-1);

  function write(given: string, context: Context): void {
    // Some pages spell the letter out too, and hide it with a style.
    const lacksInitial =
      initial !== "" && /^(\p{Ll}|\p{Lu}+(?!\p{L}))/u.test(given) && !given.startsWith(initial.slice(-1));
    const words = lacksInitial ? withInitial(initial, given) : given;
    if (!open) {
      const { kind, level, notProse } = context;
      open = { text: "", kind, level, notProse, context, code: [], linked: 0 };
      enforceParagraphs(paragraphs.push(open), file);
      cell()?.paragraphs.push(open);
      [gap, tail] = ["", ""];
    }
    const start = open.text.length + gap.length;
    if (context.inCode) open.code.push({ start, end: start + words.length, isCode: true });
    if (context.inLink) [open.linked, linked] = [open.linked + words.length, linked + words.length];
    open.text += gap + words;
    tail = (tail + gap + words).slice(-TAIL);
    characters += words.length;
    enforceLimit("text", characters, "the text has", { file });
    [gap, initial] = ["", ""];
  }

  function text(raw: string): void {
    const context = current();
    if (context.isHidden) return;
    const spaced = context.inPre ? raw.replace(/\r\n?/g, "\n") : raw.replace(/\s+/g, " ");
    const words = spaced.trim();
    const before = spaced.slice(0, spaced.length - spaced.trimStart().length);
    gap = context.inPre ? gap + before : gap || before;
    if (words === "" || (context.level && context.inLink && PERMALINK.test(words))) return;
    write(words, context);
    gap = spaced.slice(before.length + words.length);
  }

  /** Whether an element that has just ended was what it was suspected of being. */
  function isNoText({ suspicion, before, context }: Element): boolean {
    const [length, inLinks] = [characters - before.characters, linked - before.linked];
    if (length === 0) return false;
    if (suspicion === "menu") return inLinks > length / 2;
    const last = paragraphs[paragraphs.length - 1];
    const isWithin = last === before.open;
    if (length > TAIL / 2 || (!isWithin && paragraphs.length > before.paragraphs + 1)) return false;
    const own = tail.slice(-(last.text.length - (isWithin ? before.text.length : 0))).trim();
    if (suspicion === "mark") return MARK.test(own);
    if (suspicion === "raised" && inLinks > 0) return true;
    const preceding = isWithin ? before.tail + before.gap : "";
    // A link may also be a chapter's number, or part of "see page 12".
    if (suspicion === "link" && (!isWithin || context.level || (before.gap !== "" && /^\d/.test(own))))
      return false;
    return isNoteMark(own, preceding);
  }

  function takeBack({ before }: Element): void {
    for (const paragraph of paragraphs.slice(before.paragraphs)) paragraph.text = "";
    if (before.open) {
      const { code } = before.open;
      before.open.text = before.text;
      while (code.length > 0 && code[code.length - 1].end > before.text.length) code.pop();
    }
    ({ open, tail, characters, linked } = before);
    gap = before.gap || gap;
  }

  function openInTable(name: string, attributes: Attributes): void {
    const rows = tables.at(-1);
    const inCell = cell();
    if (inCell && BLOCK_ELEMENTS.has(name) && !/^t[rdh]$/.test(name)) inCell.isLayout = true;
    if (name === "table") tables.push([]);
    if (name === "tr" || (rows?.length === 0 && /^t[dh]$/.test(name))) rows?.push([]);
    if (/^t[dh]$/.test(name))
      rows?.at(-1)?.push({ paragraphs: [], isPersona: hasRole(attributes, "z3998:persona") });
  }

  function openElement(name: string, attributes: Attributes): void {
    const context = contextIn(current(), name, attributes);
    // Two line breaks in a row part paragraphs, but not a heading's number from its title.
    const partsParagraphs = BLOCK_ELEMENTS.has(name) || (name === "br" && gap === "\n" && !context.level);
    if (partsParagraphs && !context.isHidden) open = undefined;
    const before = {
      paragraphs: paragraphs.length,
      open,
      text: open?.text ?? "",
      gap,
      tail,
      characters,
      linked,
    };
    const element: Element = { context, before, suspicion: suspicionOf(name, attributes) };
    elements.push(element);
    const id = attributes.id ?? (name === "a" ? attributes.name : undefined);
    if (id !== undefined && !page.anchors.has(id)) page.anchors.set(id, paragraphs.length - (open ? 1 : 0));
    if (context.isHidden) return;
    openInTable(name, attributes);
    if (name === "br") gap = "\n";
    if (name === "hr") write("* * *", { ...context, notProse: "label" });
    if (
      name === "img" &&
      tail.length * Number(open !== undefined) <= 1 &&
      INITIAL.test(attributes.alt?.trim() ?? "")
    )
      initial = attributes.alt?.trim() ?? "";
    // A style sheet draws these marks.
    const isDirection = cell() && name !== "td" && hasRole(attributes, "z3998:stage-direction");
    const marks = name === "q" ? QUOTE_MARKS[quoteDepth++ % 2] : isDirection ? "[]" : undefined;
    if (marks) text(marks[0]);
    element.closing = marks?.[1];
  }

  function closeElement(name: string): void {
    const element = elements[elements.length - 1];
    if (element.closing) text(element.closing);
    elements.pop();
    if (element.context.isHidden) return;
    if (name === "q") quoteDepth--;
    if (element.suspicion && isNoText(element)) takeBack(element);
    if (BLOCK_ELEMENTS.has(name)) open = undefined;
    if (name === "table") markTable(tables.pop() ?? []);
  }

  yield* parseMarkup(html, "html", { open: openElement, text, close: closeElement }, file);
  joinDropCaps(paragraphs);
  return page;
}
