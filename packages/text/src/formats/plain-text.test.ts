import { expect, test } from "vitest";
import { prose } from "./prose.fixture.ts";

const WRAPPED =
  "It was late when they came to the house, and the\nlamp was out. Tom knocked on the door of the shed";

test.each([
  // Code fences.
  ["Run this:\n\n```\nls\n```\n\nThen Tom left.", "Run this:|Then Tom left."],
  ['Run:\n```js\nsay("a");\n\nsay("b");\n```\nDone.', "Run:|Done."],
  ['~~~\nsay("a")\n~~~\n\nDone.', "Done."],
  ["One.\n\n~~~\n\nTwo.\n\n~~~\n\nThree.", "One.|Two.|Three."],
  [
    "``Go,'' said Ann, `now' or `never'. Type `say \"a\"` then.",
    "``Go,'' said Ann, `now' or `never'. Type then.",
  ],
  // Headings and bullets.
  ["## Results\nThe pump failed twice.", "#Results|The pump failed twice."],
  ["Results\n=======\nIt failed.\n# Next #\n#5 won", "#Results|It failed.|#Next|#5 won"],
  ["Pack:\n- a rope\n  and a lamp\n* a map\n2) a hat\n\nGo.", "Pack:|•a rope and a lamp|•a map|•a hat|Go."],
  [
    "He was late\n- as ever - and came in room\n12. Nobody minded.",
    "He was late - as ever - and came in room 12. Nobody minded.",
  ],
  ["> It rained\n> all day.\n>\n> Then it stopped.", "It rained all day.|Then it stopped."],
  ["CHAPTER I\nIt was late, and\nit rained.", "#CHAPTER I|It was late, and it rained."],
  ["##\u00a0Rain\n-\u00a0a", "#Rain|•a"],
  // Emphasis.
  ['*"Shut the gate,"* said Nora. *"Now."*', '"Shut the gate," said Nora. "Now."'],
  [
    "**The council shut the bridge.** This angered drivers.",
    "The council shut the bridge. This angered drivers.",
  ],
  ["***So*** un*believ*able, _my\ndear_ __Ann__.", "So unbelievable, my dear Ann."],
  ["_Some_body saw any_thing_.\n\n_Dear Tom,\n\nYours._", "Somebody saw anything.|Dear Tom,|Yours."],
  ["Set max_size in my_file_name.txt: 2*3*4 or 5 * 6.", "Set max_size in my_file_name.txt: 2*3*4 or 5 * 6."],
  ['"___" said _it was ___._\n___\nnext', '"___" said it was ___. ___ next'],
  ["See [the map](http://a.org/map) [aside](softly).", "See the map [aside](softly)."],
  // Notes, dividers and front matter.
  [
    "The council shut the bridge.[4] This angered drivers.",
    "The council shut the bridge. This angered drivers.",
  ],
  ["It shut.[2, 3][^a] It [sic] opened.[*]", "It shut. It [sic] opened."],
  ['One.\n\n[Illustration: "Go"]\n\n  *  *  *\n\n_____\n\nTwo.', "One.|Two."],
  ['\ufeff---\ntitle: "A"\n---\nOne.', "One."],
  ["---\nOne.\n\nTwo.\n---", "One.|Two."],
  // Paragraphs without blank lines.
  ['"Go," said Ann.\n"No," said Bob.\nHe left.', '"Go," said Ann.|"No," said Bob. He left.'],
  [`  ${WRAPPED}.\n  ${WRAPPED}.`, `${WRAPPED}.|${WRAPPED}.`.replaceAll("\n", " ")],
  [`${WRAPPED}.\n"Who?" ${WRAPPED}.`, `${WRAPPED}. "Who?" ${WRAPPED}.`.replaceAll("\n", " ")],
  // Pages, and numbers that are not the story.
  [
    "“I was going down to the mill when I saw the\n\n12\n\nTHE GATE\n\ngeese,” said Tom.",
    "“I was going down to the mill when I saw the geese,” said Tom.",
  ],
  [
    "“I was going down to the mill when I saw the\n\n\fgeese,” said Tom.",
    "“I was going down to the mill when I saw the geese,” said Tom.",
  ],
  [
    "It was the end of a long day at the mill.\n\n12\n\nIt rained.",
    "It was the end of a long day at the mill.|12|It rained.",
  ],
  ["Nadia Kemp¹² had 4 m² of it.³", "Nadia Kemp had 4 m² of it."],
  ["The sea rose,     5\nand fell,\nand rose.    10", "The sea rose, and fell, and rose."],
  ["One.\n~~~\nHe left.\n~~~\nThree.", "One.|He left.|Three."],
  // Project Gutenberg.
  [
    "Header\n*** START OF THIS PROJECT GUTENBERG EBOOK A\nB ***\nOne.\nEnd of Project Gutenberg's A\n\nLicence",
    "One.",
  ],
  ["Header\n\n*END*THE SMALL PRINT! Ver.1*END*\n\nOne.", "One."],
  [
    "H\n\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\nOne.\n\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\n\nL\n\n".repeat(
      2,
    ),
    "One.|One.",
  ],
])("%j", (text, expected) => {
  expect(prose(text)).toBe(expected);
});

test("a sentence on each line is not a paragraph on each line", () => {
  const sentence = `Mr. Lee walked${" on and".repeat(25)} on.`;
  const text = `${sentence}\n${sentence}\nIt rained.\nHe left.`;
  expect(prose(text)).toBe(`${sentence}|${sentence}|It rained. He left.`);
});
