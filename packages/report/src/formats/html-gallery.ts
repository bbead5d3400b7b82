import { html, type Markup } from "@referent/common";
import type { Case } from "@referent/models";
import type { Answer, Disagreement, Word } from "../model.ts";

/** Smaller shares of attention are shaded but not numbered. */
const NUMBERED = 0.1;
const OPEN_AT_FIRST = 2;

function word({ text, weight, role }: Word): Markup {
  if (role === "chosen") return html`<mark class="chosen">${text}</mark> `;
  if (role) return html`<span class="${role}">${text}</span> `;
  if (weight === undefined) return html`${text} `;
  // The square root keeps small weights visible.
  const shade = Math.sqrt(Math.min(weight, 1)).toFixed(2);
  const figure = weight >= NUMBERED && html`<sup>${Math.round(100 * weight)}</sup>`;
  return html`<mark style="--weight:${shade}" title="${(100 * weight).toFixed(1)}% of the attention">${text}${figure}</mark> `;
}

function answer({ system, correct, passage, alternatives }: Answer): Markup {
  const ranked = alternatives.map(
    ({ text, score, right }) =>
      html`<li><span>${text}${right && html` <span class="right" role="img" aria-label="right">✓</span>`}</span> <span class="score">${score}</span></li>`,
  );
  return html`<div class="answer">
<h4>${system} <span class="${correct ? "right" : "wrong"}">${correct ? "✓ right" : "✗ wrong"}</span></h4>
${passage.length > 0 && html`<p class="passage">${passage.map(word)}</p>`}
<ol>${ranked}</ol></div>`;
}

export function disagreement({ id, gold, answers }: Disagreement, index: number): Markup {
  const winner = answers.find(({ correct }) => correct)?.system;
  return html`<details class="example"${index < OPEN_AT_FIRST && html` open`}>
<summary><q>${gold}</q> <span class="aside">only ${winner} is right · ${id}</span></summary>
<div class="answers">${answers.map(answer)}</div></details>
`;
}

export function mistake({ id, gold, answer, context, slices }: Case): Markup {
  const groups = Object.entries(slices).map(([by, value]) => `${by}: ${value}`);
  return html`<article class="example mistake">
<p class="passage">${context.before}<span class="anaphor">${context.focus}</span>${context.after}</p>
<p><span class="wrong">✗ ${answer ?? "no answer"}</span><br><span class="right">✓ ${gold}</span></p>
<p class="aside">${[id, ...groups].join(" · ")}</p></article>
`;
}
