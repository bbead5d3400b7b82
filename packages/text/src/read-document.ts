import { enforceLimit } from "@referent/common";
import type { Document } from "./document.ts";
import { opensParagraph, sentencesOf } from "./interim/document.ts";
import { findSpeech } from "./interim/speech.ts";
import { finish, type Steps } from "./steps.ts";

export function* buildDocument({ text }: { text: string }): Steps<Document> {
  enforceLimit("text", text.length, "the text has", {});
  const old = { text, sentences: [...sentencesOf(text)].flat() };
  yield;
  const document: Document = { text, tokens: [], sentences: [], paragraphs: [], chapters: [], quotes: [] };
  const { tokens, sentences, paragraphs } = document;
  for (const [i, sentence] of old.sentences.entries()) {
    const first = tokens.length;
    if (opensParagraph(old, i)) paragraphs.push({ kind: "paragraph", start: first, end: first });
    for (const { token, start, end } of sentence) {
      tokens.push({ form: text.slice(start, end).normalize(), penn: token, start, end });
    }
    sentences.push({ start: first, end: tokens.length });
    paragraphs[paragraphs.length - 1].end = tokens.length;
  }
  document.quotes = findSpeech(old, [], "paper").map(({ start, end }) => ({ start, end, speech: true }));
  return document;
}

/** Plain text to a Document. */
export function readDocument(text: string): Document {
  return finish(buildDocument({ text }));
}

/** A Document of a corpus's own tokens and sentences. Its text is the tokens with spaces between them. */
export function documentFromTokens(paragraphs: readonly (readonly (readonly string[])[])[]): Document {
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
    for (const sentence of paragraph) {
      document.sentences.push({ start: tokens.length, end: tokens.length + sentence.length });
      for (const form of sentence) {
        if (tokens.length > 0) document.text += tokens.length === first ? "\n\n" : " ";
        const start = document.text.length;
        tokens.push({ form, penn: form, start, end: start + form.length });
        document.text += form;
      }
    }
    document.paragraphs.push({ kind: "paragraph", start: first, end: tokens.length });
  }
  return document;
}
