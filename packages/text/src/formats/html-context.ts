import type { Converted } from "./converted.ts";
import type { Attributes } from "./parse-markup.ts";

/** What the elements around a piece of text say of it. */
export interface Context extends Pick<Converted, "kind" | "level" | "notProse"> {
  /** Left out of the text. */
  isHidden: boolean;
  /** A web page's banner, sidebar or footer. */
  isFurniture: boolean;
  inMain: boolean;
  inArticle: boolean;
  inPre: boolean;
  inCode: boolean;
  inLink: boolean;
  /** Floated, or named as a drop cap. */
  isFloated: boolean;
}

export const OUTERMOST: Context = {
  isHidden: false,
  isFurniture: false,
  inMain: false,
  inArticle: false,
  inPre: false,
  inCode: false,
  inLink: false,
  isFloated: false,
  kind: "paragraph",
  level: undefined,
  notProse: undefined,
};

const setOf = (names: string): Set<string> => new Set(names.split(" "));

export const BLOCK_ELEMENTS = setOf(
  "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure " +
    "footer form h1 h2 h3 h4 h5 h6 header hgroup hr li main nav ol p pre section summary table td th tr ul",
);
/** `case` is a branch of `epub:switch`, whose `default` is read. */
const HIDDEN_ELEMENTS = setOf(
  "annotation annotation-xml audio button canvas case datalist dialog iframe nav noframes noscript rp rt script " +
    "select style svg template textarea title video",
);

// These match the values of `role` and `epub:type`, which mean what they say.
const HIDDEN_ROLE = /(^| )(doc-)?(navigation|search|toc|landmarks|page-list|noteref|backlink)( |$)/;
const FRONT_MATTER =
  /(^| )(doc-)?(cover|(half)?titlepage|copyright-page|imprint|colophon|pg-boilerplate)( |$)/;
const FURNITURE = /(^| )(banner|contentinfo|complementary)( |$)/;
/** These also match a class or an id, as LibreOffice and Word write them. */
const NOTE = /(^| )((doc-|sd)?(foot|end|rear|side|margin)notes?\d*|MsoFootnoteText|MsoEndnoteText)( |$)/;

// A class says nothing sure, so what these match is left out only if its content fits.
const MARK =
  /(^| )((doc-)?page[-_]?(break|num|number|no)|(line?|verse)[-_]?(num|number|no)|l(n|num)|noteref|backlink|fnanchor|footnote-(ref|back)|sd(foot|end)noteanc|MsoFootnoteReference|mw-editsection)( |$)/i;
const MENU = /(^| )(navigation|search|toc|landmarks|page-list|navbox)( |$)/;

const rolesOf = ({ role = "", "epub:type": type = "" }: Attributes): string =>
  `${role} ${type}`.replace(/\s+/g, " ");

export const hasRole = (attributes: Attributes, role: string): boolean =>
  rolesOf(attributes).split(" ").includes(role);

/**
 * What an element may turn out to be, once its content is known: a page's or a line's number, the mark of a note,
 * or a list of links.
 */
export type Suspicion = "mark" | "raised" | "link" | "menu";

export function suspicionOf(name: string, attributes: Attributes): Suspicion | undefined {
  const { class: classes = "", style = "", href = "" } = attributes;
  if (/^(h\d|body|html)$/.test(name)) return undefined;
  if (MARK.test(`${rolesOf(attributes)} ${classes}`)) return "mark";
  if (name === "sup" || /vertical-align\s*:\s*super/i.test(style)) return "raised";
  if (MENU.test(classes)) return "menu";
  return name === "a" && href.includes("#") ? "link" : undefined;
}

/** The context inside an element, given the one around it. */
export function contextIn(outer: Context, name: string, attributes: Attributes): Context {
  const inner = { ...outer };
  const { class: classes = "", id = "", style = "", hidden } = attributes;
  const roles = rolesOf(attributes);
  // A page's own classes mean anything on `body`.
  const isWhole = name === "body" || name === "html";
  const isBlock = BLOCK_ELEMENTS.has(name);
  const isNote = NOTE.test(roles) || (!isWhole && NOTE.test(isBlock ? `${classes} ${id}` : classes));

  if (name === "a") inner.inLink = attributes.href !== undefined;
  const isStyledAway =
    !isWhole && (hidden !== undefined || /display\s*:\s*none|visibility\s*:\s*hidden/i.test(style));
  inner.isHidden ||=
    HIDDEN_ELEMENTS.has(name) || isStyledAway || HIDDEN_ROLE.test(roles) || (isNote && !isBlock);
  if (FRONT_MATTER.test(roles)) inner.notProse = "front matter";
  else if (isNote || /^(figcaption|caption|pre)$/.test(name)) inner.notProse ??= "aside";
  inner.isFurniture ||= FURNITURE.test(roles) || (!outer.inArticle && /^(header|footer|aside)$/.test(name));
  inner.inMain ||= name === "main" || hasRole(attributes, "main");
  inner.inArticle ||= inner.inMain || /^(article|section|blockquote)$/.test(name);
  inner.inPre ||= name === "pre";
  inner.inCode ||= name === "code";
  inner.isFloated ||= /float\s*:\s*left/i.test(style) || /drop-?_?cap|initial|lettrine/i.test(classes);

  if (name === "li" || name === "dt" || name === "dd") inner.kind = "item";
  if (/^h[1-6]$/.test(name)) Object.assign(inner, { kind: "heading", level: Number(name[1]) });
  else if (outer.level && name === "p") Object.assign(inner, { kind: "paragraph", level: undefined });
  return inner;
}
