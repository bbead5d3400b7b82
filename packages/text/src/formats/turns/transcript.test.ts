// The texts here are model-written.
import { docxOf } from "@referent/testing/story";
import { expect, test } from "vitest";
import { readDocument } from "../../read-document.ts";
import { played, titles } from "../prose.fixture.ts";
import { readLayout } from "../read-layout.ts";

const TURNS = [
  ["Priya Shah", "Who signed it?"],
  ["Zoë Okafor", "I will ask Marcus. He knows."],
  ["Priya Shah", "Thanks."],
];
const written = (write: (name: string, words: string, i: number) => string, between = "\n"): string =>
  TURNS.map(([name, words], i) => write(name, words, i)).join(between);
const PLAIN = written((name, words) => `<${name}>${words}`, "|");
const TIMED = written((name, words, i) => `<${name} ${60 + i}-${Math.min(62, 61 + i)}>${words}`, "|");

test.each<[string, (name: string, words: string, i: number) => string, string]>([
  ["a colon", (name, words) => `${name}: ${words}`, PLAIN],
  ["a no-break space", (name, words) => `${name.replace(" ", "\u00a0")}:\u00a0${words}`, PLAIN],
  ["a decomposed accent", (name, words) => `${name.normalize("NFD")}: ${words}`, PLAIN],
  ["no space", (name, words) => `${name}:${words}`, PLAIN],
  ["bold", (name, words) => `**${name}:** ${words}`, PLAIN],
  ["bold before the colon", (name, words) => `**${name}**: ${words}`, PLAIN],
  ["a bullet", (name, words) => `- ${name}: ${words}`, PLAIN],
  ["a captioner's arrows", (name, words) => `>> ${name}: ${words}`, PLAIN],
  ["a role", (name, words) => `${name} (Sales): ${words}`, PLAIN],
  ["a line of its own", (name, words) => `${name}:\n${words}`, PLAIN],
  ["a bold line", (name, words) => `**${name}**\n${words}`, PLAIN],
  ["a time first", (name, words, i) => `[00:01:0${i}] ${name}: ${words}`, TIMED],
  ["a time after", (name, words, i) => `${name} (01:0${i}): ${words}`, TIMED],
  ["an escaped time after the colon", (name, words, i) => `${name}: \\[01:0${i}\\] ${words}`, TIMED],
  ["a time beside it", (name, words, i) => `${name}  1:0${i}\n${words}`, TIMED],
  ["a time under it", (name, words, i) => `${name}:\n1:0${i}\n${words}`, TIMED],
  ["a time above it", (name, words, i) => `1:0${i}\n${name}\n${words}`, TIMED],
  ["brackets and a time", (name, words, i) => `[${name}] 00:01:0${i}\n${words}`, TIMED],
  ["a chat's addressee", (name, words, i) => `00:01:0${i} From ${name} to Everyone:\n\t${words}`, TIMED],
  ["a picture", (name, words, i) => `![](a.png) **${name}** 1:0${i}\n${words}`, TIMED],
  ["tabs", (name, words, i) => `00:01:0${i}\t${name}\t${words}`, TIMED],
])("a label with %s, however the file is saved", (_, write, expected) => {
  const text = written(write);
  for (const saved of [
    text,
    written(write, "\n\n"),
    text.replaceAll("\n", " \r\n\r\n"),
    `\ufeff\n${text.replaceAll("\n", "\r")}\n`,
  ])
    expect(played(saved)).toBe(expected);
  expect(played(written(write, "\n\n"), "markdown")).toBe(expected);
  expect(played(Buffer.from(`\ufeff${text}`, "utf16le"))).toBe(expected);
  expect(played(written((name, words, i) => write(name.toUpperCase(), words, i))).toLowerCase()).toBe(
    expected.toLowerCase(),
  );
});

test("labels in small letters are labels", () => {
  expect(played(written((name, words) => `${name}: ${words}`).toLowerCase())).toBe(PLAIN.toLowerCase());
});

test("a transcript is found in a Word file and in a page", () => {
  const docx = written(
    (name, words, i) => `<w:p><w:r><w:t>${name}  1:0${i}</w:t><w:br/><w:t>${words}</w:t></w:r></w:p>`,
  );
  expect(played(docxOf(docx))).toBe(TIMED);
  expect(
    played(
      written((name, words) => `<p><b>${name}:</b> ${words}`),
      "html",
    ),
  ).toBe(PLAIN);
});

