import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratch } from "@referent/testing";
import { pdfOf } from "@referent/testing/pdf";
import { WRITERS } from "@referent/testing/story";
import { expect, test, vi } from "vitest";
import { standardError, standardOutput } from "../output.ts";

/** Runs a text command in this process. `.` stands for the folder of `files`. */
async function run(line: string, files: Record<string, string | Uint8Array>, prepare = (_: string) => {}) {
  const folder = scratch(files);
  prepare(folder);
  const [name, ...words] = line.split(" ");
  const command = (await import(`../commands/${name}.ts`))[name];
  const spies = [standardOutput, standardError].map((one) => vi.spyOn(one, "write").mockResolvedValue());
  await command.parseAsync(
    words.map((word) => word.replace(/^\.(?=\/|$)/, folder)),
    { from: "user" },
  );
  const [stdout, stderr] = spies.map(({ mock }) => mock.calls.join("").replaceAll(join(folder, "/"), ""));
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { stdout, stderr, status };
}

const records = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a folder gives a line of JSON for each book, and a bad one stops no other", async () => {
  const files = {
    "2.TXT.gz": gzipSync(WRITERS.text()),
    "3.epub": WRITERS.epub().subarray(0, 900),
    "4.txt": "%PDF-1.4",
    "10.Md": WRITERS.markdown(),
    "more/a.htm": WRITERS.html(),
    "more/b.EPUB": WRITERS.epub(),
    "more/cover.png": "",
    ".hidden.txt": "",
  };
  const dangle = (folder: string) => symlinkSync("nowhere", join(folder, "5.txt"));
  const { stdout, stderr, status } = await run("text . --json", files, dangle);
  expect(records(stdout).map(({ file, chapters }) => `${file} ${chapters.length}`)).toEqual([
    "2.TXT.gz 2",
    "10.Md 2",
    "more/a.htm 2",
    "more/b.EPUB 2",
  ]);
  expect(stderr).toMatch(
    /3\.epub.*BOOK_DAMAGED.*4\.txt.*PDF is cut short.*5\.txt.*FILE_NOT_FOUND.*cover\.png.*3 of 7/s,
  );
  expect(status).toBe(1);
});

test("one file gives the call's result alone, unless --jsonl asks for its name", async () => {
  const files = { "a.txt": "Go." };
  expect(records((await run("text ./a.txt --json", files)).stdout)).toEqual([{ text: "Go.", chapters: [] }]);
  expect(records((await run("text ./a.txt --jsonl", files)).stdout)).toMatchObject([{ file: "a.txt" }]);
});

