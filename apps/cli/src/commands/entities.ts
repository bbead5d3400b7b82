import type { EntitiesResult, Entity, Mention } from "referent";
import { count, counted, table } from "../format.ts";
import { inert, paint, type Style, usesColour } from "../highlight.ts";
import { castOption, withCorrections } from "../text/speaker-options.ts";
import { textCommand } from "../text-command.ts";
import { tierOption } from "../tier-option.ts";

const COLOURS: Style[] = ["cyan", "yellow", "green", "magenta", "blue", "red"];
const TABLE_ROWS = 20;
const OTHER_WORDS = 4;
const WIDEST_CELL = 32;

const shortened = (text: string): string =>
  text.length > WIDEST_CELL ? `${inert(text).slice(0, WIDEST_CELL - 1)}…` : inert(text);

/** The six commonest entities have a colour each, and the rest share them, underlined. */
const stylesOf = (rank: number): Style[] => [
  COLOURS[rank % COLOURS.length],
  rank < COLOURS.length ? "bold" : "underline",
];

/** The text with each mention in its entity's colour, or without colour in brackets with its entity's id. */
function markedText(text: string, ranked: Entity[]): string {
  const mentions = ranked
    .flatMap(({ id, mentions }, rank) => mentions.map((mention) => ({ ...mention, id, rank })))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const open: typeof mentions = [];
  let [marked, copied] = ["", 0];
  function copyTo(end: number): void {
    const [words, inner] = [text.slice(copied, end), open.at(-1)];
    marked += inner ? words.replace(/.+/g, (line) => paint(line, ...stylesOf(inner.rank))) : words;
    copied = Math.max(copied, end);
  }
  function closeBefore(offset: number): void {
    for (let inner = open.at(-1); inner && inner.end <= offset; inner = open.at(-1)) {
      copyTo(inner.end);
      open.pop();
      if (!usesColour()) marked += `]${inner.id}`;
    }
    copyTo(offset);
  }
  for (const mention of mentions) {
    closeBefore(mention.start);
    open.push(mention);
    if (!usesColour()) marked += "[";
  }
  closeBefore(text.length);
  return marked.trimEnd();
}

/** Its commonest wordings besides its name. */
function otherWords(name: string, mentions: Mention[]): string {
  const counts = new Map<string, { text: string; times: number }>();
  for (const { text } of mentions) {
    const seen = counts.get(text.toLowerCase());
    counts.set(text.toLowerCase(), { text: seen?.text ?? text, times: (seen?.times ?? 0) + 1 });
  }
  counts.delete(name.toLowerCase());
  const commonest = [...counts.values()].sort((a, b) => b.times - a.times).slice(0, OTHER_WORDS);
  return commonest.map(({ text }) => shortened(text)).join(", ");
}

function describe({ entities }: EntitiesResult, text: string): string[] {
  if (entities.length === 0) return ["Found no entities."];
  const repeated = entities.filter(({ mentions }) => mentions.length > 1);
  const ranked = (repeated.length > 0 ? repeated : entities).toSorted(
    (a, b) => b.mentions.length - a.mentions.length,
  );
  const main = ranked.slice(0, TABLE_ROWS);
  const [heading, ...rows] = table([
    ["Entity", "Id", "Type", "Gender", "Mentions"],
    ...main.map(({ name, id, type, gender = "", mentions }) => [
      shortened(name),
      `${id}`,
      type,
      gender,
      count(mentions.length),
    ]),
  ]);
  const more = entities.length - main.length;
  return [
    markedText(text, ranked),
    "",
    paint(`${heading}  Also as`, "dim"),
    ...main.map(({ name, mentions }, rank) =>
      `${paint(rows[rank], stylesOf(rank)[0])}  ${otherWords(name, mentions)}`.trimEnd(),
    ),
    ...(more > 0 ? [paint(`${counted(more, "other")}, which --json and --csv list.`, "dim")] : []),
  ];
}

export const entities = textCommand({
  name: "entities",
  description: 'find the people, places and things of a text, and which of them each "she" or "it" is',
  examples: ["entities chapter.txt", "entities novel.epub --tier base --csv"],
  prepare: async (flags, several) => ({ options: await withCorrections(flags, several) }),
  describe,
  rows: (result) =>
    result.entities
      .flatMap(({ id, name, type, gender, mentions }) =>
        mentions.map((one) => ({ ...one, entity: id, name, type, gender })),
      )
      .sort((a, b) => a.start - b.start),
  columns: ["text", "entity", "name", "type", "gender", "score", "form"],
})
  .addOption(castOption())
  .addOption(tierOption())
  .option("--model <model>", "a coreference model (default: coref)");
