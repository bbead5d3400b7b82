// One model-written story in every format, with what real files put around it.

import { strToU8, zipSync } from "fflate";

export interface StoryChapter {
  title: string;
  /** `_` marks emphasis. */
  paragraphs: string[];
}

export const STORY: StoryChapter[] = [
  {
    title: "CHAPTER I. The Gate",
    paragraphs: [
      "Nora came to Šumava by the night train, and walked up from the station in the rain with her bag under her coat.",
      "“Shut the gate,” said Tom. “The _geese_ are out, and I have been after them since supper with a lamp and a stick.”",
    ],
  },
  {
    title: "CHAPTER II. The Geese",
    paragraphs: [
      "They found eleven by morning.",
      '_"Where is the twelfth?"_ asked Nora.',
      "“In the pot,” said Tom.",
    ],
  },
];

const wrapped = (text: string): string => text.replace(/(.{50,70}) /g, "$1\n");

function asGutenberg(story = STORY): string {
  const chapters = story.flatMap(({ title, paragraphs }) => [`\n\n${title}`, ...paragraphs.map(wrapped)]);
  return `${[
    'The Project Gutenberg eBook of Geese\n\nThis book is given "as is" to anyone.',
    "*** START OF THE PROJECT GUTENBERG EBOOK GEESE ***",
    'Produced by "volunteers"\n\nGEESE\n\nCONTENTS',
    story.map(({ title }) => `  ${title}`).join("\n"),
    '[Illustration: "Shut the gate"]',
    ...chapters,
    "       *       *       *",
    "*** END OF THE PROJECT GUTENBERG EBOOK GEESE ***",
    'Section 1. "Project Gutenberg" is a name.',
  ].join("\n\n")}\n`;
}

export function asMarkdown(story = STORY): string {
  return `${[
    '---\ntitle: "Geese"\n---\n\n# Geese',
    ...story.flatMap(({ title, paragraphs }) => [`## ${title}`, ...paragraphs.map(wrapped)]),
    '![A "goose"](goose.png "Drawn")\n\n```js\nsay("Honk");\n```\n\n| "Kept" | Lost |\n| - | - |\n| 11 | 1 |',
  ].join("\n\n")}\n`;
}

const chapterHtml = ({ title, paragraphs }: StoryChapter, i: number): string =>
  [
    `<h2 id="c${i}">${title}</h2>`,
    ...paragraphs.map((text) => `<p class="text">${wrapped(text).replace(/_(.*?)_/gs, "<em>$1</em>")}</p>`),
  ].join("\n\n");

function asHtml(story = STORY): string {
  return `<!DOCTYPE html>
<html><head><title>"Geese"</title><style>p::before { content: "x" }</style><script>say("Honk")</script></head>
<body><nav><a href="/">"Home"</a></nav>
<h1>Geese</h1>
${story.map(chapterHtml).join("\n\n")}
<footer>Made with "care"</footer></body></html>
`;
}

export const xhtml = (body: string): string =>
  `<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head><body>${body}</body></html>`;

/** The files of an EPUB 3, or of an EPUB 2. Only the spine gives the order of its pages. */
export function epubFiles(story = STORY, version = 3): Record<string, string> {
  const each = (make: (i: number, href: string, title: string) => string): string =>
    story.map(({ title }, i) => make(i, `text/page%20${story.length - i}.xhtml`, title)).join("\n");
  const contents =
    version === 3
      ? '<item id="toc" href="toc.xhtml" properties="nav" media-type="application/xhtml+xml"/>'
      : '<item id="toc" href="toc.ncx" media-type="application/x-dtbncx+xml"/>';
  const pages = story.map((one, i) => [
    `book/text/page ${story.length - i}.xhtml`,
    xhtml(chapterHtml(one, i)),
  ]);
  return {
    mimetype: "application/epub+zip",
    "META-INF/container.xml":
      '<container><rootfiles><rootfile full-path="book/content.opf"/></rootfiles></container>',
    "book/content.opf": `<package version="${version}.0"><manifest>${contents}
${each((i, href) => `<item id="p${i}" href="${href}" media-type="application/xhtml+xml"/>`)}
</manifest><spine>${each((i) => `<itemref idref="p${i}"/>`)}</spine></package>`,
    "book/toc.xhtml": xhtml(
      `<nav epub:type="toc"><ol>${each((i, href, title) => `<li><a href="${href}#c${i}">${title}</a></li>`)}</ol></nav>`,
    ),
    "book/toc.ncx": `<ncx><docTitle><text>Geese</text></docTitle><navMap>${each(
      (_, href, title) =>
        `<navPoint><navLabel><text>${title}</text></navLabel><content src="${href}"/></navPoint>`,
    )}</navMap></ncx>`,
    ...Object.fromEntries(pages.reverse()),
  };
}

/** `level` 0 stores the files without compression. */
export function zipped(files: Record<string, string | Uint8Array>, level: 0 | 6 = 6): Uint8Array {
  const entries = Object.entries(files).map(([name, one]) => [
    name,
    typeof one === "string" ? strToU8(one) : one,
  ]);
  return zipSync(Object.fromEntries(entries), { level, mtime: "2020-01-02" });
}

/** A Word file of this body, and of these styles. */
export function docxOf(body: string, styles = "", more: Record<string, string> = {}): Uint8Array {
  return zipped({
    "[Content_Types].xml": "<Types/>",
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/styles.xml": `<w:styles>${styles}</w:styles>`,
    ...more,
  });
}

function asDocx(story = STORY): Uint8Array {
  const runs = (text: string): string =>
    text
      .split("_")
      .map((words, i) => `<w:r>${i % 2 ? "<w:rPr><w:i/></w:rPr>" : ""}<w:t>${words}</w:t></w:r>`)
      .join("");
  const chapters = story.flatMap(({ title, paragraphs }) => [
    `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${runs(title)}</w:p>`,
    ...paragraphs.map((text) => `<w:p>${runs(text)}</w:p>`),
  ]);
  return docxOf(chapters.join(""));
}

/** The story's writer for each format. */
export const WRITERS = {
  text: asGutenberg,
  markdown: asMarkdown,
  html: asHtml,
  epub: (story = STORY): Uint8Array => zipped(epubFiles(story)),
  docx: asDocx,
};
