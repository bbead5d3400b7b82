import { expect, test } from "vitest";
import { prose } from "./prose.fixture.ts";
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
])("page %#", (html, expected) => {
  expect(prose(html, "html")).toBe(expected);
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
  expect(() => prose(Buffer.from("<p>Caf\xe9", "latin1"), "html")).toThrow("FILE_NOT_TEXT");
  expect(() => prose("<script>render()</script>", "html")).toThrow("BOOK_EMPTY");
});
