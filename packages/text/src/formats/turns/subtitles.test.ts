// The texts here are model-written.
import { expect, test } from "vitest";
import { played } from "../prose.fixture.ts";
import { readLayout } from "../read-layout.ts";

const times = (i: number, mark: string): string =>
  `00:00:0${2 * i + 1}${mark}000 --> 00:00:0${2 * i + 2}${mark}500`;
const srt = (cues: string[]): string =>
  cues.map((cue, i) => `${i + 1}\n${times(i, ",")}\n${cue}\n`).join("\n");
const vtt = (cues: string[], id = (_: number) => ""): string =>
  `WEBVTT - Geese\nKind: captions\n\nSTYLE\n::cue { color: red }\n\n${cues.map((cue, i) => `${id(i)}${times(i, ".")} align:start\n${cue}\n`).join("\nNOTE Ann: check this\n\n")}`;

test.each([
  [["I spoke to Mr.", "Lee about it.", "Good."], "<1-4.5>I spoke to Mr. Lee about it.|<5-6.5>Good."],
  [
    ["Zoë Shah: I spoke to Lena", "Zoë Shah: and she agreed.", "Tom: Good."],
    "<Zoë Shah 1-4.5>I spoke to Lena and she agreed.|<Tom 5-6.5>Good.",
  ],
  [
    ["<v Ann Lee>Can you\nhear me?</v>", "<v.loud Tom>Yes.</v> <v Ann Lee>Good."],
    "<Ann Lee 1-2.5>Can you hear me?|<Tom 3-4.5>Yes.|<Ann Lee 3-4.5>Good.",
  ],
  [["<v Ann>I think</v>", "<v Ann>so</v>", "<v Tom>no</v>"], "<Ann 1-4.5>I think so|<Tom 5-6.5>no"],
  [["- Who is it?\n- Me.", "-Go. -Why?"], "<1-2.5>Who is it?|<1-2.5>Me.|<3-4.5>Go.|<3-4.5>Why?"],
  [
    ["ANN:\nGo home.", "I will.", "<i>TOM (V.O.):</i> No."],
    "<ANN 1-2.5>Go home.|<3-4.5>I will.|<TOM 5-6.5>No.",
  ],
  [
    [
      '{\\an8}<font color="red">Un<b>real</b></font> &amp; <00:00:01.500><c>odd</c>.',
      "[door slams]",
      "♪ La la ♪",
    ],
    "<1-2.5>Unreal & odd.|<5-6.5>La la",
  ],
  [
    ["[Ann] I thought...", "...you knew.", "[Ann] (sighs) It is", "42"],
    "<Ann 1-4.5>I thought... ...you knew.|<Ann 5-8.5>It is 42",
  ],
  [
    ["Remember: shut it.", "Fine.", "Here it is: a goose."],
    "<1-2.5>Remember: shut it.|<3-4.5>Fine.|<5-6.5>Here it is: a goose.",
  ],
])("%j is read the same from SRT and WebVTT, however they are saved", (cues, expected) => {
  for (const text of [srt(cues), vtt(cues), vtt(cues, (i) => `cue ${i}\n`)]) {
    const saved = [
      text,
      `\ufeff\n${text.replaceAll("\n", " \r\n")}`,
      text.replaceAll("\n", "\r").trimEnd(),
      text.replaceAll("\n", "\n\n"),
      text.replace("WEBVTT", "webvtt").replaceAll("<v", "<V"),
      Buffer.from(`\ufeff${text}`, "utf16le"),
    ];
    expect(saved.map((one) => played(one))).toEqual(saved.map(() => expected));
  }
  expect(played(srt(cues).replaceAll("\n\n", "\n"))).toBe(expected);
  expect(played(srt(cues).toUpperCase()).toLowerCase()).toBe(expected.toLowerCase());
});

test("a sentence does not run on over a long silence", () => {
  expect(played("0:01 --> 0:02\nso then\n\n0:20 --> 0:21\nwe left", "srt")).toBe(
    "<1-2>so then|<20-21>we left",
  );
});

test("live captions, which show each line twice, are read once", () => {
  const cues = ["we<00:00:01.200><c> left</c>", "we left", "we left\nat<00:00:05.200><c> dawn</c>"];
  expect(played(vtt(cues))).toBe("<1-6.5>we left at dawn");
});

test.each([
  ["a broken time", srt(["Go.", "No."]).replace("04,500", "0x,500"), 6],
  ["a cue without times", srt(["Go.", "No.", "Yes."]).replace(`${times(1, ",")}\n`, ""), 5],
  ["a file cut short in its times", srt(["Go.", "No."]).slice(0, -22), 6],
  ["a file cut short after a number", `${srt(["Go."])}\n2\n`, 5],
  ["no cue", "Ann left.", 1],
])("%s is refused at its line", (_, text, line) => {
  expect(() => readLayout(text, { format: "srt", file: "a.srt" })).toThrow(
    new RegExp(`^a.srt:${line}: .*SUBTITLES_INVALID`),
  );
});
