import { trials } from "@referent/testing";
import { damaged } from "@referent/testing/damage";
import { epubFiles, STORY, xhtml, zipped } from "@referent/testing/story";
import fc from "fast-check";
import { expect, test } from "vitest";
import { prose, titles } from "./prose.fixture.ts";
import { readLayout } from "./read-layout.ts";

const FILES = epubFiles();
const [OPF, FIRST] = ["book/content.opf", "book/text/page 2.xhtml"];
const CLEAN = readLayout(zipped(FILES));
const changed = (name: string, from: string | RegExp, to: string, files = FILES): Uint8Array =>
  zipped({ ...files, [name]: files[name].replace(from, to) });
const encrypting = (path: string) => ({
  "META-INF/encryption.xml": `<encryption><enc:EncryptedData><enc:CipherReference URI="${path}"/></enc:EncryptedData></encryption>`,
});

test.each([
  ["an NCX", zipped(epubFiles(STORY, 2))],
  ["no contents", changed(OPF, 'properties="nav"', "")],
  [
    "contents of one line",
    changed("book/toc.xhtml", /<li>.*<\/li>/s, '<li><a href="text/page%202.xhtml">Geese</a></li>'),
  ],
  ["no compression", zipped(FILES, 0)],
  ["a scrambled font", zipped({ ...FILES, ...encrypting("book/font.otf") })],
  ["prefixed elements", changed(OPF, /<(\/?)(?=\w)/g, "<$1opf:")],
  ["paths with dots", changed(OPF, /href="text/g, 'href="./../book/text')],
  ["a page twice in its spine", changed(OPF, "</spine>", '<itemref idref="p0"/></spine>')],
  ["a page in UTF-16", zipped({ ...FILES, [FIRST]: Buffer.from(`\ufeff${FILES[FIRST]}`, "utf16le") })],
  ["a link in another letter case", changed(OPF, "text/page%201.xhtml", "Text/PAGE%201.XHTML")],
  ["a stale meta charset", changed(FIRST, /^.*<head>/s, '<html><head><meta charset="iso-8859-1"/>')],
  [
    "an item with a fallback",
    changed(
      OPF,
      '<item id="p0"',
      '<item id="p0" href="a.pdf" media-type="application/pdf" fallback="f"/><item id="f"',
    ),
  ],
])("a book with %s reads the same", (_, bytes) => {
  expect(readLayout(bytes)).toEqual(CLEAN);
});

test.each([
  [3, "book/toc.xhtml"],
  [2, "book/toc.ncx"],
])("EPUB %i takes its titles from its contents, and its order from its spine", (version, contents) => {
  const book = changed(contents, /CHAPTER I+\. /g, "", epubFiles(STORY, version));
  expect(titles(book)).toEqual(["The Gate", "The Geese"]);
  expect(prose(book)).toMatch(/^#CHAPTER I\. The Gate\|Nora came/);
});

test.each([
  ['<itemref idref="cover"/>', "", '"cover"'],
  ['<itemref idref="x"/>', '<item id="x" href="Cover.xhtml"/>', '"book/Cover.xhtml"'],
])("a book that lacks its cover is read, with a warning: %#", (reference, item, name) => {
  const book = changed(OPF, "</manifest><spine>", `${item}</manifest><spine>${reference}`);
  expect(readLayout(book)).toEqual({ ...CLEAN, warnings: [expect.stringContaining(name)] });
});

test("a page outside the reading order stays in the text, and is not the story", () => {
  const book = changed(OPF, 'idref="p1"', 'idref="p1" linear="no"');
  expect(readLayout(book).text).toBe(CLEAN.text);
  expect([titles(book), prose(book).includes("twelfth")]).toEqual([["CHAPTER I. The Gate"], false]);
});

test("pages in an old code page are read once it is named", () => {
  const pages = Object.fromEntries(
    [FIRST, "book/text/page 1.xhtml"].map((name) => [name, Buffer.from(xhtml("<p>Zoë</p>"), "latin1")]),
  );
  const book = zipped({ ...FILES, ...pages });
  expect(() => readLayout(book)).toThrow("--encoding");
  expect(readLayout(book, { encoding: "latin1" }).text).toBe("Zoë\n\nZoë\n");
});

/** Each number in `tree` is a page, and a list holds what lies under the page before it. */
test.each<[string, string[], unknown[], string[]]>([
  ["a half title", ["Preface", "", "Mill", "Weir"], [0, 1, [2, 3]], ["Preface", "Mill", "Weir"]],
  [
    "parts with titles",
    ["", "Mill", "Weir", "", "Quay", "Sea"],
    [0, [1, 2], 3, [4, 5]],
    ["Mill", "Weir", "Quay", "Sea"],
  ],
  [
    "parts in a half title",
    ["Note", "", "", "Mill", "Weir", "", "Quay", "Sea"],
    [0, 1, [2, [3, 4], 5, [6, 7]]],
    ["Note", "Mill", "Weir", "Quay", "Sea"],
  ],
])("chapters under %s are chapters", (_, names, tree, expected) => {
  const story = names.map((name) => ({
    title: name || "Spring",
    paragraphs: name ? ["It rained all day."] : [],
  }));
  const list = (items: unknown[]): string =>
    `<ol>${items.map((i) => (Array.isArray(i) ? list(i) : `<li><a href="text/page%20${names.length - Number(i)}.xhtml">${story[Number(i)].title}</a>`)).join("")}</ol>`;
  const pages = Object.entries(epubFiles(story)).map(([name, page]) => [
    name,
    page.replace(/(<\/?)h2/g, "$1h1"),
  ]);
  const book = {
    ...Object.fromEntries(pages),
    "book/toc.xhtml": xhtml(`<nav epub:type="toc">${list(tree)}</nav>`),
  };
  expect(titles(zipped(book))).toEqual(expected);
});

test("chapters may start at anchors inside one page", () => {
  const links = ["a", "b"].map((id) => `<li><a href="text/page%202.xhtml#${id}">Tale ${id}</a></li>`);
  const { text, chapters } = readLayout(
    zipped({
      ...FILES,
      [FIRST]: xhtml('<p>Before.</p><a id="a"/><p>One.</p><p>Two <a id="b"/>halves.</p>'),
      "book/text/page 1.xhtml": xhtml(""),
      "book/toc.xhtml": xhtml(`<nav epub:type="toc"><ol>${links.join("")}</ol></nav>`),
    }),
  );
  expect(chapters.map(({ start, end }) => text.slice(start, end))).toEqual(["One.", "Two halves."]);
});

test("no entity that a page defines is expanded or loaded", () => {
  const page = `<!DOCTYPE html [<!ENTITY a SYSTEM "file:///secret">]>${xhtml("<p>See &a; here.</p>")}`;
  expect(prose(zipped({ ...FILES, [FIRST]: page }))).toMatch(/^See &a; here\.\|/);
});

function withPassword(): Uint8Array {
  const bytes = Buffer.from(zipped(FILES));
  for (let at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1))
    bytes[at + 8] |= 1;
  return bytes;
}

test.each<[string, string, Uint8Array]>([
  ["BOOK_ENCRYPTED", "DRM", zipped({ ...FILES, ...encrypting("book/text/page%202.xhtml") })],
  ["BOOK_ENCRYPTED", "password", withPassword()],
  ["BOOK_EMPTY", "file is empty", new Uint8Array()],
  ["BOOK_EMPTY", "no text", zipped({ ...FILES, [FIRST]: xhtml("<img/>"), "book/text/page 1.xhtml": "" })],
  ["BOOK_DAMAGED", "cut short", zipped(FILES).subarray(0, 900)],
  ["BOOK_DAMAGED", "not an EPUB", Buffer.from("<html>Not found</html>")],
  ["BOOK_DAMAGED", "damaged or encrypted", zipped({ ...FILES, [FIRST]: Buffer.from([200, 3, 255]) })],
  ["BOOK_DAMAGED", "does not list", changed(OPF, 'idref="p1"', 'idref="p7"')],
  [
    "BOOK_DAMAGED",
    'lacks its file "../secret.html"',
    changed(OPF, "text/page%201.xhtml", "../../secret.html"),
  ],
  ["BOOK_DAMAGED", 'lacks its file "file:///secret"', changed(OPF, "text/page%201.xhtml", "file:///secret")],
  ["FORMAT_UNSUPPORTED", "a PDF", Buffer.from("%PDF-1.7\n")],
  ["FORMAT_UNSUPPORTED", "OpenDocument", zipped({ "content.xml": "" })],
  ["FORMAT_UNSUPPORTED", "Word or other Office", Buffer.from("d0cf11e0a1b11ae10000", "hex")],
  ["FORMAT_UNSUPPORTED", "not an EPUB", zipped({ "a.txt": "Text." })],
  ["EXPANSION_TOO_GREAT", "unpacks to", zipped({ ...FILES, [FIRST]: new Uint8Array(10_000_001) })],
])("%s: %s", (code, cause, bytes) => {
  const fault = { code, file: "a.epub", cause: expect.stringContaining(cause), remedy: expect.any(String) };
  expect(() => readLayout(bytes, { file: "a.epub" })).toThrow(expect.objectContaining({ fault }));
});

test("a book that unpacks too far is not told to use gunzip", () => {
  const bytes = zipped({ ...FILES, [FIRST]: new Uint8Array(10_000_001) });
  expect(() => readLayout(bytes)).toThrow(/EXPANSION_TOO_GREAT\]\n {2}No real book/);
});

/** The layout, or nothing after a coded error that names the file. */
function layoutOrRefusal(bytes: Uint8Array): unknown {
  try {
    return readLayout(bytes, { file: "a.epub" });
  } catch (error) {
    expect(error).toMatchObject({ fault: { file: "a.epub" } });
  }
}

test.each([0, 6] as const)("a changed byte gives the same book or a refusal, at compression %i", (level) => {
  const bytes = zipped(FILES, level);
  const outcomes = new Set<boolean>();
  const property = fc.property(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(7), (at, bit) => {
    const layout = layoutOrRefusal(bytes.with(at, bytes[at] ^ (1 << bit)));
    outcomes.add(layout === undefined);
    if (layout) expect(layout).toEqual(CLEAN);
  });
  fc.assert(property, trials(80));
  expect(outcomes.size).toBe(2);
});

test("a damaged file inside gives a book or a coded error", () => {
  const one = fc.oneof(
    ...Object.entries(FILES).map(([name, text]) => damaged(text).map((now) => ({ [name]: now }))),
  );
  const outcomes = fc
    .sample(one, trials(80))
    .map((file) => !layoutOrRefusal(zipped({ ...FILES, ...file }, 0)));
  expect(new Set(outcomes).size).toBe(2);
});
