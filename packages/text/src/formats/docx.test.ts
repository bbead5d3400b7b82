// The texts here are model-written.
import { trials } from "@referent/testing";
import { docxOf, WRITERS, zipped } from "@referent/testing/story";
import fc from "fast-check";
import { expect, test } from "vitest";
import { played, prose, titles } from "./prose.fixture.ts";
import { readLayout } from "./read-layout.ts";

const run = (text: string, format = ""): string => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (runs: string, format = ""): string => `<w:p><w:pPr>${format}</w:pPr>${runs}</w:p>`;
const plain = (text: string, format = ""): string => paragraph(run(text), format);
const styled = (text: string, id: string): string => plain(text, `<w:pStyle w:val="${id}"/>`);
const table = (...rows: string[][]): string =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${plain(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;
const box = `<w:txbxContent>${plain("Keep out.")}</w:txbxContent>`;

test.each([
  [
    "tracked changes are accepted",
    paragraph(
      `${run("Ann ")}<w:del>${run("ran")}</w:del><w:ins>${run("left")}</w:ins><w:moveFrom>${run(" soon")}</w:moveFrom>`,
      "<w:rPr><w:del/></w:rPr>",
    ) +
      paragraph(
        `<w:moveTo>${run(" early.")}</w:moveTo>`,
        '<w:pPrChange><w:pPr><w:pStyle w:val="Heading1"/></w:pPr></w:pPrChange>',
      ),
    "Ann left early.",
  ],
  [
    "hidden text, a field's code and note marks are left out",
    paragraph(
      `${run("Kemp")}${run("12", '<w:vertAlign w:val="superscript"/>')}<w:r><w:footnoteReference w:id="1"/></w:r>${run(" secretly", "<w:vanish/>")}` +
        `<w:r><w:instrText>PAGE</w:instrText></w:r>${run(" came 2", '<w:vanish w:val="0"/>')}${run("nd", '<w:vertAlign w:val="superscript"/>')}`,
    ),
    "Kemp came 2nd",
  ],
  [
    "a drop cap joins its word",
    plain("M", '<w:framePr w:dropCap="drop"/>') + plain("arta left."),
    "Marta left.",
  ],
  [
    "a text box is read once, after its paragraph",
    paragraph(
      `${run("It ")}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>${run("said so.")}`,
    ),
    "It said so.|Keep out.",
  ],
  [
    "a page break and a tab stop part nothing",
    paragraph(
      '<w:r><w:t>A well</w:t><w:noBreakHyphen/><w:t>fed</w:t><w:br w:type="page"/><w:t>goose.</w:t></w:r>',
      "<w:tabs><w:tab/></w:tabs>",
    ),
    "A well-fed goose.",
  ],
  ["a list has items", plain("a rope", '<w:numPr><w:numId w:val="1"/></w:numPr>'), "•a rope"],
  ["a table of data is not prose", plain("Counts.") + table(["Geese", "11"], ["Hens", "3"]), "Counts."],
  ["a table of sentences is", table(["The ferry left.", "Nobody waved."]), "The ferry left.|Nobody waved."],
  [
    "contents and captions are not prose",
    styled("The Gate 3", "TOC1") + styled("A goose", "Caption") + plain("Go."),
    "Go.",
  ],
])("%s", (_, body, expected) => {
  expect(prose(docxOf(body))).toBe(expected);
});

test("notes, comments, headers and footers are not the story", () => {
  const parts = ["footnotes", "comments", "header1", "footer1"].map((name) => [
    `word/${name}.xml`,
    plain("Aside."),
  ]);
  expect(readLayout(docxOf(plain("Go."), "", Object.fromEntries(parts))).text).toBe("Go.\n");
});

test("a heading is known by its style's name, outline level or base, in any language", () => {
  const styles = `<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
    <w:style w:styleId="Kapitel"><w:basedOn w:val="berschrift1"/></w:style>
    <w:style w:styleId="Own"><w:basedOn w:val="Own"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>`;
  const body = ["berschrift1", "Kapitel", "Own"].map(
    (id, i) => styled(["Mill", "Weir", "Quay"][i], id) + plain("It rained."),
  );
  expect(titles(docxOf(body.join(""), styles))).toEqual(["Mill", "Weir", "Quay"]);
});

test("a table of names and speeches has turns", () => {
  expect(played(docxOf(table(["Ada", "Tea?"], ["Bram", "No."], ["Ada", "Good."])))).toBe(
    "<Ada>Tea?|<Bram>No.|<Ada>Good.",
  );
});

const office = (part: string): Buffer =>
  Buffer.concat(
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(part, "utf16le")].flatMap((one) => [
      one,
      Buffer.alloc(512 - one.length),
    ]),
  );
const relation = '<Relationship Type="a/officeDocument" Target="xl/workbook.xml"/>';

test.each<[string, string, Uint8Array]>([
  ["BOOK_ENCRYPTED", "password", office("EncryptedPackage")],
  ["FORMAT_UNSUPPORTED", "old Word", office("WordDocument")],
  ["FORMAT_UNSUPPORTED", "spreadsheet", docxOf("", "", { "_rels/.rels": relation })],
  ["BOOK_EMPTY", "no text", docxOf(paragraph("<w:r><w:drawing/></w:r>"))],
  ["BOOK_DAMAGED", "cut short", WRITERS.docx().subarray(0, 400)],
  ["BOOK_DAMAGED", "text is cut short", zipped({ "word/document.xml": `<w:document>${plain("Go.")}` })],
  ["BOOK_DAMAGED", "not a Word file", Buffer.from("Not found")],
  ["EXPANSION_TOO_GREAT", "unpacks to", zipped({ "word/document.xml": new Uint8Array(10_000_001) })],
])("%s: %s", (code, cause, bytes) => {
  const fault = { code, file: "a.docx", cause: expect.stringContaining(cause), remedy: expect.any(String) };
  expect(() => readLayout(bytes, { file: "a.docx" })).toThrow(expect.objectContaining({ fault }));
});

test("elements in any order and nesting give the words that they hold", () => {
  const names = fc.constantFrom("p", "r", "t", "tbl", "tr", "tc", "pPr", "rPr", "txbxContent", "br");
  const property = fc.property(fc.array(fc.tuple(names, fc.boolean()), { maxLength: 30 }), (tags) => {
    const noise = tags.map(([name, opens]) => (opens ? `<w:${name}>` : `</w:${name}>`)).join("");
    expect(readLayout(docxOf(plain("Ann left.") + noise)).text).toBe("Ann left.\n");
  });
  fc.assert(property, trials(40));
});
