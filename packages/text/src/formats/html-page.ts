import { enforceLimit } from "@referent/common";
import type { Steps } from "../steps.ts";
import { enforceParagraphs, type Markup } from "./draft.ts";
import { BLOCK_ELEMENTS, type Context, contextIn, OUTERMOST } from "./html-context.ts";
import { parseMarkup } from "./parse-markup.ts";

export interface HtmlParagraph {
  text: string;
  /** That of its first words. */
  context: Context;
  /** Its inline code. Offsets index `text`. */
  code: Markup[];
}

export interface Page {
  paragraphs: HtmlParagraph[];
  /** For each element's id, the index of the paragraph at or after it. */
  anchors: Map<string, number>;
}

/** The sign that links a heading to itself. */
const PERMALINK = /^[#¶§🔗]$/u;
const QUOTE_MARKS = ["“”", "‘’"];

/** The paragraphs that a browser would show. */
export function* readPage(html: string, file?: string): Steps<Page> {
  const page: Page = { paragraphs: [], anchors: new Map() };
  const contexts: Context[] = [OUTERMOST];
  let open: HtmlParagraph | undefined;
  /** White space that is written only if more words follow it. */
  let gap = "";
  let [quoteDepth, characters] = [0, 0];

  function write(words: string, context: Context): void {
    if (!open) {
      open = { text: "", context, code: [] };
      enforceParagraphs(page.paragraphs.push(open), file);
    } else open.text += gap;
    const start = open.text.length;
    if (context.inCode) open.code.push({ start, end: start + words.length, isCode: true });
    open.text += words;
    characters += words.length;
    enforceLimit("text", characters, "the text has", { file });
    gap = "";
  }

  function text(raw: string): void {
    const context = contexts[contexts.length - 1];
    if (context.isHidden) return;
    const spaced = context.inPre ? raw.replace(/\r\n?/g, "\n") : raw.replace(/\s+/g, " ");
    const words = spaced.trim();
    const before = spaced.slice(0, spaced.length - spaced.trimStart().length);
    gap = context.inPre ? gap + before : gap || before;
    if (words === "" || (context.level && context.inLink && PERMALINK.test(words))) return;
    write(words, context);
    gap = spaced.slice(before.length + words.length);
  }

  yield* parseMarkup(
    html,
    "html",
    {
      open(name, attributes) {
        const context = contextIn(contexts[contexts.length - 1], name, attributes);
        contexts.push(context);
        // Two line breaks in a row part paragraphs, but not a heading's number from its title.
        const partsParagraphs = BLOCK_ELEMENTS.has(name) || (name === "br" && gap === "\n" && !context.level);
        if (partsParagraphs && !context.isHidden) open = undefined;
        const id = attributes.id ?? (name === "a" ? attributes.name : undefined);
        if (id !== undefined && !page.anchors.has(id))
          page.anchors.set(id, page.paragraphs.length - (open ? 1 : 0));
        if (context.isHidden) return;
        if (name === "br") gap = "\n";
        if (name === "hr") write("* * *", { ...context, isAside: true });
        if (name === "q") text(QUOTE_MARKS[quoteDepth++ % 2][0]);
      },
      text,
      close(name) {
        const { isHidden } = contexts[contexts.length - 1];
        if (name === "q" && !isHidden) text(QUOTE_MARKS[--quoteDepth % 2][1]);
        if (BLOCK_ELEMENTS.has(name) && !isHidden) open = undefined;
        contexts.pop();
      },
    },
    file,
  );
  return page;
}
