import { readDocument } from "@referent/text";

const TAGS = {
  the: "DT",
  said: "VBD",
  asked: "VBD",
  porter: "NN",
  man: "NN",
  voice: "NN",
  in: "IN",
  "'s": "POS",
  he: "PRP",
  she: "PRP",
};

/** A Document whose names are the runs of these words, and whose other tags come from a few listed words. */
export function tagged(text, nameWords = "Ann Tom Mr. Mrs. Lee Bath") {
  const document = readDocument(text);
  const isName = (i) => nameWords.split(" ").includes(document.tokens[i]?.form);
  const names = [];
  for (const i of document.tokens.keys()) {
    if (isName(i) && isName(i - 1)) names.at(-1).end++;
    else if (isName(i)) names.push({ start: i, end: i + 1 });
  }
  const pos = document.tokens.map(({ form }, i) =>
    isName(i) ? "NNP" : (TAGS[form.toLowerCase()] ?? (form.endsWith("ed") ? "VBD" : "X")),
  );
  return { ...document, names, tags: { pos } };
}

/** Each label is a quote's words, its speaker's index and its type. */
export function exampleOf(id, text, characters, labels) {
  const quotations = labels.map(([words, speaker, type]) => {
    const start = text.indexOf(words);
    return { parts: [{ start, end: start + words.length }], speaker, type, addressees: [1 - speaker] };
  });
  return { formatVersion: 1, kind: "document", id, text, characters, quotations, annotated: tagged(text) };
}