test.each([
  ["Tom Okafor: I will ask Marcus. He signed it.", "<Tom Okafor>I will ask Marcus. He signed it."],
  [
    "Date: 3 May\nPresent: Ann, Tom\n\nAnn: I went.\n\nIt was shut.\n\nTom: Did you? [laughs] [The board] knew.\nNote: the tape ends.",
    "Date: 3 May Present: Ann, Tom|<Ann>I went.|+It was shut.|<Tom>Did you? [The board] knew.|Note: the tape ends.",
  ],
  [
    'DR. LEE: I told you what he said to the man we call\nMarcus: "Go home."\nSPEAKER_01: (coughs)\nDR. LEE: Well?',
    '<DR. LEE>I told you what he said to the man we call Marcus: "Go home."|<DR. LEE>Well?',
  ],
  [
    "Ann 0:01\nI went.\n\n0:09\nYou know.\n\nTom 1:00:00\nYes.",
    "<Ann 1-9>I went.|<Ann 9-3600>You know.|<Tom 3600-3600>Yes.",
  ],
  ["Q. Did you go?\nA. I did.\nQ. When?\nA. In May.", "<Q>Did you go?|<A>I did.|<Q>When?|<A>In May."],
  // Plays.
  [
    "ACT I\n\nSCENE I. A kitchen.\n\n[Ada enters.]\n\nAda.  Is it hot?  [Sits.]  I hope so.\n\nBram.  [Bowing].  It is (as you know).\n\nBram pours.\n\nAda (smiling).  Good.\n\nBram.  No.",
    "#ACT I|#SCENE I. A kitchen.|[Ada enters.]|<Ada>Is it hot?|[Sits.]|<Ada>I hope so.|[Bowing].|<Bram>It is (as you know).|Bram pours.|(smiling)|<Ada>Good.|<Bram>No.",
  ],
  [
    "SCENE II.\n\nADA.\nI wait,\nAnd wait.\n\nEnter Bram.\n\nBRAM.\nHere.\n\n[Exit Ada.]\n\nNow I am alone.",
    "#SCENE II.|<ADA>I wait, And wait.|Enter Bram.|<BRAM>Here.|[Exit Ada.]|<BRAM>Now I am alone.",
  ],
  [
    "FADE IN:\n\nINT. MILL - DAY\n\nAda waits.\n\n      ADA (V.O.)\n    (softly)\n  I know.\n\nThe wheel turns.\n\n      ADA (CONT'D)\n  Go.\n\nCUT TO:",
    "#INT. MILL - DAY|Ada waits.|(softly)|<ADA>I know.|The wheel turns.|<ADA>Go.",
  ],
])("%j", (text, expected) => {
  expect(played(text)).toBe(expected);
});

const STORY = "The road ran on between low hills, and nobody passed us all that afternoon.\n\n";

test.each([
  "Note: I left early.\nDate: 3 May",
  "From: Ann Lee\nTo: Tom\nSubject: Are you in?\n\nI hope you are.",
  "Apple: a round fruit.\nPear: a longer one.\nPlum: a small one.",
  "Colour: red\nSize: large\n\nColour: blue\nSize: small",
  "She had one rule.\nShe said: I never wait.\nHe said: Do you not?",
  "INTRODUCTION\nWe asked why.\n\nMETHODS\nWe counted them.",
  "Yes. I know.\n\nNo. You do not.\n\nYes. I do.\n\nNo. Why?",
  "Warning: you may fall.\n\nTip: you can hold on.\n\nWarning: we mean it.",
  "Engine:\n- We made it faster.\n\nPage:\n- You can print.\n\nEngine:\n- We made it smaller.",
  "Luke 3:16\nI read it aloud.",
  `${STORY.repeat(4)}Ann: Are you in?\nTom: I am.\nAnn: Good.\n\n${STORY.repeat(4)}`,
])("ordinary prose has no turns: %j", (text) => {
  expect(readLayout(text).turns).toEqual([]);
});

test("the user's word overrules the guess, either way", () => {
  const glossary = "Apple: a round fruit.\nPear: a longer one.";
  expect(played(glossary, "transcript")).toBe("<Apple>a round fruit.|<Pear>a longer one.");
  expect(
    readLayout(
      written((name, words) => `${name}: ${words}`),
      { turns: false },
    ).turns,
  ).toEqual([]);
  expect(readLayout("It rained.", { format: "transcript" }).warnings).toEqual([
    expect.stringContaining("No label"),
  ]);
});

test("a turn is one speech, whatever marks it holds, and its label has no token", () => {
  const { tokens, quotes } = readDocument('Ann: I said "no.\n\n"Never."\nTom: One');
  expect(tokens.map(({ form }) => form).join(" ")).toBe('I said " no . " Never . " One');
  expect(quotes).toEqual([
    { start: 0, end: 9, speech: true, label: "Ann" },
    { start: 9, end: 10, speech: true, label: "Tom" },
  ]);
});

test("scenes are chapters, and a speech is never one", () => {
  const scene = "\n\nADA: Chapter 2\n\nBRAM: I see.\n\n";
  expect(titles(`ACT I\n\nScene 1${scene}Scene 2${scene}ACT II\n\nScene 1${scene}`)).toEqual([
    "Scene 1",
    "Scene 2",
    "Scene 1",
  ]);
  expect(titles(`FIRST ACT${scene}SECOND ACT${scene}`)).toEqual(["FIRST ACT", "SECOND ACT"]);
});
