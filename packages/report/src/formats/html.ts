import { html, type Markup } from "@referent/common";
import {
  type Block,
  type Cell,
  type Column,
  columnGroups,
  DAGGER,
  type Figure,
  type Report,
  type Table,
} from "../model.ts";
import { seriesStyle } from "../plot.ts";
import { disagreement, mistake } from "./html-gallery.ts";
import { STYLE } from "./style.ts";

type Section = Report["sections"][number];

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const notesOf = (notes: string[]): Markup | false =>
  notes.length > 0 && html`<p class="notes">${notes.join(" ")}</p>`;

function content({ text, mark }: Cell): Markup {
  if (mark === "best") return html`<strong>${text}</strong>`;
  if (mark !== "not-significant") return html`${text}`;
  return html`<span class="not-significant">${text}<sup role="img" aria-label="not significant">${DAGGER}</sup></span>`;
}

function table({ title, columns, rows }: Table): Markup {
  const kind = ({ words }: Column): string => (words ? "words" : "figures");
  const groups = columnGroups(columns);
  const groupCells = groups.map(({ label, span }) =>
    label
      ? html`<th scope="colgroup" colspan="${span}"><span>${label}</span></th>`
      : html`<td colspan="${span}"></td>`,
  );
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${content(name)}</th>${cells.map((cell, i) => html`<td class="${kind(columns[i + 1])}">${content(cell)}</td>`)}</tr>\n`,
  );
  // A wide table scrolls within its own box, which the keyboard can reach.
  return html`<div class="scroll" role="group" aria-label="${title}" tabindex="0"><table aria-label="${title}">
${groups.map(({ span }) => html`<colgroup span="${span}"></colgroup>`)}
<thead>${groups.length > 0 && html`<tr class="groups">${groupCells}</tr>`}
<tr>${columns.map((column) => html`<th scope="col" class="${kind(column)}">${column.label}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}

function figure({ charts, legend }: Figure): Markup {
  const keys = legend.map((label, i) => {
    const { stroke, strokeDasharray } = seriesStyle(i);
    return html`<li><svg width="28" height="8" aria-hidden="true"><path d="M0 4H28" stroke="${stroke}" stroke-width="2.5" stroke-dasharray="${strokeDasharray}"/></svg> ${label}</li>`;
  });
  const pictures = charts.map(
    ({ title, svg }) =>
      html`<figure><figcaption>${title}</figcaption><div role="img" aria-label="Chart: ${title}">${{ markup: svg }}</div></figure>\n`,
  );
  return html`<div><div class="charts">${pictures}</div>${keys.length > 0 && html`<ul class="legend">${keys}</ul>`}</div>`;
}

function block(shown: Block, notes: string[]): Markup {
  const heading = html`<h3>${shown.title}</h3>\n`;
  if (shown.type === "gallery") return html`${heading}${notesOf(notes)}${shown.examples.map(disagreement)}`;
  if (shown.type === "mistakes") return html`${heading}${notesOf(notes)}${shown.cases.map(mistake)}`;
  return html`${heading}<div class="annotated">${shown.type === "table" ? table(shown) : figure(shown)}${notesOf(notes)}</div>\n`;
}

const factsOf = ({ facts }: Section): Markup =>
  html`<ul class="facts">${facts.map((fact) => html`<li>${fact}</li>`)}</ul>`;

function section(shown: Section): Markup {
  const { id, title, warning, notes, blocks } = shown;
  // A table carries all its notes, to stand alone in a paper. On one page, each is said once.
  const unsaid = (one: Block, i: number): string[] =>
    one.notes.filter(
      (note) => note !== warning && !blocks.slice(0, i).some((earlier) => earlier.notes.includes(note)),
    );
  return html`<section id="${id}"><h2>${title}</h2>${factsOf(shown)}
${warning && html`<p class="warning" role="note">${warning}</p>`}${notes.map((note) => html`<p>${note}</p>`)}
${blocks.map((one, i) => block(one, unsaid(one, i)))}</section>\n`;
}

const entry = (shown: Section): Markup =>
  html`<li><a href="#${shown.id}">${shown.title}</a><p>${shown.headline}</p>${factsOf(shown)}</li>`;

export function toHtml({ title, sections }: Report): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
</head>
<body>
<header><h1>${title}</h1><nav aria-label="Contents"><ul>${sections.map(entry)}</ul></nav></header>
<main>${sections.map(section)}</main>
<footer>Made by Referent. Its reader follows Hoang, Wiseman and Rush, <cite>Entity Tracking Improves Cloze-style Reading Comprehension</cite> (EMNLP 2018), and its ranker Marasović, Born, Opitz and Frank, <cite>A Mention-Ranking Model for Abstract Anaphora Resolution</cite> (EMNLP 2017).</footer>
</body>
</html>
`.markup;
}
