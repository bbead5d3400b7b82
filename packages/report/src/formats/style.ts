export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f6f7f9; --ink: #1b2029; --muted: #566070; --rule: #dde1e7; --link: #1b5cb8;
  --red: #c0182b; --green: #17703c; --caution: #fff6df; --caution-edge: #d99a0b; --heat: 255 176 32;
  --series-0: #1f6fc5; --series-1: #d9660b; --series-2: #14906a; --series-3: #b8438f;
  --series-4: #6c52c9; --series-5: #8d7300; --series-6: #0b8ca3; --series-7: #5d6675;
  --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #13161b; --panel: #1b2027; --ink: #e6e9ee; --muted: #a2abb9; --rule: #313844; --link: #86b7ff;
    --red: #ff8891; --green: #6bd596; --caution: #2c2510; --heat: 150 92 0;
    --series-0: #6cb0ff; --series-1: #ffa35c; --series-2: #4fd1a5; --series-3: #f08bcb;
    --series-4: #b19dff; --series-5: #dcc548; --series-6: #55cde0; --series-7: #aab3c2;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 76rem; margin: 0 auto; padding: clamp(1rem, 4vw, 3rem); background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1, h2 { font-family: var(--serif); line-height: 1.15; }
h1 { margin: 0.5rem 0 1.5rem; font-size: clamp(2rem, 5vw, 2.75rem); }
h2 { margin: 0 0 0.75rem; font-size: 1.9rem; }
h3 { margin: 2.5rem 0 0.6rem; font-size: 1.1rem; break-after: avoid; }
h4 { display: flex; justify-content: space-between; gap: 1rem; margin: 0; font-size: 0.9rem; }
h4 span { flex: none; }
a { color: var(--link); }
ul { margin: 0; padding: 0; list-style: none; }
sup { line-height: 0; }
section, footer { margin-top: 3.5rem; padding-top: 2.5rem; border-top: 1px solid var(--rule); }
section > p { max-width: 47rem; }
footer, .notes, .aside { color: var(--muted); font-size: 0.85rem; }
.notes { margin: 0.7rem 0; }
/* Notes stand in the margin, unless the table or charts need its room. */
.annotated { display: flex; flex-wrap: wrap; align-items: start; gap: 0.7rem 2rem; }
.annotated > div { min-width: min(100%, 47rem); max-width: 100%; }
.annotated > div:has(figure + figure) { width: 100%; }
.annotated > .notes { flex: 1 1 17rem; max-width: 52rem; margin: 0; font-size: 0.8rem; }
.warning { padding: 0.7rem 1rem; border-left: 4px solid var(--caution-edge); background: var(--caution); }

nav > ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: 0.75rem; }
nav > ul > li { padding: 0.9rem 1rem; border-radius: 8px; background: var(--panel); }
nav a { font-weight: 600; }
nav p { margin: 0.2rem 0 0.6rem; font-size: 0.9rem; }
.facts { display: flex; flex-wrap: wrap; gap: 0.35rem; color: var(--muted); font-size: 0.78rem; }
.facts li { padding: 0.05rem 0.55rem; border: 1px solid var(--rule); border-radius: 1rem; }

/* The shadow at the edge shows only while there is more to scroll to. */
.scroll {
  overflow-x: auto;
  background: linear-gradient(to left, var(--page) 50%, transparent) right / 3rem 100% no-repeat local,
    linear-gradient(to left, rgb(128 128 128 / 0.4), transparent) right / 1rem 100% no-repeat scroll;
}
table {
  width: 100%; border-block: 1.5px solid var(--ink); border-spacing: 0;
  font-size: 0.875rem; font-variant-numeric: tabular-nums; overflow-wrap: normal;
}
th, td { padding: 0.38rem 0.6rem; text-align: left; vertical-align: baseline; }
thead th { font-weight: 600; line-height: 1.25; vertical-align: bottom; }
thead tr:last-child th { border-bottom: 1px solid var(--ink); }
.groups th { padding-bottom: 0; text-align: center; }
.groups span { display: block; padding-bottom: 0.25rem; border-bottom: 1px solid var(--muted); }
tbody th { font-weight: 400; white-space: nowrap; }
tbody tr:nth-child(even) { background: rgb(128 140 160 / 0.09); }
table:has(td:nth-child(13)) { font-size: 0.8rem; }
table:has(td:nth-child(13)) :is(th, td) { padding-inline: 0.45rem; }
.figures { text-align: right; }
td.figures, td.words:not(:last-child) { white-space: nowrap; }
td.words:last-child { min-width: 16rem; white-space: pre-line; overflow-wrap: anywhere; }
.not-significant { color: var(--red); }
.not-significant sup { display: inline-block; width: 0; }

.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 1rem 2rem; }
figure { max-width: 32rem; margin: 0; break-inside: avoid; }
figcaption { font-size: 0.9rem; font-weight: 600; }
.plot { display: block; width: 100%; height: auto; overflow: visible; color: var(--muted); font-size: 11px; }
.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.25rem; margin-top: 0.5rem; font-size: 0.85rem; }

.example { margin: 0.5rem 0; border: 1px solid var(--rule); border-radius: 8px; }
.mistake { max-width: 52rem; padding: 0.2rem 0.9rem; }
.mistake p { margin: 0.5rem 0; }
summary { padding: 0.55rem 0.9rem; cursor: pointer; }
summary q { margin-right: 0.5rem; font-family: var(--serif); font-weight: 700; }
.answers {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 1.25rem 2rem;
  padding: 0.9rem; border-top: 1px solid var(--rule);
}
.passage { margin: 0.5rem 0 0.75rem; font-family: var(--serif); line-height: 1.7; }
mark { padding: 0.05em 0.1em; border-radius: 3px; background: rgb(var(--heat) / var(--weight)); color: inherit; }
mark sup { margin-left: 0.15em; font: 600 0.65em/0 system-ui, sans-serif; }
.chosen { --weight: 0.5; }
.blank, .anaphor {
  padding: 0 0.3em; border: 1.5px solid var(--link); border-radius: 4px; box-decoration-break: clone; font-weight: 700;
}
.gap, .score { color: var(--muted); }
.answer ol { margin: 0; padding: 0; font-size: 0.85rem; }
.answer li { display: flex; justify-content: space-between; gap: 1rem; padding: 0.15rem 0; border-top: 1px solid var(--rule); }
.score { flex: none; font-variant-numeric: tabular-nums; }
.right { color: var(--green); }
.wrong { color: var(--red); }

@media (max-width: 40rem) {
  table { font-size: 0.8rem; }
  th, td { padding-inline: 0.45rem; }
}
@media print {
  body { print-color-adjust: exact; }
  .scroll { overflow: visible; break-inside: avoid; }
  table { font-size: 0.65rem; }
  th, td { padding: 0.2rem 0.3rem; }
}
`;
