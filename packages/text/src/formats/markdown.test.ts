import { expect, test } from "vitest";
import { prose, titles } from "./prose.fixture.ts";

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
  ['+++\ntitle = "A"\n+++\n# One {#first}\n\nIt shut.[^1]\n\n[^1]: In May.', "#One|It shut.|In May."],
  ["##\u00a0Rain\n-\u00a0a", "#Rain|•a"],
  ["**a *b* c** *unpaired ___ said ___.", "a b c *unpaired ___ said ___."],
  ["-\ta\r\n\r\n\tb *c\r\nd*\r", "•a|•b c d"],
])("%j", (text, expected) => {
  expect(prose(text, "markdown")).toBe(expected);
});

test("a long document is read as a short one is, wherever its blocks fall", () => {
  const part = '[a][r]\n\n```\n"x"\n\n"y"\n```\n\n- b\n\n  c\n- d\n\n';
  const text = `${part.repeat(300)}\`\`\`\n${'"z"\n\n'.repeat(1500)}\`\`\`\n[r]: /a`;
  expect(prose(text, "markdown")).toBe(Array(300).fill("a|•b|•c|•d").join("|"));
});

test("a title keeps its code, and loses its marks", () => {
  expect(titles("# Using `fill` *well*\n\nText.", "markdown")).toEqual(["Using fill well"]);
});
