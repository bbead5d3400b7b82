import { expect, test } from "vitest";
import { offsetsOf, readDocument } from "./index.ts";

/** Each case is a text with a bar in place of the space between two sentences. */
test.each([
  // Abbreviations that the sentence goes on after.
  "The gauge (see Fig. 2) failed in May.|This delayed the survey.",
  "The king made one kingdom (c. 900 BC).|This angered nobles.",
  "See Eq. 4 and ch. 12, pp. 3-9, in Vol. II.|No. 5 has more.",
  "Hale et al. (2019) weighed approx. 40 fish, e.g. Atlantic cod.",
  "Det. Moss met Cmdt. Hale and J. R. Lee on Jan. 5 in St. Ives.",
  "The U.S. Army hired Acme Inc. Chief Executive Nora Hale.",
  "She ran the exper. twice.|At 5 p.m. Tom left for a 9 a.m. Monday train.",
  "Ann took the key (Tom had lost his. He always did) and left.",
  // Abbreviations that end it.
  "He sold pears, plums, etc.|Nobody bought any.",
  "She moved to the U.S.|Her brother stayed.",
  "The shop shut at 5 p.m.|Tom worked for Acme Inc.|Nora did not.",
  "They lived on Baker St.|It was loud.|We chose plan B.|Tom agreed.",
  'He packed rope, nails, etc.|"We are ready," he said.',
  "I said no.|Al agreed with Max.|So did I.|It was a fig.",
  // Numbered lists.
  "Tom packed three things: 1. a rope, 2. a lamp and 3. a map.",
  "There are two rules: 1. Be kind; 2. Be quick.|She had 2.|He had 7.",
  "We need 1. Rope 2. Lamp 3. Map.",
  "Choose a. the red one or b. the blue one.",
  "Do it so.|1. Wash the rice.|2. Boil it.",
  // Quotes, brackets and breaks.
  '"Who?" Ann asked.|"Me!"|Bob ran.',
  '"But--"|"No."|(It was late.)|She left.',
  "It shut.[citation needed]|This hurt.4|It opened. [a] [b]|It shut.*|[Exit Tom.]",
  "Oh! how odd.|Well... maybe not...|The end came.",
  "—Who? Ann asked.|Tell me.",
  "it rained .|did it ?|yes .",
])("%s", (marked) => {
  const document = readDocument(marked.replaceAll("|", " "));
  const sentences = document.sentences.map((sentence) => offsetsOf(document, sentence));
  expect(sentences.map(({ start, end }) => document.text.slice(start, end)).join("|")).toBe(marked);
});