test("CSV has one header, and a row for each answer with its file, chapter and line", async () => {
  const files = { "a.md": "# =1+1\n\nGo\ron", "b.html": "<p>Hi<h1>Two</h1>@me" };
  const { stdout } = await run("parse ./a.md ./b.html --csv", files);
  expect(stdout.replace(/,"?\(ROOT.*/g, "")).toBe(
    [
      "file,chapter,line,start,end,text,penn",
      "a.md,'=1+1,1,2,6,'=1+1",
      `a.md,'=1+1,3,8,13,"Go\non"`,
      "b.html,,1,0,2,Hi",
      "b.html,Two,3,4,7,Two",
      "b.html,Two,5,9,12,'@me\n",
    ].join("\n"),
  );
});

test("an empty text has no answers, and gets a warning", async () => {
  expect(await run("parse ./a.txt", { "a.txt": "\n" })).toEqual({
    stdout: "",
    stderr: "warning: a.txt holds no text\n",
    status: 0,
  });
});

const declaring = (label: string): Buffer =>
  Buffer.from(`<meta charset="${label}"><p>\xb3\xf3d\xbc`, "latin1");

test.each<[string, string, string | Buffer, string]>([
  ["a.html", "", declaring("iso-8859-2"), "łódź\n"],
  ["a.html", " --encoding latin2", declaring("utf-8"), "łódź\n"],
  ["a.txt", " --format html", "<p>a<p>b", "a\n\nb\n"],
  ["a.txt", "", "<html><p>a", "<html><p>a\n"],
  ["page", "", "<!DOCTYPE html><p>a", "a\n"],
])("%s%s is read as it says, or as the user does", async (name, flags, content, expected) => {
  expect((await run(`text ./${name}${flags}`, { [name]: content })).stdout).toBe(expected);
});

test("Word files, PDFs and subtitles are found in a folder, and a warning names its file", async () => {
  const { stdout, stderr } = await run("text . --json", {
    "a.docx": WRITERS.docx(),
    "b.PDF": pdfOf([[["Ann left.", 72, 90]], []]),
    "c.srt": "1\n00:00:01,000 --> 00:00:02,000\nGo.\n",
  });
  expect(records(stdout).map(({ text }) => text.slice(0, 9))).toEqual([
    "CHAPTER I",
    "Ann left.",
    "1\n00:00:0",
  ]);
  expect(stderr).toMatch(/^warning: b\.PDF: No text can be read on 1 of 2 pages/);
});

test.each([
  ["", false],
  [" --no-turns", true],
])("annotate%s gives a transcript's labels tokens: %s", async (flag, hasTokens) => {
  const { stdout } = await run(`annotate ./a.txt${flag}`, { "a.txt": "Ann: Are you in?\nTom: I am.\n" });
  expect([stdout.includes("\tyou\t"), stdout.includes("\tAnn\t")]).toEqual([true, hasTokens]);
});

test("a row of subtitles ends with its times", async () => {
  const { stdout } = await run("speakers ./a.vtt --csv", {
    "a.vtt": "WEBVTT\n\n00:01.500 --> 00:03.000\n<v Ann>Go.\n",
  });
  expect(stdout).toMatch(/,startTime,endTime\na\.vtt,,4,\d+,\d+,Ann,Go\.,.*,1\.5,3\n$/);
});

test("a fault in the model is not blamed on each file", async () => {
  await expect(run("parse . --model ./none", { "a.txt": "Go.", "b.txt": "Go." })).rejects.toThrow("none");
  vi.restoreAllMocks();
});

test("CoNLL-U counts characters, composes accents, and knows the space after a sentence", async () => {
  const { stdout } = await run("annotate ./a.txt", { "a.txt": "😀 Zoe\u0308 *ran*.“Go.”" });
  const rows = stdout.split("\n").map((line) => line.replace(/\t_.*\t(NER=PERSON\|)?/, " "));
  expect(rows.filter((row) => /^\d/.test(row)).map((row) => row.replace(/^\d+\t/, ""))).toEqual([
    "😀 TokenRange=0:1",
    "Zoë TokenRange=2:6",
    "ran SpaceAfter=No|TokenRange=8:11",
    ". SpaceAfter=No|TokenRange=12:13",
    "“ SpaceAfter=No|TokenRange=13:14",
    "Go SpaceAfter=No|TokenRange=14:16",
    ". SpaceAfter=No|TokenRange=16:17",
    "” SpaceAfter=No|TokenRange=17:18",
  ]);
  expect(rows.filter((row) => row.startsWith("# text"))).toEqual(["# text = 😀 Zoë ran.", "# text = “Go.”"]);
});

const SCENE = '"Ready, Carl?" asked Ida.\n\n"Nearly," said Carl.\n';

test("speakers saves the cast and the edges, and script takes an edited cast", async () => {
  let folder = "";
  await run("speakers ./a.txt --save-cast ./cast.yaml --edges ./edges.csv", { "a.txt": SCENE }, (made) => {
    folder = made;
  });
  const [cast, edges] = ["cast.yaml", "edges.csv"].map((name) => readFileSync(join(folder, name), "utf8"));
  expect(edges).toBe("Source,Target,Type,Weight\nIda,Carl,Directed,1\nCarl,Ida,Directed,1\n");
  const edited = cast.replace("name: Ida\n    aliases: []", "name: Mother\n    aliases: [Ida]");
  const { stdout } = await run("script ./a.txt --cast ./cast.yaml", { "a.txt": SCENE, "cast.yaml": edited });
  expect(stdout).toBe(
    'Mother       "Ready, Carl?"\n(narration)  asked Ida.\nCarl         "Nearly,"\n(narration)  said Carl.\n',
  );
});

test("the edges' file has no escape code from a name", async () => {
  const files = {
    "a.txt": SCENE,
    "c.json": JSON.stringify({ cast: [{ name: "\x1b[2JMa", aliases: ["Ida"] }] }),
  };
  let folder = "";
  await run("speakers ./a.txt --cast ./c.json --edges ./edges.csv", files, (made) => {
    folder = made;
  });
  expect(readFileSync(join(folder, "edges.csv"), "utf8")).toContain("\n\ufffd[2JMa,Carl,");
});

test("analyse --out takes fixed quotes for one text, and not for several", async () => {
  const cast = JSON.stringify({
    cast: [{ name: "Eve" }],
    fixed: [{ line: 3, speaker: "Eve" }],
  });
  const files = { "a.txt": SCENE, "b.txt": SCENE, "c.json": cast };
  let folder = "";
  await run("analyse ./a.txt --out ./o --cast ./c.json", files, (made) => {
    folder = made;
  });
  expect(JSON.parse(readFileSync(join(folder, "o/a.txt.json"), "utf8")).quotes[1].speaker).toBe("Eve");
  await expect(run("analyse ./a.txt ./b.txt --out ./o --cast ./c.json", files)).rejects.toThrow(
    "only one text",
  );
});

test("a script says when there are no quotes, and a cast is saved for only one text", async () => {
  expect((await run("script ./a.txt", { "a.txt": "It rained." })).stdout).toBe(
    "(narration)  It rained.\nFound no quotes.\n",
  );
  await expect(run("speakers . --save-cast ./c.yaml", { "a.txt": SCENE, "b.txt": SCENE })).rejects.toThrow(
    "only one text",
  );
});

/** Runs a command on two good books with one name and a bad one, and gives a way to read what it wrote. */
async function onShelf(line: string) {
  let folder = "";
  const files = { "in/a.txt": SCENE, "in/more/a.txt": SCENE.replaceAll("Carl", "Tom"), "in/z.epub": "PK" };
  const result = await run(line, files, (made) => {
    folder = made;
  });
  const read = (name: string) => readFileSync(join(folder, name), "utf8").replaceAll(join(folder, "/"), "");
  return { ...result, read };
}

test("script --out gives each book a folder, under one cast sheet", async () => {
  const { read, stdout, status } = await onShelf("script ./in --out ./o --as txt");
  expect(stdout).toContain("1 chapter, 2 speakers with 2 voices, and 0 doubtful lines.");
  expect(read("o/a-2/01.txt")).toContain('[Tom] "Nearly,"\n[narration] said Tom.\n');
  expect(
    read("o/cast.csv")
      .match(/^in.*?,\d,\w+/gm)
      ?.map((row) => row.replace(/,\d/, ""))
      .sort(),
  ).toEqual(["in/a.txt,Carl", "in/a.txt,Ida", "in/more/a.txt,Ida", "in/more/a.txt,Tom"]);
  expect(status).toBe(1);
});

test("characters --out has one table and one index for a folder", async () => {
  const { read } = await onShelf("characters ./in --out ./o");
  expect(read("o/words.csv")).toMatch(
    /^file,id,name,relation,word,count\n.*in\/more\/a.txt,\d,Tom,actions,say,1/s,
  );
  expect(read("o/index.html")).toContain('<a href="./a-2/index.html">in/more/a.txt</a>');
  expect(read("o/a-2/index.html")).toMatch(/<svg.*Tom: 2 mentions/s);
});

test("--edges and --html take a folder", async () => {
  const edges = (await onShelf("speakers ./in --edges ./e.csv")).read("e.csv");
  expect(edges).toMatch(
    /^Source,Target,Type,Weight,File\nIda,Carl,Directed,1,in\/a.txt\n.*Tom,Ida,Directed,1,in\/more/s,
  );
  const { read } = await onShelf("analyse ./in --html ./o --no-anaphors");
  expect(read("o/index.html")).toContain('href="./a-2.html"');
  expect(read("o/a-2.html")).toContain("said Tom");
});

test("script --out keeps fixed lines in its cast file, and replaces nothing", async () => {
  let folder = "";
  const files = { "a.txt": SCENE, "c.yaml": "fixed: [{ line: 3, speaker: null }]" };
  const { stdout } = await run("script ./a.txt --cast ./c.yaml --out ./o", files, (made) => {
    folder = made;
  });
  expect(stdout).toContain("0 doubtful lines");
  expect(readFileSync(join(folder, "o/cast.yaml"), "utf8")).toContain(
    "fixed:\n  - line: 3\n    speaker: null",
  );
  await expect(run("script ./a.txt --out .", files)).rejects.toThrow("OUTPUT_EXISTS");
  await expect(run("script ./a.txt --as ssml", files)).rejects.toThrow("--as needs --out");
});
