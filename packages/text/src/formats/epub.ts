import { excerpt } from "@referent/common";
import type { Steps } from "../steps.ts";
import { type Archive, readElements, readXml } from "./archive-text.ts";
import { asPlainText, type Converted } from "./converted.ts";
import { type Draft, enforceParagraphs } from "./draft.ts";
import { type Link, readNav, readNcx } from "./epub-contents.ts";
import { damagedBook, emptyBook, encryptedBook } from "./format.ts";
import { readPage } from "./html-page.ts";
import { splitAtLines } from "./line-breaks.ts";
import type { Attributes } from "./parse-markup.ts";
import { unescaped } from "./zip.ts";

export const CONTAINER = "META-INF/container.xml";
const ENCRYPTION = "META-INF/encryption.xml";
/** The id or the file of a page that holds none of the story. */
const DISPENSABLE = /(?<![a-z])(cover|title-?_?page|toc|nav|ncx)(?!y|el)/i;

interface Package {
  /** The paths of the pages in reading order, each with whether it is part of the story. */
  pages: Map<string, boolean>;
  nav?: string;
  ncx?: string;
  warnings: string[];
}

/** Where a link in the file `from` leads. One that leaves the book gives a name that the book lacks. */
function resolve(href: string, from = ""): { path: string; anchor: string } {
  const [target, anchor = ""] = href.split("#", 2).map(unescaped);
  if (target === "" || /^[a-z][\w+.-]*:/i.test(target)) return { path: target || from, anchor };
  const parts = target.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const part of target.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return { path: parts.join("/"), anchor };
}

/** The same, with the archive's own spelling of the path. */
function follow({ zip }: Archive, href: string, from?: string): { path: string; anchor: string } {
  const { path, anchor } = resolve(href, from);
  return { path: zip.find(path) ?? path, anchor };
}

function* readPackage(book: Archive): Steps<Package> {
  const [rootfile] = (yield* readElements(book, CONTAINER))("rootfile");
  if (!rootfile?.["full-path"]) throw damagedBook(book.file, `${CONTAINER} names no package file`);
  const { path } = follow(book, rootfile["full-path"]);
  const elements = yield* readElements(book, path);
  const items = elements("item");
  const pathOf = (item?: Attributes): string | undefined => item?.href && follow(book, item.href, path).path;
  const byId = new Map(items.map((item) => [item.id, item]));

  /** An item, or the first of its fallbacks that is a page and is there. They may form a ring. */
  function readable(item: Attributes | undefined, depth = 0): Attributes | undefined {
    if (!item || depth > 10) return undefined;
    const isPage = /html/.test(item["media-type"] ?? "html") && book.zip.find(pathOf(item) ?? "");
    return isPage ? item : readable(byId.get(item.fallback ?? ""), depth + 1);
  }

  const pages = new Map<string, boolean>();
  const missing: string[] = [];
  for (const { idref = "", linear } of elements("itemref")) {
    const item = readable(byId.get(idref)) ?? byId.get(idref);
    if (item?.["media-type"]?.startsWith("image/")) continue;
    const page = pathOf(item);
    const isStory = linear !== "no";
    if (
      !(page && book.zip.find(page)) &&
      (!isStory || DISPENSABLE.test(`${idref} ${page?.split("/").at(-1)}`))
    )
      missing.push(excerpt(page ?? idref));
    else if (page) pages.set(page, isStory || pages.get(page) === true);
    else throw damagedBook(book.file, `its reading order names ${excerpt(idref)}, which it does not list`);
  }
  return {
    pages,
    nav: pathOf(items.find(({ properties = "" }) => properties.split(/\s+/).includes("nav"))),
    ncx: pathOf(items.find((item) => item["media-type"] === "application/x-dtbncx+xml")),
    warnings: missing
      .slice(0, 5)
      .map((page) => `The book lacks its page ${page}, which is not part of the story.`),
  };
}

/** Books without DRM may still scramble their fonts, so only an encrypted page counts. */
function* refuseDrm(book: Archive, pages: string[]): Steps<void> {
  if (!book.zip.find(ENCRYPTION)) return;
  const references = (yield* readElements(book, ENCRYPTION))("CipherReference");
  const locked = new Set(references.map(({ URI = "" }) => follow(book, URI).path));
  if (pages.some((page) => locked.has(page)))
    throw encryptedBook(book.file, "the book is encrypted with DRM");
}

/** The table of contents, if the book has one, and the file that its links start from. */
function* readContents(book: Archive, nav?: string, ncx?: string): Steps<{ links: Link[]; from?: string }> {
  for (const [from, read] of [
    [nav, readNav],
    [ncx, readNcx],
  ] as const) {
    const links = from && book.zip.find(from) ? yield* read(yield* readXml(book, from), book.file) : [];
    if (links.length > 0) return { links, from };
  }
  return { links: [] };
}

/** An EPUB 2 or 3 as plain text, in its reading order. */
export function* readEpub(book: Archive): Steps<Draft> {
  const { file } = book;
  const { pages, nav, ncx, warnings } = yield* readPackage(book);
  yield* refuseDrm(book, [...pages.keys()]);
  const hasStory = [...pages.values()].includes(true);

  const paragraphs: Converted[] = [];
  const places = new Map<string, { first: number; anchors: Map<string, number> }>();
  for (const [path, isStory] of pages) {
    const page = yield* readPage(yield* readXml(book, path), file);
    places.set(path, { first: paragraphs.length, anchors: page.anchors });
    for (const paragraph of page.paragraphs) {
      if (hasStory && !isStory) paragraph.notProse ??= "aside";
      paragraphs.push(paragraph);
    }
    enforceParagraphs(paragraphs.length, file);
  }
  const { starts, ...draft } = yield* asPlainText(paragraphs, file);
  if (draft.blocks.length === 0) throw emptyBook(file, "the book has no text");

  const { links, from } = yield* readContents(book, nav, ncx);
  const contents = links.flatMap(({ title, level, href }) => {
    const { path, anchor } = follow(book, href, from);
    const place = pages.get(path) || !hasStory ? places.get(path) : undefined;
    const offset = place && starts[place.first + (place.anchors.get(anchor) ?? 0)];
    return offset === undefined ? [] : { title, level, offset, opensFile: !place?.anchors.get(anchor) };
  });
  return yield* splitAtLines({ ...draft, contents, warnings: [...warnings, ...draft.warnings] }, file);
}
