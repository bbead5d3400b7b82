// Small PDFs, made without another program.
import { strToU8, zlibSync } from "fflate";

/** Text in Courier, whose letters are each 0.6 of its size wide. `y` counts down from the top. */
export type Printed = [text: string, x: number, y: number, size?: number];

interface Extras {
  /** Each entry is a title and a page, from 0. */
  outline?: [title: string, page: number][];
  /** More of the trailer's dictionary. */
  trailer?: string;
}

const WINDOWS = new Map([..."‘’“”•–—Š"].map((mark, i) => [mark, "\x91\x92\x93\x94\x95\x96\x97\x8a"[i]]));
const literal = (text: string): string =>
  `(${text.replace(/[\\()]/g, "\\$&").replace(/\P{ASCII}/gu, (one) => `\\${(WINDOWS.get(one) ?? one).charCodeAt(0).toString(8)}`)})`;

/** A page is its lines, or its content stream before compression. */
export function pdfOf(
  pages: (Printed[] | Uint8Array)[],
  { outline = [], trailer = "" }: Extras = {},
): Uint8Array {
  const pageAt = (i: number): string => `${5 + 2 * i} 0 R`;
  const entryAt = (i: number): string => `${5 + 2 * pages.length + i} 0 R`;
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${outline.length > 0 ? "/Outlines 4 0 R" : ""}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => pageAt(i)).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    `<</First ${entryAt(0)}/Last ${entryAt(outline.length - 1)}>>`,
    ...pages.flatMap((page, i) => {
      const draw = ([text, x, y, size = 10]: Printed): string =>
        `BT /F ${size} Tf ${x} ${792 - y} Td ${literal(text)} Tj ET`;
      const packed = Buffer.from(zlibSync(Array.isArray(page) ? strToU8(page.map(draw).join("\n")) : page));
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${6 + 2 * i} 0 R>>`,
        `<</Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed.toString("latin1")}\nendstream`,
      ];
    }),
    ...outline.map(
      ([title, page], i) =>
        `<</Title${literal(title)}/Parent 4 0 R/Dest[${pageAt(page)}/Fit]${i + 1 < outline.length ? `/Next ${entryAt(i + 1)}` : ""}>>`,
    ),
  ];
  let file = "%PDF-1.4\n";
  const rows = objects.map((object, i) => {
    const row = `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
    return row;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${rows.join("")}`;
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
    "latin1",
  );
}

/** A text's lines, each as full as `width` characters allow. */
export const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S(.{0,${width - 2}}\\S)?(?= |$)`, "g")) ?? [];

/** Paragraphs as a book sets them: indented, under a running head, and over a page number. */
export function typeset(paragraphs: string[], linesAPage = 40): Printed[][] {
  const lines = paragraphs.flatMap((text) => wrap(`___${text}`, 60));
  return Array.from({ length: Math.ceil(lines.length / linesAPage) }, (_, page) => [
    ["THE GEESE", 230, 50],
    ...lines
      .slice(page * linesAPage, (page + 1) * linesAPage)
      .map((line, i): Printed => [line.replace(/^___/, ""), line.startsWith("___") ? 90 : 72, 90 + 13 * i]),
    [String(page + 1), 250, 740],
  ]);
}
