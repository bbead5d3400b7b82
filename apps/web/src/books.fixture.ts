// Model-written texts whose answers are plain.
import { xhtml, zipped } from "@referent/testing/story";

const section = (type: string, ...lines: string[]) =>
  xhtml(
    `<section epub:type="${type}">${lines.map((line) => (line[0] === "<" ? line : `<p>${line}</p>`)).join("")}</section>`,
  );

const PAGES = [
  section("imprint", "This edition was set by the Mill Press."),
  section(
    "chapter",
    "<h1>The Mill</h1>",
    "Ida Blom came in with Tom. Ida Blom lit the lamp. Then she sat down.",
    "“Is it late?” asked Ida.",
    "“Very,” said Tom.",
    "“Come up,” said Mrs. Okafor.",
  ),
  section(
    "chapter",
    "<h1>The Bridge</h1>",
    "Tom stood on the bridge.",
    "“Who goes there?” asked Mrs. Okafor.",
    "“A friend,” said Tom.",
  ),
  section("copyright-page", "You may copy this book under its licence."),
];

export const MILL = zipped({
  mimetype: "application/epub+zip",
  "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
  "book.opf": `<package version="3.0"><manifest>${PAGES.map((_, i) => `<item id="p${i}" href="${i}.xhtml" media-type="application/xhtml+xml"/>`).join("")}</manifest><spine>${PAGES.map((_, i) => `<itemref idref="p${i}"/>`).join("")}</spine></package>`,
  ...Object.fromEntries(PAGES.map((page, i) => [`${i}.xhtml`, page])),
});
