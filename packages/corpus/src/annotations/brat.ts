// brat's standoff format: NAME.ann beside NAME.txt.
import { excerpt, type Place } from "@referent/common";
import type { Line } from "@referent/common/node";
import {
  type AnnotatedText,
  invalidAnnotation,
  type Mark,
  type MarkLink,
  spanFitter,
} from "./annotated-text.ts";

const SPAN = /^(T\S*)\s+(\S+) (\d+ \d+(?:;\d+ \d+)*)(?:\s(.*))?$/;
const RELATION = /^R\S*\s+(\S+) [^\s:]+:(\S+) [^\s:]+:(\S+)$/;
const EQUIVALENCE = /^\*\s+(\S+) (\S+(?: \S+)+)$/;
const EVENT = /^(E\S*)\s+[^\s:]+:(\S+)((?: [^\s:]+:\S+)*)$/;
const SPEAKER = /^(?:[AM]\S*\s+speaker|#\S*\s+AnnotatorNotes) (\S+)\s+(.+)$/i;
/** Other attributes, normalisations and notes. */
const UNUSED = /^([AMN]\d|#)/;

export function readBrat(id: string, text: string, lines: Line[], file: string): AnnotatedText {
  const fit = spanFitter(text);
  const marks = new Map<string, Mark>();
  for (const { text: row, line } of lines) {
    const [, name, label, offsets, words] = SPAN.exec(row) ?? [];
    if (!name) continue;
    const place = { file, line };
    if (marks.has(name))
      throw invalidAnnotation(place, `${name} is defined twice`, "Give each span its own id.");
    const bounds = offsets.split(/[ ;]/).map(Number);
    // brat cuts a span at each line end, so the pieces are taken as one.
    const [start, end, characters] = [
      bounds[0],
      bounds[bounds.length - 1],
      bounds.length > 2 ? [...text] : [],
    ];
    const pieces = offsets
      .split(";")
      .map((piece) => characters.slice(...piece.split(" ").map(Number)).join(""));
    const isWhole = bounds.length === 2 || pieces.join(" ") !== words;
    marks.set(name, {
      ...fit({ start, end, text: isWhole ? words : undefined }, name, place),
      label: label.toLowerCase(),
      place,
    });
  }
  const events = new Map(
    lines.map(({ text: row }) => (EVENT.exec(row) ?? []).slice(1, 3) as [string, string]),
  );
  function markOf(name: string, place: Place): Mark {
    const mark = marks.get(events.get(name) ?? name);
    if (mark) return mark;
    throw invalidAnnotation(place, `there is no span ${excerpt(name)}`, "Restore it, or delete this line.");
  }

  const links: MarkLink[] = [];
  for (const { text: row, line } of lines) {
    const place = { file, line };
    const link = (label: string, from: string, to: string): number =>
      links.push({ label: label.toLowerCase(), from: markOf(from, place), to: markOf(to, place) });
    const [relation, equivalence, event, speaker] = [RELATION, EQUIVALENCE, EVENT, SPEAKER].map((form) =>
      form.exec(row),
    );
    if (relation) link(relation[1], relation[2], relation[3]);
    else if (equivalence)
      for (const name of equivalence[2].split(" ")) link(equivalence[1], name, equivalence[2].split(" ")[0]);
    else if (event)
      for (const [, role, name] of event[3].matchAll(/([^\s:]+):(\S+)/g)) link(role, event[2], name);
    else if (speaker)
      markOf(speaker[1], place).speaker = row[0] === "#" ? speaker[2] : speaker[2].replaceAll("_", " ");
    else if (row !== "" && !SPAN.test(row) && !UNUSED.test(row))
      throw invalidAnnotation(
        place,
        `${excerpt(row)} is no line of brat's`,
        'A span is written "T1<tab>Label 0 3<tab>Ann".',
      );
  }
  return { id, file, text, marks: [...marks.values()], links, fields: {} };
}
