import { expect, test } from "vitest";
import { played, prose } from "./prose.fixture.ts";
import { readLayout } from "./read-layout.ts";

test.each([
  [
    '<p title="a &quot;b&quot;">&ldquo;Caf&eacute;&#33;&#x201d; un<i>believ</i>able &amp; <b>so</b> <i>on</i>',
    "“Café!” unbelievable & so on",
  ],
  ['<head><title>"T"</title><style>a{}</style><p>One<p>Two<script>"</p>"</script> more', "One|Two more"],
  ["<h2>One<br>Two</h2>a<br>b<br> <br>c<ul><li>d<li><p>e</ul>", "#One Two|a b|c|•d|•e"],
  [
    '<header>Site</header><nav>Menu</nav><article><header>By Ann</header>Text</article><footer>"c"</footer>',
    "By Ann|Text",
  ],
  ["<div>Sign up</div><main><p>Text</p></main><div>More</div>", "Text"],
  ['<p hidden>a</p><p style="display: none">b</p><!-- c --><p>d<span class="pagenum">[7]</span>e', "de"],
  [
    'It shut.<sup><a href="#n">4</a></sup> The 2<sup>nd</sup> opened.<a epub:type="noteref">5</a>',
    "It shut. The 2nd opened.",
  ],
  ['<p>Type <code>"a"</code> now.<pre>say("b")</pre><table><tr><td>"c"</table>', "Type now."],
  ['<h2>Use<a href="#use">¶</a></h2><h2><a href="#c">C</a>#</h2>', "#Use|#C#"],
  ["<q>Say <q>no</q></q>, said Ann.", "“Say ‘no’”, said Ann."],
  ["<pre>CHAPTER I\n\nIt was\nlate.\n\nIt rained.</pre>", "#CHAPTER I|It was late.|It rained."],
  [`<table><tr><td>${"Long text. ".repeat(20)}</table>`, "Long text. ".repeat(20).trim()],
  ["<p><font>a".repeat(600), Array(600).fill("a").join("|")],
  // A class says nothing sure about its content.
  ['<p>One.</p><div class="pagebreak"><h2>Two</h2><p>Tom stayed in.</p></div>', "One.|#Two|Tom stayed in."],
  [
    '<p>He <span epub:type="pagebreak">xii</span>left. <span class="pagenum">She did not.</span>',
    "He left. She did not.",
  ],
  [
    '<div class="toc"><p><a href="#a">One</a><p><a href="#b">Two</a></div><p class="search">They dug.',
    "They dug.",
  ],
  [
    "<h2>Before</h2><p>It rained.<main><p>Text</main><p>It cleared.<p>We use cookies.<p><a href=/>Go home.</a>",
    "#Before|It rained.|Text|It cleared.",
  ],
  [
    "<table><tr><td>The ferry left at dawn.<tr><td>Nobody waved.<tr><td>Yes.<td>12</table>",
    "The ferry left at dawn.|Nobody waved.|Yes.",
  ],
  ["<p>Text.<table><tr><td>Ada<td>12 geese<tr><td>Ada<td>3 hens<tr><td>Bram<td>None</table>", "Text."],
  // What is not the story.
  [
    '<p>Go<span epub:type="footnote">In May.</span> now.<aside epub:type="endnote"><p>Lost.</aside><div class="footnotes">So.</div>',
    "Go now.",
  ],
  [
    '<p>Kemp<sup>12</sup> left.<sup>*</sup> Jo<a href="#n">3</a> had 4 m<sup>2</sup>, 10<sup>3</sup>; see <a href="#p">12</a>.',
    "Kemp left. Jo had 4 m2, 103; see 12.",
  ],
  [
    '<p><sup>7</sup>The sea rose <span class="linenum">10</span><br>and fell.<span style="vertical-align: super">2</span>',
    "The sea rose and fell.",
  ],
  [
    '<p>A <b hidden>x</b><i style="display:none">y</i><em style="visibility: hidden">z</em><b>real</b> one',
    "A real one",
  ],
  [
    "<epub:switch><epub:case><p>New.</p></epub:case><epub:default><p>Old.</p></epub:default></epub:switch>",
    "Old.",
  ],
  // Drop caps.
  [
    '<p><img alt="M">arta left.<p><img alt="“I"> was late.<p><img alt="I">t rained.<p><img alt="A"> An ox.',
    "Marta left.|“I was late.|It rained.|An ox.",
  ],
  [
    '<div><img alt="T"></div><p>HE END came.<div><img alt="M"></div><p>Marta left.',
    "THE END came.|Marta left.",
  ],
  [
    '<div style="float: left">M</div><p>ARTA left.</p><div>S</div><p>he ran.<p>I<p>It rained.',
    "MARTA left.|She ran.|I|It rained.",
  ],
])("page %#", (html, expected) => {
  expect(prose(html, "html")).toBe(expected);
});

