import { expect, test } from "vitest";
import { played, prose, titles } from "./prose.fixture.ts";
import { readLayout } from "./read-layout.ts";

test.each([
  ["# One #\nText.\n\nTwo\n---\n- a\n  b\n  1. c\n\n> d\n> e\nf", "#One|Text.|#Two|•a b|•c|d e f"],
  [
    'A [link](http://a.org "Title") and [*two*][r], ![a "cat"](c.png).\n\n[r]: /b "Other"',
    "A link and two, .",
  ],
  ["[![badge](b.svg)](/ci) <http://a.org> [no] [link]", "[no] [link]"],
  ['Say `"a"` or ``b ` c``.\n\n    say("a")\n\n```\nnever closed "a"', "Say or ."],
  ['| "a" | b |\n|---|---|\n| c | d |\n\nText.', "Text."],
  ['\\"Go,\\" 2 \\* 3 \\a ~~no~~ <b class="x">yes</b> R&amp;D\\\nend', '"Go," 2 * 3 \\a no yes R&D end'],
  ['<!-- "a"\n\n"b" -->\n<script>"c"</script>\n\n<p align="center">Text.</p>', "Text."],
  ['+++\ntitle = "A"\n+++\n# One {#first}\n\nIt shut.[^1]\n\n[^1]: In May.', "#One|It shut."],
  ["##\u00a0Rain\n-\u00a0a", "#Rain|•a"],
  ["**a *b* c** *unpaired ___ said ___.", "a b c *unpaired ___ said ___."],
  ["-\ta\r\n\r\n\tb *c\r\nd*\r", "•a|•b c d"],
  [
    '\tIt was late, and\nit rained.\n\n\t"Go," said Ann.\n\n\tNO ENTRY\n\n\tx = f(1)\n\n    He left.',
    'It was late, and it rained.|"Go," said Ann.|NO ENTRY|He left.',
  ],
  [
    "One.\n\n~~~\n\nTwo.\n\n~~~\nHe left.\n\n~~~js\nrun()\n~~~\n\n```\n\nShe stayed.",
    "One.|Two.|He left.|She stayed.",
  ],
  ['"Go," said Ann.\n"No," said Bob.', '"Go," said Ann.|"No," said Bob.'],
])("%j", (text, expected) => {
  expect(prose(text, "markdown")).toBe(expected);
});

test("a long document is read as a short one is, wherever its blocks fall", () => {
  const part = '[a][r]\n\n```\n"x"\n\n"y"\n```\n\n- b\n\n  c\n- d\n\n';
  const text = `${part.repeat(300)}\`\`\`\n${'"z"\n\n'.repeat(1500)}\`\`\`\n[r]: /a`;
  expect(prose(text, "markdown")).toBe(Array(300).fill("a|•b|•c|•d").join("|"));
});

test("an entity is its character, in a word and in a title", () => {
  const text = "# Zo&euml;\n\nZo&euml; and Ren&#233;e&#x2019;s &nope; cat";
  expect([played(text, "markdown"), titles(text, "markdown")]).toEqual([
    "#Zoë|Zoë and Renée’s &nope; cat",
    ["Zoë"],
  ]);
});

test("a file that is mostly code says so", () => {
  const { warnings } = readLayout(`Run this.\n\n\`\`\`\n${"run();\n".repeat(50)}`, { format: "markdown" });
  expect(warnings).toEqual([expect.stringMatching(/^9\d% .* left out/)]);
});

test("chapters under a title that stands beside a preface are chapters, and sections are not", () => {
  const page = "It rained all day, and nobody came.\n\n";
  const book = `# To the Reader\n\n${page}# The Salt Road\n\n## The Mill\n\n${page.repeat(3)}## The Weir\n\n${page.repeat(3)}`;
  expect(titles(book, "markdown")).toEqual(["To the Reader", "The Mill", "The Weir"]);
  const manual = ["Use", "Care"]
    .map((title) => `# ${title}\n\n## First\n\n${page}## Then\n\n${page}`)
    .join("");
  expect(titles(manual, "markdown")).toEqual(["Use", "Care"]);
  expect(titles(`# Manual\n\n${manual.replace(/^#/gm, "##")}`, "markdown")).toEqual(["Use", "Care"]);
});

test("a title keeps its code, and loses its marks", () => {
  expect(titles("# Using `fill` *well*\n\nText.", "markdown")).toEqual(["Using fill well"]);
});
