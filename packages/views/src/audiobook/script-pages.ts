// A script that a narrator can print: a page a chapter, and a first page with the cast sheet and the doubts.
import { counted, html, type Markup } from "@referent/common";
import { link, page, table } from "../pages/page.ts";
import type { ScriptChapter, ScriptPart } from "../script.ts";
import type { Role, ScriptResult } from "./cast-sheet.ts";
import { isDoubtful } from "./doubts.ts";
import { paragraphsOf } from "./paragraphs.ts";

const STYLE = `
main { font: 19px/1.75 Georgia, serif; max-width: 44rem; }
main p { orphans: 2; widows: 2; }
.role { background: hsl(var(--hue) 75% 88%); border-radius: 0.2em; padding: 0.1em 0.2em; box-decoration-break: clone; }
.role.nobody { background: #e8e8e8; }
.role b { font: 700 0.68em system-ui, sans-serif; letter-spacing: 0.04em; text-transform: uppercase; }
.doubtful { text-decoration: underline wavy #a11 1px; text-underline-offset: 0.3em; }
:target { outline: 2px solid #a11; }
`;
const LISTED_DOUBTS = 100;
const LONGEST_DOUBT = 160;

/** Hues a golden angle apart, so that the main characters' differ most. The name is always written too. */
const coloured = (character: number | null, words: Markup | string): Markup =>
  character === null
    ? html`<span class="role nobody">${words}</span>`
    : html`<span class="role" style="--hue:${Math.round(50 + 137.5 * character) % 360}">${words}</span>`;

function clockOf(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** Who says it, and when if the file tells. */
export function labelOf(part: ScriptPart): string {
  const speaker = `${part.speaker ?? (part.nobody ? "Nobody" : "Unknown")}${isDoubtful(part) ? "?" : ""}`;
  return part.time ? `${speaker} ${clockOf(part.time.start)}` : speaker;
}

const titleOf = ({ title }: { title: string }): string => title || "Opening";

/** `previous` and `next` are the files of the chapters around it. */
export function chapterPage(
  chapter: ScriptChapter,
  { characters }: ScriptResult,
  anchors: ReadonlyMap<number, string>,
  [previous, next]: (string | undefined)[],
): string {
  const shown = new Set<number>();
  function partOf(part: ScriptPart): Markup {
    const { kind, prose, character, start } = part;
    if (kind !== "speech") return html`${prose} `;
    const anchor = !shown.has(start) && anchors.get(start);
    shown.add(start);
    const words = isDoubtful(part) ? html`<span class="doubtful">${prose}</span>` : prose;
    return html`${coloured(character, html`<b${anchor && html` id="${anchor}"`}>${labelOf(part)}</b>&nbsp;${words}`)} `;
  }
  const paragraphs = paragraphsOf(chapter).map((parts) =>
    parts[0].kind === "heading" ? html`<h2>${parts.map(partOf)}</h2>\n` : html`<p>${parts.map(partOf)}</p>\n`,
  );
  const ids = [...new Set(chapter.parts.flatMap(({ character }) => character ?? []))].sort((a, b) => a - b);
  const key = ids.map((id) => html`${coloured(id, characters[id].name)} `);
  const links = [
    previous && link(previous, "Previous"),
    link("index.html", "Cast"),
    next && link(next, "Next"),
  ];
  return page(
    titleOf(chapter),
    STYLE,
    html`<nav>${links.map((one) => one && html`${one} `)}</nav>
<p>${key}</p>
${chapter.parts.some(isDoubtful) && html`<p class="note">A line with a question mark and a wavy underline is doubtful.</p>`}
<main>${paragraphs}</main>`,
  );
}

function rowOf(role: Role): (Markup | string | number)[] {
  const { id, name, aliases, gender, voice, lines, words, firstChapter, samples, maybe } = role;
  const hints = maybe.map((one) => html`<p><b>May be ${one.name}:</b> ${one.reasons.join("; ")}.</p>`);
  return [
    html`<p>${coloured(id, name)}</p><small>${aliases.join(", ")}</small>`,
    gender ?? "",
    html`<span style="white-space:nowrap">${voice}</span>`,
    lines,
    words,
    firstChapter ?? "",
    html`${samples.map((sample) => html`<p>${sample}</p>`)}${hints}`,
  ];
}

/** `files` has each chapter's, where it has one. */
export function castPage(name: string, script: ScriptResult, files: (string | undefined)[]): string {
  const { chapters, characters, narration, doubts } = script;
  const contents = chapters.flatMap((one, i) =>
    files[i] ? html`<li>${link(files[i], titleOf(one))}</li>` : [],
  );
  const doubtRows = doubts
    .slice(0, LISTED_DOUBTS)
    .map(({ text, start, chapter, speaker, character }) => [
      start,
      link(files[chapter] ?? "", titleOf(chapters[chapter]), `at-${start}`),
      coloured(character, speaker ?? "Unknown"),
      text.length > LONGEST_DOUBT ? `${text.slice(0, LONGEST_DOUBT).replace(/\s\S*$/, "")} …` : text,
    ]);
  return page(
    name,
    STYLE,
    html`<h1>${name}</h1>
<ul style="columns:16rem">${contents}</ul>
<h2>Cast</h2>
<p>Narration has the voice ${narration.voice}.</p>
${table(["Character", "Gender", "Voice", "Lines", "Words", "First speaks in", "Sample lines"], characters.map(rowOf))}
<h2>Lines to check</h2>
<p>${counted(doubts.length, "doubtful line")}, with the most useful correction first. doubts.csv lists them all. To settle
one, add <code>{ start: START, speaker: NAME }</code> under <code>fixed</code> in cast.yaml.</p>
${doubts.length > 0 && table(["Start", "Chapter", "Our guess", "Line"], doubtRows)}`,
  );
}
