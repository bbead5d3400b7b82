import { spanIndexAt } from "../span.ts";
import type { Steps } from "../steps.ts";
import { type Titled, withoutContents } from "./contents-list.ts";
import {
  type ContentsEntry,
  type Draft,
  type DraftBlock,
  onOneLine,
  proseOf,
  STEP,
  withEntities,
} from "./draft.ts";
import { LONGEST_HEADING, labelOf, looksLikeSentence, looksLikeTitle } from "./headings.ts";
import type { Chapter } from "./layout.ts";
import { type Head, lifted, SHORTEST_UNNUMBERED } from "./parts.ts";

function* titled(text: string, blocks: DraftBlock[]): Steps<Titled[]> {
  const all: Titled[] = [];
  for (const block of blocks) {
    const mayBeHeading =
      block.level !== undefined || (!block.turn && block.end - block.start <= 2 * LONGEST_HEADING);
    const title = mayBeHeading ? onOneLine(withEntities(proseOf(text, block, true))) : "";
    if (all.push({ block, title, label: labelOf(title) }) % STEP === 0) yield;
  }
  return all;
}

/** Whether `next` is the title that stands under a bare "CHAPTER IV". */
function isSubtitle({ block, label }: Titled, next: Titled | undefined): next is Titled {
  if (!label || label.isTitled || label.sort === "named" || !next || next.block.kind === "item") return false;
  // "I MEET SIR HENRY" and "CONCLUSION" read like labels of their own.
  const isLabel = next.label && next.label.sort !== "named" && !/^I \p{L}/u.test(next.title);
  if (isLabel || (next.label && label.sort === "part")) return false;
  if (next.block.level) return label.sort !== "part" && next.block.level >= (block.level ?? 0);
  const isDateline = /, .*\d/.test(next.title);
  return looksLikeTitle(next.title) && !looksLikeSentence(next.title) && !isDateline;
}

/** The headings of the text, both marked ones and lines that read like one. */
function headsOf(all: Titled[]): Head[] {
  const heads: Head[] = [];
  for (let at = 0; at < all.length; at++) {
    const { block, title, label, isListed } = all[at];
    const { level = 0 } = block;
    if (level === 0 && (block.kind === "item" || !(label || isListed))) continue;
    const head: Head = { at, title, level, sort: label?.sort ?? (level === 0 ? "listed" : undefined) };
    heads.push(head);
    if (label?.sort !== "numeral") block.kind = "heading";
    const next = all[at + 1];
    if (!isSubtitle(all[at], next)) continue;
    head.title = `${title} ${next.title}`;
    next.block.kind = "heading";
    at++;
  }
  return heads;
}

/** The heads that set the pattern for chapters, by the strongest sign that the text gives. */
function leadingHeads(heads: Head[], blocks: DraftBlock[]): Head[] {
  const ofSort = (wanted: Head["sort"]): Head[] => heads.filter(({ sort }) => sort === wanted);
  const marked = heads.filter(({ level, sort }) => level > 0 && sort !== "part");
  const levels = [...new Set(marked.map(({ level }) => level))].sort((a, b) => a - b);
  const byLevel = levels.map((wanted) => marked.filter(({ level }) => level === wanted));
  // Numerals that start late in a text number the stanzas of a poem, or the points of a list.
  const [first, span] = [blocks[0].start, blocks[blocks.length - 1].end - blocks[0].start];
  const isArabic = ({ title }: Head): boolean => /\d/.test(title.slice(0, 3));
  const numerals = ofSort("numeral").filter((head, _, all) => isArabic(head) === isArabic(all[0]));
  const early = numerals.length > 0 && blocks[numerals[0].at].start - first < span / 3 + 300 ? numerals : [];
  const choices = [ofSort("chapter"), ...byLevel, ofSort("listed"), early, ofSort("part")];
  return (
    choices.find(({ length }) => length > 1) ??
    [ofSort("chapter"), ...byLevel].find(({ length }) => length > 0) ??
    []
  );
}

/** Whether a head ranks with the leading ones, as "Epilogue" does with "Chapter 1". */
function isPeer({ sort, level }: Head, lead: Head): boolean {
  if (sort === "part" || level > lead.level) return false;
  return sort === "named" || (level === 0 ? sort === "listed" : level === lead.level);
}

function chaptersFrom(nested: Head[], blocks: DraftBlock[]): Chapter[] {
  const heads = lifted(nested, blocks);
  const leading = new Set(leadingHeads(heads, blocks));
  const [lead] = leading;
  if (!lead) return [];
  const opensChapter = (head: Head): boolean => leading.has(head) || isPeer(head, lead);
  /** A part, or a higher heading, ends a chapter. It is one itself only if much prose follows it directly. */
  const isAbove = ({ sort, level }: Head): boolean => sort === "part" || (level > 0 && level < lead.level);
  const bounds = heads.filter((head) => opensChapter(head) || isAbove(head));
  const firstNumbered = bounds.findIndex(({ sort }) => sort === "chapter" || sort === "numeral");

  return bounds.flatMap((head, i) => {
    const own = blocks.slice(head.at, bounds[i + 1]?.at);
    if (own.length > 0 && leading.has(head) && head.level === 0) own[0].kind = "heading";
    const prose = own.filter(({ kind }) => kind !== "heading");
    const length = prose.reduce((sum, { start, end }) => sum + end - start, 0);
    const mayBeTitlePage =
      i < firstNumbered && head.sort === undefined && (i === 0 || lead.sort === "chapter");
    const shortest = opensChapter(head) && !mayBeTitlePage ? 1 : SHORTEST_UNNUMBERED;
    return length < shortest ? [] : { title: head.title, start: own[0].start, end: own[own.length - 1].end };
  });
}

/** Each entry as a head at the first block that it points to. Where the heading there says more, that is its title. */
function headsOfContents(contents: ContentsEntry[], heads: Head[], blocks: DraftBlock[]): Head[] {
  const titles = new Map(heads.map(({ at, title }) => [at, title]));
  const gapsAndBlocks = blocks.map(({ end }, i) => ({ start: blocks[i - 1]?.end ?? 0, end }));
  return contents
    .filter(({ offset }) => offset < blocks[blocks.length - 1].end)
    .sort((a, b) => a.offset - b.offset)
    .map(({ title, level, offset, opensFile }) => {
      const at = spanIndexAt(gapsAndBlocks, offset);
      const fuller = titles.get(at);
      return {
        at,
        level,
        opensFile,
        title: fuller?.startsWith(`${title} `) ? fuller : title,
        sort: labelOf(title)?.sort,
      };
    });
}

/** Finds the chapters, from an EPUB's contents, from headings, or from lines such as "CHAPTER IV". */
export function* findChapters(draft: Draft): Steps<{ blocks: DraftBlock[]; chapters: Chapter[] }> {
  const all = yield* withoutContents(draft.text, yield* titled(draft.text, draft.blocks));
  const blocks = all.map(({ block }) => block);
  if (blocks.length === 0) return { blocks, chapters: [] };
  const heads = headsOf(all);
  yield;
  const inText = chaptersFrom(heads, blocks);
  const listed = chaptersFrom(headsOfContents(draft.contents ?? [], heads, blocks), blocks);
  // Converters write a table of contents of one line for a book whose chapters they did not find.
  const numbered = heads.filter(({ sort }) => sort === "chapter").length;
  const trustsContents = inText.length === 0 || listed.length > Math.max(1, numbered / 2);
  return { blocks, chapters: trustsContents ? listed : inText };
}
