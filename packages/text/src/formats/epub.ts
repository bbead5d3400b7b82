import { enforceLimit, excerpt } from "@referent/common";
import type { Steps } from "../steps.ts";
import { type Draft, enforceParagraphs } from "./draft.ts";
import { decodeDeclared } from "./encoding.ts";
import { type Link, readNav, readNcx } from "./epub-contents.ts";
import { formatOfBytes, unsupportedFormat } from "./format.ts";
import { asPlainText, emptyBook } from "./html.ts";
import { type HtmlParagraph, readPage } from "./html-page.ts";
import { type Attributes, parseMarkup } from "./parse-markup.ts";
import { damagedBook, encryptedBook, openZip, type Zip } from "./zip.ts";

const CONTAINER = "META-INF/container.xml";
const ENCRYPTION = "META-INF/encryption.xml";

interface Book {
  zip: Zip;
  file?: string;
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text).normalize();
  } catch {
    return text;
  }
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

function* readText({ zip, file }: Book, path: string): Steps<string> {
  const bytes = yield* zip.read(path);
  const text = decodeDeclared(bytes);
  if (text !== undefined) return text;
  throw damagedBook(
    file,
    `${excerpt(path)} is not text in its encoding, so the book is damaged or encrypted`,
  );
}

/** Gives the attributes of an XML file's elements of one name, in order. */
function* readElements(book: Book, path: string): Steps<(name: string) => Attributes[]> {
  const elements: [string, Attributes][] = [];
  const open = (name: string, attributes: Attributes): unknown => elements.push([name, attributes]);
  yield* parseMarkup(yield* readText(book, path), "xml", { open }, book.file);
  return (wanted) => elements.filter(([name]) => name === wanted).map(([, attributes]) => attributes);
}

function* openBook(bytes: Uint8Array, file?: string): Steps<Book> {
  enforceLimit("wholeFile", bytes.length, "the file has", { file });
  if (bytes.length === 0) throw emptyBook(file, "the file is empty");
  if (formatOfBytes(bytes, file) !== "epub")
    throw damagedBook(file, "this is not an EPUB, which is a zip archive");
  const zip = yield* openZip(bytes, file);
  if (zip.has(CONTAINER)) return { zip, file };
  if (zip.has("word/document.xml")) throw unsupportedFormat("a Word file", file);
  if (zip.has("content.xml")) throw unsupportedFormat("an OpenDocument file", file);
  if (zip.has("mimetype")) throw damagedBook(file, `the book lacks its file ${CONTAINER}`);
  throw unsupportedFormat(
    "a zip archive that is not an EPUB",
    file,
    "Unpack it, and name the files or their folder.",
  );
}

/** The paths of the book's pages in reading order, and of its table of contents. */
function* readPackage(book: Book): Steps<{ pages: string[]; nav?: string; ncx?: string }> {
  const [rootfile] = (yield* readElements(book, CONTAINER))("rootfile");
  if (!rootfile?.["full-path"]) throw damagedBook(book.file, `${CONTAINER} names no package file`);
  const { path } = resolve(rootfile["full-path"]);
  const elements = yield* readElements(book, path);
  const items = elements("item");
  const pathOf = (item?: Attributes): string | undefined => item?.href && resolve(item.href, path).path;
  const byId = new Map(items.map((item) => [item.id, item]));
  const pages = elements("itemref").flatMap(({ idref = "" }) => {
    const item = byId.get(idref);
    if (!item?.href)
      throw damagedBook(book.file, `its reading order names ${excerpt(idref)}, which it does not list`);
    return item["media-type"]?.startsWith("image/") ? [] : (pathOf(item) ?? []);
  });
  return {
    pages: [...new Set(pages)],
    nav: pathOf(items.find(({ properties = "" }) => properties.split(/\s+/).includes("nav"))),
    ncx: pathOf(items.find((item) => item["media-type"] === "application/x-dtbncx+xml")),
  };
}

/** Books without DRM may still scramble their fonts, so only an encrypted page counts. */
function* refuseDrm(book: Book, pages: string[]): Steps<void> {
  if (!book.zip.has(ENCRYPTION)) return;
  const references = (yield* readElements(book, ENCRYPTION))("CipherReference");
  const locked = new Set(references.map(({ URI = "" }) => resolve(URI).path));
  if (pages.some((page) => locked.has(page)))
    throw encryptedBook(book.file, "the book is encrypted with DRM");
}

/** The table of contents, if the book has one, and the file that its links start from. */
function* readContents(book: Book, nav?: string, ncx?: string): Steps<{ links: Link[]; from?: string }> {
  for (const [from, read] of [
    [nav, readNav],
    [ncx, readNcx],
  ] as const) {
    const links = from && book.zip.has(from) ? yield* read(yield* readText(book, from), book.file) : [];
    if (links.length > 0) return { links, from };
  }
  return { links: [] };
}

/** An EPUB 2 or 3 as plain text, in its reading order. */
export function* readEpub(bytes: Uint8Array, file?: string): Steps<Draft> {
  const book = yield* openBook(bytes, file);
  const { pages, nav, ncx } = yield* readPackage(book);
  yield* refuseDrm(book, pages);

  const paragraphs: HtmlParagraph[] = [];
  const places = new Map<string, { first: number; anchors: Map<string, number> }>();
  for (const path of pages) {
    const page = yield* readPage(yield* readText(book, path), file);
    places.set(path, { first: paragraphs.length, anchors: page.anchors });
    for (const paragraph of page.paragraphs) paragraphs.push(paragraph);
    enforceParagraphs(paragraphs.length, file);
  }
  const { text, blocks, starts } = yield* asPlainText(paragraphs, file);
  if (blocks.length === 0) throw emptyBook(file, "the book has no text");

  const { links, from } = yield* readContents(book, nav, ncx);
  const contents = links.flatMap(({ title, level, href }) => {
    const { path, anchor } = resolve(href, from);
    const place = places.get(path);
    const offset = place && starts[place.first + (place.anchors.get(anchor) ?? 0)];
    return offset === undefined ? [] : { title, level, offset };
  });
  return { text, blocks, contents };
}
