// One chapter in the layouts that people have it in.
import { wrap } from "../../packages/testing/src/pdf.ts";
import { buildDocument, cleanTextOf, finish, openLayout } from "../../packages/text/src/index.ts";

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** `between` gives what stands between one page and the next. */
const paged = (lines: string[], between: (page: number) => string): string =>
  lines.map((line, i) => (i > 0 && i % 30 === 0 ? between(i / 30) : "") + line).join("\n");

/** Each file by its name. The first is the clean one. */
export function layoutsOf(paragraphs: string[]): Record<string, string> {
  const wrapped = paragraphs.map((text) => wrap(text, 70).join("\n"));
  const clean = wrapped.join("\n\n");
  const pasted = wrapped.join("\n").split("\n");
  return {
    "clean.txt": clean,
    "unwrapped.txt": paragraphs.join("\n\n"),
    "a line a paragraph.txt": paragraphs.join("\n"),
    "a line a paragraph.md": paragraphs.join("\n"),
    "tabs.md": paragraphs.map((text) => `\t${text}`).join("\n\n"),
    "line breaks.html": `<p>${paragraphs.map(escaped).join("<br>\n")}</p>`,
    "indented.txt": paragraphs
      .map((text) => wrap(`___${text}`, 70).join("\n").replace("___", "   "))
      .join("\n"),
    "double spaced.txt": clean.replaceAll("\n", "\n\n"),
    "form feeds.txt": paged(clean.split("\n"), () => "\n\f"),
    "page numbers.txt": paged(clean.split("\n"), (page) => `\n${page}\n\nTHE GEESE\n\n`),
    "pasted.txt": pasted.join("\n"),
    "pasted with heads.txt": paged(pasted, (page) => `${page}\nTHE GEESE\n`),
  };
}

/** What pandoc is given. It has no Markdown to find in the prose, and no title that the clean text lacks. */
export const asPage = (paragraphs: string[]): string =>
  `<!DOCTYPE html><html lang="en"><meta charset="utf-8">${paragraphs.map((text) => `<p>${escaped(text)}</p>`).join("\n")}</html>`;

/** Model-written, and long enough for several pages. */
export const CHAPTER = ["first", "second", "third", "fourth", "fifth", "sixth"].flatMap((day) => [
  `On the ${day} day Nora came up from the station in the rain, with her bag under her coat. The lane was dark. She could hear the mill long before she saw it, and the geese before that.`,
  "“Shut the gate,” said Tom. “The geese are out, and I have been after them since supper with a lamp and a stick. I found two in the ditch. The rest are anybody’s guess.”",
  "“How many were there?”",
  "“Twelve.”",
  "She put down her bag.",
  "“Then give me the lamp,” said Nora, “and go in and get dry, for you are no use to anyone with a cough like that one.”",
  "He went. She stood for a while by the wall and listened to the water going over the weir, and then she turned towards the orchard. Nothing moved there.",
  "“Any luck?” he called from the door.",
  "“None,” she said. “Go to bed.”",
]);

export async function structureOf(
  file: string,
  content: string | Uint8Array,
): Promise<{ paragraphs: string[]; quotes: string[] }> {
  const document = finish(buildDocument(await openLayout(Buffer.from(content), { file })));
  const [paragraphs, quotes] = [document.paragraphs, document.quotes].map((spans) =>
    spans.map((span) => cleanTextOf(document, span)),
  );
  return { paragraphs, quotes };
}
