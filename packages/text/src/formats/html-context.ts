import type { Block } from "./layout.ts";
import type { Attributes } from "./parse-markup.ts";

/** What the elements around a piece of text say of it. */
export interface Context {
  /** Left out of the text. */
  isHidden: boolean;
  /** Kept in the text, but not as prose. */
  isAside: boolean;
  /** A web page's banner, sidebar or footer. */
  isFurniture: boolean;
  inMain: boolean;
  inArticle: boolean;
  inPre: boolean;
  inCode: boolean;
  inLink: boolean;
  inSuperscript: boolean;
  /** Directly in a table's cell. */
  inCell: boolean;
  kind: Block["kind"];
  level?: number;
}

export const OUTERMOST: Context = {
  isHidden: false,
  isAside: false,
  isFurniture: false,
  inMain: false,
  inArticle: false,
  inPre: false,
  inCode: false,
  inLink: false,
  inSuperscript: false,
  inCell: false,
  kind: "paragraph",
  level: undefined,
};

const wordsIn = (value?: string): string[] => value?.split(/\s+/) ?? [];
const setOf = (names: string): Set<string> => new Set(names.split(" "));

export const BLOCK_ELEMENTS = setOf(
  "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure " +
    "footer form h1 h2 h3 h4 h5 h6 header hgroup hr li main nav ol p pre section summary table td th tr ul",
);
const HIDDEN_ELEMENTS = setOf(
  "annotation audio button canvas datalist dialog iframe nav noframes noscript rp rt script select style svg " +
    "template textarea title video",
);
/** Values of `role`, `epub:type` and `class`. The classes are those of Project Gutenberg, pandoc and Wikipedia. */
const HIDDEN_ROLES = setOf(
  "navigation search doc-toc doc-pagebreak doc-noteref doc-backlink toc landmarks page-list pagebreak noteref " +
    "backlink pagenum fnanchor footnote-ref footnote-back mw-editsection navbox",
);
const ASIDE_ROLES = setOf("cover titlepage halftitlepage copyright-page imprint colophon pg-boilerplate");
const FURNITURE_ROLES = setOf("banner contentinfo complementary");

/** The context inside an element, given the one around it. */
export function contextIn(outer: Context, name: string, attributes: Attributes): Context {
  const inner = { ...outer };
  const { role, "epub:type": type, class: classes, style = "", hidden } = attributes;
  // A page's own classes mean anything on `body`, and "toc" is often only the target of a link.
  const isWhole = name === "body" || name === "html";
  const roles = wordsIn(role).concat(wordsIn(type));
  const named = isWhole || /^h\d$/.test(name) ? roles : roles.concat(wordsIn(classes));

  if (name === "a") inner.inLink = attributes.href !== undefined;
  if (name === "sup") inner.inSuperscript = true;
  const isStyledAway = !isWhole && (hidden !== undefined || /display\s*:\s*none/i.test(style));
  const isNoteMark = inner.inLink && inner.inSuperscript;
  inner.isHidden ||=
    HIDDEN_ELEMENTS.has(name) || isStyledAway || isNoteMark || named.some((one) => HIDDEN_ROLES.has(one));
  inner.isAside ||= name === "figcaption" || name === "caption" || roles.some((one) => ASIDE_ROLES.has(one));
  inner.isFurniture ||=
    roles.some((one) => FURNITURE_ROLES.has(one)) ||
    (!outer.inArticle && /^(header|footer|aside)$/.test(name));
  inner.inMain ||= name === "main" || roles.includes("main");
  inner.inArticle ||= inner.inMain || /^(article|section|blockquote)$/.test(name);
  inner.inPre ||= name === "pre";
  inner.inCode ||= name === "code";

  if (BLOCK_ELEMENTS.has(name)) inner.inCell = name === "td" || name === "th";
  if (name === "li" || name === "dt" || name === "dd") inner.kind = "item";
  if (/^h[1-6]$/.test(name)) Object.assign(inner, { kind: "heading", level: Number(name[1]) });
  else if (outer.level && name === "p") Object.assign(inner, { kind: "paragraph", level: undefined });
  return inner;
}
