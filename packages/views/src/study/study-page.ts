// A page to look at: the two networks, who is in which chapter, and what is said of each character.
import { counted, html, type Markup } from "@referent/common";
import { page, table } from "../pages/page.ts";
import type { Tally } from "./deeds.ts";
import { describeLine, drawingOf } from "./drawing.ts";
import type { CharacterEdge } from "./networks.ts";
import type { CharactersResult, Profile } from "./profiles.ts";

const STYLE = `
svg { width: 100%; border: 1px solid #ddd; border-radius: 6px; break-inside: avoid; }
line { stroke: #7d8794; stroke-opacity: 0.45; stroke-linecap: round; }
line:hover { stroke: #000; stroke-opacity: 1; }
circle { stroke: #fff; stroke-width: 1.5; }
text { font-size: 13px; text-anchor: middle; paint-order: stroke; stroke: #fff; stroke-width: 3px; }
.female { fill: #c4521a; color: #c4521a; } .male { fill: #1f6fb2; color: #1f6fb2; } .unknown { fill: #707070; color: #707070; }
.presence { table-layout: fixed; }
.presence th, .presence td { padding: 0.1rem 0; border: 1px solid #fff; font-weight: 400; white-space: nowrap; }
.presence thead th { font-size: 0.7rem; text-align: center; }
.presence th:first-child { width: 12rem; overflow: hidden; text-overflow: ellipsis; }
:target { background: #fff3c4; }
`;
const [WIDTH, HEIGHT, MARGIN] = [1000, 620, 70];
/** How many characters are drawn, how many have a row, and how many words of each kind a row shows. */
const [DRAWN, LISTED, WORDS] = [24, 40, 6];
/** A longer book's chapters share columns. */
const COLUMNS = 120;

function drawing(main: Profile[], all: CharacterEdge[], kind: CharacterEdge["kind"]): Markup {
  const { nodes, lines: links } = drawingOf(main, all, kind, DRAWN);
  if (nodes.length === 0) return html`<p>Nobody does.</p>`;
  const xOf = ({ x }: { x: number }): number => Math.round(MARGIN + x * (WIDTH - 2 * MARGIN));
  const yOf = ({ y }: { y: number }): number => Math.round(40 + y * (HEIGHT - 100));
  const radiusOf = ({ mentions }: Profile): number =>
    Math.round(5 + 20 * Math.sqrt(mentions / (nodes[0].mentions || 1)));
  const lines = links.map((line) => {
    const { from, to, share } = line;
    const width = (0.5 + 8 * Math.sqrt(share)).toFixed(1);
    return html`<line x1="${xOf(from)}" y1="${yOf(from)}" x2="${xOf(to)}" y2="${yOf(to)}" stroke-width="${width}"><title>${describeLine(line, kind)}</title></line>\n`;
  });
  const circles = nodes.map(
    (one) =>
      html`<a href="#c${one.id}"><circle class="${one.gender ?? "unknown"}" cx="${xOf(one)}" cy="${yOf(one)}" r="${radiusOf(one)}"><title>${one.name}: ${counted(one.mentions, "mention")}</title></circle></a>\n`,
  );
  const labels = nodes.map(
    (one) => html`<text x="${xOf(one)}" y="${yOf(one) + radiusOf(one) + 13}">${one.name}</text>\n`,
  );
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="group" aria-label="A network of ${counted(nodes.length, "character")}">${lines}${circles}${labels}</svg>`;
}

function presence(main: Profile[], chapters: CharactersResult["chapters"]): Markup {
  const step = Math.ceil(chapters.length / COLUMNS);
  const firsts = [...chapters.keys()].filter((i) => i % step === 0);
  const counts = main.map((one) =>
    firsts.map((i) => one.chapters.slice(i, i + step).reduce((a, b) => a + b)),
  );
  const most = Math.max(1, ...counts.flat());
  const titleOf = (i: number): string => `${chapters[i].title || "Opening"}${step > 1 ? " and after" : ""}`;
  const [base, every] = [
    Number(chapters[0]?.title !== "" || chapters.length === 1),
    firsts.length > 40 ? 5 : 1,
  ];
  const head = firsts.map((i, n) => html`<th title="${titleOf(i)}">${n % every === 0 && base + i}</th>`);
  const rows = main.map(({ id, name }, row) => {
    const cells = counts[row].map((times, n) => {
      const shade = (times && 0.1 + 0.9 * Math.sqrt(times / most)).toFixed(2);
      return html`<td style="background:rgb(20 80 140/${shade})" title="${titleOf(firsts[n])}: ${counted(times, "mention")}"></td>`;
    });
    return html`<tr><th scope="row"><a href="#c${id}">${name}</a></th>${cells}</tr>\n`;
  });
  return html`<div class="wide"><table class="presence" style="min-width:${14 + firsts.length / 3}rem"><thead><tr><th></th>${head}</tr></thead>\n<tbody>${rows}</tbody></table></div>`;
}

const commonestOf = (tallies: Tally[], most = WORDS): string[] =>
  tallies.slice(0, most).map(({ word, count }) => (count > 1 ? `${word} (${count})` : word));

function rowOf(one: Profile): (Markup | string | number)[] {
  const others = [...one.aliases, ...commonestOf(one.descriptions, 3)];
  const lists = [one.actions, one.undergoes, one.possessions, one.attributes];
  return [
    html`<p id="c${one.id}"><b>${one.name}</b></p><small>${others.join(", ")}</small>`,
    one.mentions,
    one.words,
    ...lists.map((list) => commonestOf(list).join(", ")),
  ];
}

export function studyPage({ characters, edges, chapters }: CharactersResult, name: string): string {
  const main = characters.toSorted((a, b) => b.mentions - a.mentions).slice(0, LISTED);
  const headings = ["Character", "Mentions", "Words spoken", "Does", "Undergoes", "Has", "Is"];
  return page(
    name,
    STYLE,
    html`<h1>${name}</h1>
<p>${counted(characters.length, "character")}. This page shows the most mentioned, and the files beside it hold them all.
A model found all of this, and some of it is wrong.</p>
<h2>Who speaks to whom</h2>
<p class="note">A larger circle is mentioned more, and is <span class="female">female</span>, <span class="male">male</span> or
<span class="unknown">not known</span>. A thicker line carries more speech. Point at either for its count.</p>
${drawing(main, edges, "speaks")}
<h2>Who appears with whom</h2>
<p class="note">A thicker line stands for more paragraphs in which both are present.</p>
${drawing(main, edges, "appears")}
<h2>Through the chapters</h2>
<p class="note">A darker cell has more mentions.</p>
${presence(main, chapters)}
<h2>What is said of each</h2>
${table(headings, main.map(rowOf))}`,
  );
}
