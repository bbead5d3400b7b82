import { enforceLimit } from "@referent/common";
import { Parser } from "htmlparser2";
import type { Steps } from "../steps.ts";

export type Attributes = Record<string, string | undefined>;

/** Told of each element and text in order. Every element that opens is closed. */
export interface Visitor {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The parser would end this at its first `>`, and take the rest for text. */
const DOCTYPE_WITH_DEFINITIONS = /^[^[]{0,1000}?<!DOCTYPE[^>[]{0,500}\[[^\]]{0,100000}\]\s{0,9}>/i;

const CHARACTERS_A_STEP = 1 << 13;

/** Old pages open these in every paragraph and never close them. They say nothing of prose, so they need not nest. */
const STYLING = new Set(["font", "b", "i", "u", "em", "strong", "big", "small"]);
/** The tags among them that do say something, as `<b hidden>` does. An end tag closes only one of those. */
const MEANINGFUL =
  /^<(?:\/|[^>]*(?:\s(?:hidden|role|epub:type)\b|display\s*:\s*none|visibility\s*:\s*hidden|super|(?:note|num)))/i;

// htmlparser2, not parse5: an EPUB's pages are XHTML, where `<title/>` is whole, and its other files are XML.
class ForgivingParser extends Parser {
  /** All that it will be given. */
  source = "";

  protected override isVoidElement(name: string): boolean {
    if (!STYLING.has(name)) return super.isVoidElement(name);
    return !MEANINGFUL.test(this.source.slice(this.startIndex, this.startIndex + 300));
  }
}

/** Parses HTML or XML. No entity that a document defines is expanded, and nothing that it refers to is loaded. */
export function* parseMarkup(
  source: string,
  syntax: "html" | "xml",
  visitor: Visitor,
  file?: string,
): Steps<void> {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let depth = 0;
  const parser = new ForgivingParser(
    {
      onopentag(name, attributes) {
        enforceLimit("depth", ++depth, "its tags have", { file });
        visitor.open(local(name), attributes);
      },
      ontext: (text) => visitor.text?.(text),
      onclosetag(name) {
        // A tag that the end of the file cuts short is closed without having opened.
        if (depth === 0) return;
        depth--;
        visitor.close?.(local(name));
      },
    },
    { xmlMode: syntax === "xml", recognizeSelfClosing: true, recognizeCDATA: true },
  );
  const first = DOCTYPE_WITH_DEFINITIONS.exec(source)?.[0].length ?? 0;
  parser.source = source.slice(first);
  for (let start = first; start < source.length; start += CHARACTERS_A_STEP) {
    parser.write(source.slice(start, start + CHARACTERS_A_STEP));
    yield;
  }
  parser.end();
}