test.each([
  [
    '<td epub:type="z3998:persona">Ada<td><i epub:type="z3998:stage-direction">Rising.</i> Tea?',
    "[Rising.]|<Ada>Tea?",
  ],
  [
    "<td>ADA:<td>Tea?<tr><td><td>A bell rings.<tr><td>Bram<td><p>No.<p>Yes.<tr><td>ADA:<td>Good.",
    "<ADA>Tea?|A bell rings.|<Bram>No.|+Yes.|<ADA>Good.",
  ],
  [
    "<td>0:04<td>Ada<td>Hi.<tr><td>0:09<td>Bram<td>Hello.<tr><td>0:12<td>Ada<td>Sit.",
    "<Ada 4-9>Hi.|<Bram 9-12>Hello.|<Ada 12-12>Sit.",
  ],
])("a table of names and speeches has turns: %#", (cells, expected) => {
  expect(played(`<table><tr>${cells}</table>`, "html")).toBe(expected);
});

test("a page that is mostly code or furniture says so", () => {
  const warnings = (html: string) => readLayout(`<p>Ann left.</p>${html}`, { format: "html" }).warnings;
  expect(warnings(`<footer>${"Small print. ".repeat(30)}</footer>`)).toEqual([
    expect.stringMatching(/^98% .* left out/),
  ]);
  expect(warnings(`<pre><code>${"run();".repeat(50)}</code></pre>`)).toHaveLength(1);
  expect(warnings("<footer>Small print.</footer>")).toEqual([]);
});

test("XHTML is UTF-8 whatever its meta says, and a named encoding overrules all", () => {
  const page = '<meta charset="iso-8859-1"/><p>Zoë</p>';
  expect(readLayout(Buffer.from(page), { file: "a.xhtml" }).text).toBe("Zoë\n");
  expect(prose(Buffer.from(`<?xml version="1.0"?><html>${page}</html>`))).toBe("Zoë");
  expect(readLayout(Buffer.from(page), { file: "a.html" }).text).toBe("ZoÃ«\n");
  expect(readLayout(Buffer.from(page), { file: "a.html", encoding: "utf-8" }).text).toBe("Zoë\n");
});

test("the text keeps line breaks, code and dividers", () => {
  const { text } = readLayout("<p>a\n b<br>c</p><hr><pre>if x:\n  y</pre><p>d", { format: "html" });
  expect(text).toBe("a b\nc\n\n* * *\n\nif x:\n  y\n\nd\n");
});

test.each([
  '<meta charset="windows-1252">',
  '<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">',
  '<?xml version="1.0" encoding="latin1"?>',
])("bytes are read as %s declares", (declaration) => {
  expect(prose(Buffer.from(`${declaration}<p>\x93Caf\xe9\x94`, "latin1"), "html")).toBe("“Café”");
});

test("bytes that are not in their encoding, and a page without text, are refused", () => {
  expect(() => prose(Buffer.from("<p>Caf\xe9", "latin1"), "html")).toThrow("FILE_UNDECODABLE");
  expect(() => prose("<script>render()</script>", "html")).toThrow("BOOK_EMPTY");
});
