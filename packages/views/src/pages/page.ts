// What the written pages share. They have no script and load nothing, so they can be sent or printed as they are.
import { html, type Markup } from "@referent/common";

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #fff; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h2 { margin-top: 2.5rem; }
a { color: #14508c; }
small, .note { color: #595959; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; }
th, td { text-align: left; vertical-align: top; padding: 0.3rem 0.5rem; border-bottom: 1px solid #ddd; }
tr { break-inside: avoid; }
td p { margin: 0 0 0.2rem; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
@media print { body { margin: 0; max-width: none; } nav { display: none; } }
`;

/** `style` is our own CSS. */
export function page(title: string, style: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ markup: STYLE + style }}</style>
${body}
</html>
`.markup;
}

/** Numbers stand to the right. */
export function table(headings: string[], rows: (Markup | string | number)[][]): Markup {
  const align = (column: number): Markup | false =>
    typeof rows[0]?.[column] === "number" && html` class="number"`;
  const head = headings.map((heading, i) => html`<th${align(i)}>${heading}</th>`);
  const body = rows.map((row) => html`<tr>${row.map((cell, i) => html`<td${align(i)}>${cell}</td>`)}</tr>\n`);
  return html`<div class="wide"><table><thead><tr>${head}</tr></thead>\n<tbody>${body}</tbody></table></div>`;
}

/** A link to a file beside the page, or under it. */
export const link = (path: string, words: string, anchor?: string): Markup =>
  html`<a href="./${path.split("/").map(encodeURIComponent).join("/")}${anchor && `#${anchor}`}">${words}</a>`;

/** The first page of a folder of books. Each has its own page, and a few words about it. */
export function shelfPage(books: { name: string; page: string; summary: string }[]): string {
  const rows = books.map(({ name, page, summary }) => [link(page, name), summary]);
  return page("Books", "", html`<h1>Books</h1>\n${table(["Book", "Holds"], rows)}`);
}
