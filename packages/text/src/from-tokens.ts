import type { Document } from "./document.ts";
import { quoteFinder } from "./quotes/quotes.ts";
import { pennSpelling } from "./tokens/spelling.ts";

type Sentence = readonly string[];

/**
 * A Document that keeps a corpus's own tokens and sentences, and finds their quotes. Its text is the tokens
 * with spaces between them, and a blank line between paragraphs.
 */
export function documentFromTokens(paragraphs: readonly (readonly Sentence[])[]): Document {
  const document: Document = {
    text: "",
    tokens: [],
    sentences: [],
    paragraphs: [],
    chapters: [],
    quotes: [],
  };
  const { tokens } = document;
  for (const paragraph of paragraphs) {
    const first = tokens.length;
    for (const sentence of paragraph.filter(({ length }) => length > 0)) {
      document.sentences.push({ start: tokens.length, end: tokens.length + sentence.length });
      for (const written of sentence) {
        if (tokens.length > 0) document.text += tokens.length === first ? "\n\n" : " ";
        const [form, start] = [written.normalize(), document.text.length];
        tokens.push({
          form,
          penn: pennSpelling(form),
          start,
          end: start + written.length,
          spaceBefore: true,
        });
        document.text += written;
      }
    }
    if (tokens.length > first)
      document.paragraphs.push({ kind: "paragraph", start: first, end: tokens.length });
  }
  const addQuotes = quoteFinder(document);
  for (const paragraph of document.paragraphs) addQuotes(paragraph);
  return document;
}
