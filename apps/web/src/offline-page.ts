import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { explained } from "@referent/common/node";
import type { Book, EmbeddedBook } from "./book.ts";

function built(name: string): Promise<string> {
  const file = fileURLToPath(new URL(`../dist/offline/${name}`, import.meta.url));
  return explained(readFile(file, "utf8"), file);
}

const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64");

/** One file that shows and corrects a book's answers, and loads nothing. Its policy allows only its own script and styles. */
export async function offlinePage(book: Book): Promise<string> {
  const script = (await built("viewer.js")).replace(/<(?=\/script|!--)/gi, "\\x3c");
  const styles = await built("viewer.css");
  const policy = `default-src 'none'; script-src 'sha256-${hashOf(script)}' 'wasm-unsafe-eval'; style-src 'sha256-${hashOf(styles)}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const [answers, saved] = [JSON.stringify(book.answers), book.saved].map((part) =>
    gzipSync(part).toString("base64"),
  );
  const embedded: EmbeddedBook = { ...book, answers, saved, id: hashOf(book.text) };
  // The text is data, and no part of it may close its element.
  const data = JSON.stringify(embedded).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>Referent</title>
<style>${styles}</style>
</head>
<body>
<noscript>This page needs JavaScript. It loads nothing and sends nothing.</noscript>
<div id="app"></div>
<script id="book" type="application/json">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}
