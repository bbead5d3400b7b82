import { enforceLimit, messageOf } from "@referent/common";
// Later releases of unpdf do not load in Node 20.
import { getDocumentProxy } from "unpdf";
import { finishWith, type Steps, type Wait } from "../../steps.ts";
import { asPlainText } from "../converted.ts";
import type { Draft } from "../draft.ts";
import { damagedBook, emptyBook, encryptedBook } from "../format.ts";
import { checkStreams } from "./check-streams.ts";
import { withoutFurniture } from "./furniture.ts";
import { type Line, linesOf, type Piece } from "./page-lines.ts";
import { paragraphsOf } from "./paragraphs.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Outline = Awaited<ReturnType<Pdf["getOutline"]>>;

/** An entry of the outline. `y` counts down from the top of its page. */
interface Bookmark {
  title: string;
  level: number;
  page: number;
  y: number;
}

/** Awaits work of PDF.js, whose faults are the file's. */
async function orRefused<Result>(work: Promise<Result>, part: string, file?: string): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (Object(error).name === "PasswordException")
      throw encryptedBook(file, "the PDF is locked with a password");
    throw damagedBook(file, `${part} is damaged (${messageOf(error).slice(0, 100)})`);
  }
}

/** `count` is told of the characters as they come, since one small page can draw the same text without end. */
async function readPage(
  pdf: Pdf,
  index: number,
  count: (characters: number) => Promise<void>,
  file?: string,
): Promise<Piece[]> {
  const part = `page ${index + 1}`;
  const page = await orRefused(pdf.getPage(index + 1), part, file);
  const [a, b, c, d, e, f] = page.getViewport({ scale: 1 }).transform;
  const reader = page.streamTextContent().getReader();
  const pieces: Piece[] = [];
  for (;;) {
    const { done, value } = await orRefused(reader.read(), part, file);
    if (done) break;
    let characters = 0;
    for (const { str: text, width, transform } of value.items) {
      const [dx, dy, upX, upY, x, y] = transform;
      const angle = Math.round((Math.atan2(b * dx + d * dy, a * dx + c * dy) * 180) / Math.PI);
      pieces.push({
        text,
        width,
        angle,
        size: Math.hypot(upX, upY),
        x: a * x + c * y + e,
        y: b * x + d * y + f,
      });
      characters += text.length;
    }
    await count(characters);
  }
  page.cleanup();
  return pieces;
}

/** An entry that leads nowhere is passed over, and an outline that is damaged is none. */
async function bookmarksOf(pdf: Pdf, wait: Wait): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  async function placeOf(dest: Outline[number]["dest"]): Promise<Pick<Bookmark, "page" | "y">> {
    const [target, view, ...numbers] =
      (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
    const page = Number.isInteger(target) ? target : await pdf.getPageIndex(target);
    const top = view?.name === "XYZ" ? numbers[1] : /^FitB?H$/.test(view?.name) ? numbers[0] : undefined;
    const viewport = (await pdf.getPage(page + 1)).getViewport({ scale: 1 });
    return { page, y: typeof top === "number" ? viewport.convertToViewportPoint(0, top)[1] : 0 };
  }
  async function add(entries: Outline | null, level: number): Promise<void> {
    for (const { title, dest, items } of entries ?? []) {
      const place = await placeOf(dest).catch(() => undefined);
      if (place && title.trim() !== "")
        bookmarks.push({ title: title.replace(/\s+/g, " ").trim(), level, ...place });
      await wait();
      if (level < 6) await add(items, level + 1);
    }
  }
  await add(await pdf.getOutline().catch(() => null), 1);
  return bookmarks;
}

/** A font that does not say which letters it draws gives control characters, or private ones. */
function isLegible(lines: Line[]): boolean {
  const characters = lines.map(({ text }) => text).join("");
  return characters.replace(/[\p{Cc}\p{Co}\ufffd]/gu, "").length > 0.7 * characters.length;
}

function* draftOf(read: Line[][], bookmarks: Bookmark[], file?: string): Steps<Draft> {
  const pages = read.map((lines) => (isLegible(lines) ? lines : []));
  const paragraphs = yield* paragraphsOf(yield* withoutFurniture(pages));
  if (paragraphs.length === 0) throw emptyBook(file, "the PDF has no text that can be read, as in a scan");
  const { starts, ...draft } = yield* asPlainText(paragraphs, file);

  const empty = pages.flatMap((lines, i) => (lines.length === 0 ? i + 1 : []));
  // Books have a few blank pages.
  if (empty.length > pages.length / 5 || empty.some((page) => read[page - 1].length > 0)) {
    const which = `${empty.slice(0, 5).join(", ")}${empty.length > 5 ? ", …" : ""}`;
    draft.warnings.push(
      `No text can be read on ${empty.length} of ${pages.length} pages (${which}). If they are scans, run OCR.`,
    );
  }
  const firsts = new Map<number, number>();
  for (const [i, { page }] of paragraphs.entries()) if (!firsts.has(page)) firsts.set(page, i);
  for (let page = pages.length - 1; page >= 0; page--)
    if (!firsts.has(page)) firsts.set(page, firsts.get(page + 1) ?? paragraphs.length);
  const keyOf = (text: string): string =>
    text
      .slice(0, 300)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "");
  const contents = bookmarks.flatMap(({ title, level, page, y }) => {
    const first = firsts.get(page) ?? paragraphs.length;
    const own = paragraphs.slice(first, first + 200).filter((one) => one.page === page);
    // In columns, a height alone could mean either.
    const below = own.flatMap((one, i) => (one.y >= y - 2 ? i : []));
    const named = below.find(
      (i) => own[i].text.length < 2 * title.length + 20 && keyOf(own[i].text).endsWith(keyOf(title)),
    );
    const isTop = named !== undefined && own[named - 1]?.kind === "heading" && below.includes(named - 1);
    const offset = starts[first + (named === undefined ? (below[0] ?? own.length) : named - Number(isTop))];
    return offset === undefined ? [] : { title, level, offset };
  });
  return { ...draft, contents };
}

/** A PDF as plain text. PDF.js gives the words and where they stand, and lines and paragraphs are found from that. */
export async function readPdf(bytes: Uint8Array, file: string | undefined, wait: Wait): Promise<Draft> {
  const warnings = await finishWith(checkStreams(bytes, file), wait);
  // PDF.js takes over the bytes that it is given.
  const settings = {
    verbosity: 0,
    stopAtErrors: true,
    disableFontFace: true,
    useWasm: false,
    isEvalSupported: false,
  };
  const pdf = await orRefused(getDocumentProxy(new Uint8Array(bytes), settings), "the PDF", file);
  try {
    enforceLimit("pages", pdf.numPages, "the PDF has", { file });
    let characters = 0;
    function count(more: number): Promise<void> {
      characters += more;
      enforceLimit("text", characters, "the text has", { file });
      return wait();
    }
    const pages: Line[][] = [];
    for (let i = 0; i < pdf.numPages; i++) {
      pages.push(linesOf(await readPage(pdf, i, count, file), i));
      await wait();
    }
    const draft = await finishWith(draftOf(pages, await bookmarksOf(pdf, wait), file), wait);
    return { ...draft, warnings: [...warnings, ...(draft.warnings ?? [])] };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
