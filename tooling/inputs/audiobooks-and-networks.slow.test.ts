// What `script --out` and `characters --out` write, as other programs read it. REFERENT_PYTHON names a Python that
// has networkx and pandas.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { referent, scratch } from "../../packages/testing/src/index.ts";
import { has, python } from "./tools.fixture.ts";

// Model-written.
const BOOK = `CHAPTER I

Ann met Tom at the gate. Mrs. Reed watched them.

"Is <audio src='x'/> late, Tom?" asked Ann.

"It is very late, Ann," said Tom.

CHAPTER II

Mrs. Reed locked the gate behind Tom.
`;
const NAME = `=<b a="1">Ann</b> &amp; ]]>, 'x'`;
const CAST = JSON.stringify({ cast: [{ name: NAME, aliases: ["Ann"], gender: "female" }] });

/** In hertz, by autocorrelation: the median over the loud frames of 16-bit sound. */
function pitchOf(wav: Buffer): number {
  const rate = wav.readUInt32LE(24);
  const samples = Array.from({ length: (wav.length - 44) >> 1 }, (_, i) => wav.readInt16LE(44 + 2 * i));
  const pitches: number[] = [];
  for (let at = 0; at + 1024 < samples.length; at += 512) {
    const likeness = (lag: number): number =>
      samples.slice(at, at + 512).reduce((sum, value, i) => sum + value * samples[at + i + lag], 0);
    if (likeness(0) < 1e9) continue;
    const scores = Array.from({ length: 300 }, (_, i) => likeness(60 + i));
    pitches.push(rate / (60 + scores.indexOf(Math.max(...scores))));
  }
  return pitches.sort((a, b) => a - b)[pitches.length >> 1];
}

test.runIf(has("espeak-ng", "espeak-ng", "--version"))("espeak-ng speaks a chapter in several voices", () => {
  const cwd = scratch({ "book.txt": BOOK });
  expect(referent(["script", "book.txt", "--out", "out", "--as", "ssml"], { cwd }).status).toBe(0);
  const ssml = readFileSync(join(cwd, "out/01-chapter-i.ssml"), "utf8");
  const speak = (input: string, ...flags: string[]): Buffer =>
    execFileSync("espeak-ng", ["-m", "--stdin", ...flags], { input, maxBuffer: 1 << 26 });
  const sound = (input: string): Buffer => speak(input, "--stdout");

  const whole = sound(ssml);
  expect(whole.length / (2 * whole.readUInt32LE(24))).toBeGreaterThan(10);
  const voices = [...new Set(ssml.match(/<voice [^>]*>/g))];
  expect(voices).toHaveLength(3);
  // Each voice is heard: the chapter sounds different with any other in its place.
  for (const [i, voice] of voices.entries())
    expect(sound(ssml.replaceAll(voice, voices[(i + 1) % 3])).equals(whole)).toBe(false);
  const [ann, tom] = [/<voice.*Tom\?.*/, /<voice.*very late.*/].map((line) =>
    pitchOf(sound(`<speak>${line.exec(ssml)?.[0]}</speak>`)),
  );
  expect(ann).toBeGreaterThan(1.3 * tom);
  // The tag in Ann's line is read out, as phonemes show.
  expect(String(speak(ssml, "-q", "-x"))).toMatch(/O:dI\S*oU/);
});

const READ = `
import json, networkx, pandas
tables = {name: pandas.read_csv(f"out/{name}.csv") for name in ["characters", "presence", "words", "speaks", "appears"]}
books = []
for book in ["a", "b"]:
    own = {name: table[table.file.str.endswith(book + ".txt")] for name, table in tables.items()}
    graphs = [networkx.read_gexf(f"out/{book}/{name}.gexf") for name in ["speaks", "appears"]]
    books.append({
        "graphs": [len(graphs[0]), *[graph.number_of_edges() for graph in graphs]],
        "tables": [len(own[name]) for name in ["characters", "speaks", "appears"]],
        "directed": [graph.is_directed() for graph in graphs],
        "weights": [[graph.size("weight"), int(own[name].weight.sum())] for graph, name in zip(graphs, ["speaks", "appears"])],
        "mentions": [sum(n for _, n in graphs[1].nodes("mentions")), int(own["presence"].mentions.sum())],
        "node": graphs[0].nodes["0"],
        "name": own["characters"].name.iloc[0],
    })
print(json.dumps(books))`;

test.runIf(has("networkx and pandas", python, "-c", "import networkx, pandas"))(
  "networkx and pandas read a shelf's files, with the counts that were printed",
  () => {
    const shorter = BOOK.replace(/Mrs\. Reed.*/g, "");
    const cwd = scratch({ "shelf/a.txt": BOOK, "shelf/b.txt": shorter, "cast.json": CAST });
    const { stdout } = referent(["characters", "shelf", "--cast", "cast.json", "--out", "out"], { cwd });
    const printed = Array.from(
      stdout.matchAll(/^(\d+) characters?, (\d+) edges? .*, and (\d+) of/gm),
      (line) => line.slice(1).map(Number),
    );
    expect(printed.map(([characters]) => characters)).toEqual([3, 2]);
    const books = JSON.parse(execFileSync(python, ["-c", READ], { cwd, encoding: "utf8" }));
    for (const [i, counts] of printed.entries()) {
      const { weights, mentions, ...book } = books[i];
      expect(book).toMatchObject({
        graphs: counts,
        tables: counts,
        directed: [true, false],
        node: { label: NAME, gender: "female", lines: 1 },
        name: `'${NAME}`,
      });
      for (const [inGraph, inTable] of [...weights, mentions])
        expect([inGraph, inGraph > 0]).toEqual([inTable, true]);
    }
  },
);
