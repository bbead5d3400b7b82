// Books that pandoc wrote, and our CoNLL-U as udapi reads it. REFERENT_PYTHON names a Python that has udapi.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { realDataTest, referent, scratch } from "../../packages/testing/src/index.ts";
import { asMarkdown } from "../../packages/testing/src/story.ts";
import {
  buildDocument,
  cleanTextOf,
  finish,
  formatOfName,
  readLayout,
} from "../../packages/text/src/index.ts";
import { has, python } from "./tools.fixture.ts";

function chaptersAndQuotes(folder: string, name: string): { chapters: string[]; quotes: string[] } {
  const layout = readLayout(readFileSync(join(folder, name)), { format: formatOfName(name) });
  const document = finish(buildDocument(layout));
  return {
    chapters: document.chapters.map(({ title }) => title),
    quotes: document.quotes.map((quote) => cleanTextOf(document, quote)),
  };
}

/** Expects the same of each file, and of what pandoc makes of `book.md`. */
function expectSameAfterPandoc(files: Record<string, string>, chapters: number, leastQuotes: number): void {
  const cwd = scratch(files);
  const made = { "book.html": "html5", "book3.epub": "epub3", "book2.epub": "epub2", "book.docx": "docx" };
  for (const [name, writer] of Object.entries(made)) {
    const flags = [
      "--from=markdown-smart",
      `--to=${writer}`,
      "--standalone",
      "--toc",
      "--metadata=title:A Tale",
    ];
    execFileSync("pandoc", ["book.md", ...flags, "--quiet", "--output", name], { cwd });
  }
  const [first, ...others] = Object.keys({ ...files, ...made }).map((name) => chaptersAndQuotes(cwd, name));
  expect(first.chapters).toHaveLength(chapters);
  expect(first.quotes.length).toBeGreaterThanOrEqual(leastQuotes);
  for (const other of others) expect(other).toEqual(first);
}

const hasPandoc = has("pandoc", "pandoc", "--version");

test.skipIf(!hasPandoc)("the story is the same in pandoc's HTML, EPUB and DOCX", () => {
  expectSameAfterPandoc({ "book.md": asMarkdown().replace(/!\[.*/, "") }, 2, 4);
});

for (const heading of hasPandoc ? ["# ", ""] : []) {
  const name = `a novel ${heading ? "with" : "without"} marked headings is the same in pandoc's HTML, EPUB and DOCX`;
  realDataTest(name, "novels/105_persuasion.txt.gz", (path) => {
    const text = String(gunzipSync(readFileSync(path)));
    // In Markdown, an indented line would be code.
    const markdown = text.replace(/^ +/gm, "").replace(/^(?=Chapter \d+$)/gm, heading);
    expectSameAfterPandoc({ "book.txt": text, "book.md": markdown }, 24, 700);
  });
}

const READ_BACK = `
import json, sys, udapi
document = udapi.Document()
document.from_conllu_string(sys.stdin.buffer.read().decode())
print(json.dumps({
    "sentences": [[tree.text, tree.compute_text()] for tree in document.trees],
    "tokens": [[node.form, node.misc["SpaceAfter"] != "No", node.misc["TokenRange"]] for node in document.nodes],
}))`;

test.skipIf(!has("udapi", python, "-c", "import udapi"))(
  "udapi reads annotate's output, and gives back the text",
  () => {
    const text =
      "😀 Zoe\u0308 didn't see 𝒜da (the well-known cook).“Why?” she asked. It cost $3.50… #1 said so.";
    const input = referent(["annotate"], { input: text }).stdout;
    const { sentences, tokens } = JSON.parse(
      execFileSync(python, ["-c", READ_BACK], { input, encoding: "utf8", stdio: "pipe" }),
    );
    for (const [stated, computed] of sentences) expect(computed).toBe(stated);
    expect(tokens.map(([form, isSpaced]) => (isSpaced ? `${form} ` : form)).join("")).toBe(text.normalize());
    const slice = (range: string): string =>
      [...text]
        .slice(...range.split(":").map(Number))
        .join("")
        .normalize();
    expect(tokens.map(([, , range]) => slice(range))).toEqual(tokens.map(([form]) => form));
  },
);
