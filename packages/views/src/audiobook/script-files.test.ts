import { finish } from "@referent/text";
import { expect, test } from "vitest";
import { tableToCsv } from "../csv.ts";
import { bookNamer, scriptFiles, scriptTables } from "../files.ts";
import { audiobookOf } from "../index.ts";
import { sceneOf, scriptFor } from "../story.fixture.ts";

const NAME = "=<i>Ann</i> &amp;\x1b\uffff";
const script = scriptFor(
  ["A word first.", "# Chapter 1: ../a", [NAME, 0.5, "Is 1 < 2 & so?"], "It was.", "# Chapter 2", ["Tom"]],
  { [NAME]: { voice: 'a"<b>' }, Tom: { gender: "male" } },
);
const chapter = (format) => scriptFiles(script, format, "<u>").get(`01-chapter-1-a.${format}`);

test("files sort in order, and no title leaves the folder", () => {
  expect([...scriptFiles(script, "txt", "").keys()]).toEqual([
    "00.txt",
    "01-chapter-1-a.txt",
    "02-chapter-2.txt",
  ]);
});

test("SSML has voices and pauses, and markup stays text", () => {
  expect(
    chapter("ssml")
      .replace(/\n\s*/g, "")
      .replace(/^.*?<p>/, "<p>"),
  ).toBe(
    '<p><voice gender="female" variant="1">Chapter 1: ../a</voice></p><break time="1500ms"/>' +
      '<p><voice name="a&quot;&lt;b>">"Is 1 &lt; 2 &amp; so?"</voice></p><break time="500ms"/>' +
      '<p><voice gender="female" variant="1">It was.</voice></p><break time="500ms"/></speak>',
  );
});

test("HTML marks the doubtful line, the index links to it, and markup stays text", () => {
  const files = scriptFiles(script, "html", "<u>");
  const [{ start }] = script.doubts;
  expect(chapter("html")).toMatch(new RegExp(`id="at-${start}">[^<]*\\?</b>&nbsp;<span class="doubtful">`));
  expect(files.get("02-chapter-2.html")).not.toContain('class="doubtful"');
  expect(files.get("index.html")).toContain(`href="./01-chapter-1-a.html#at-${start}"`);
  for (const text of ["<i>", "<u>", "\x1b", "&amp;"]) expect([...files.values()].join()).not.toContain(text);
});

test("text has a label for each part, and JSON Lines join up to the source", () => {
  expect(scriptFiles(script, "txt", "").get("02-chapter-2.txt")).toBe(
    '[heading] Chapter 2\n\n[Tom] "It is so."\n',
  );
  const records = chapter("jsonl").trimEnd().split("\n").map(JSON.parse);
  expect(records.map(({ text }) => text).join("")).toBe(
    '# Chapter 1: ../a\n\n"Is 1 < 2 & so?"\n\nIt was.\n\n',
  );
  expect(records[1]).toMatchObject({ speaker: NAME, voice: 'a"<b>', doubtful: true, opensParagraph: true });
});

test("a spreadsheet does not run a name", () => {
  expect(tableToCsv(scriptTables(script).get("cast.csv"), "a.txt").rows).toMatch(
    /^a\.txt,0,'=<i>Ann<\/i> &amp;\ufffd/,
  );
});

test("books whose names are alike, reserved or empty get names of their own", () => {
  const names = ["A b.txt", "a-b.epub", "a b 2.txt.gz", "CON.txt", "index.html", "...", "é".repeat(300)];
  expect(names.map(bookNamer())).toEqual([
    "a-b",
    "a-b-2",
    "a-b-2-2",
    "con-2",
    "index-2",
    "book",
    "é".repeat(48),
  ]);
});

test("a subtitle's time goes with its line", () => {
  const scene = sceneOf([["Ann", 0.5]]);
  scene.quotes[0].time = { start: 3725.5, end: 3727 };
  const timed = finish(audiobookOf(scene));
  expect(scriptFiles(timed, "txt", "").get("01.txt")).toBe('[Ann? 1:02:05] "It is so."\n');
  expect(scriptTables(timed).get("doubts.csv").rows).toMatchObject([{ startTime: 3725.5 }]);
});
