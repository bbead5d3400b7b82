// Scores the verbs that `characters` gives as actions, from raw text, against GUM's gold dependencies.
// node tooling/bench/actions.js GUM/dev [--all]

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { characters } from "../../packages/referent/dist/index.js";
import { printHeading, printRow } from "../figures.js";

/** A document's text, and its words with their offsets. `subjects` are a verb's, by the enhanced dependencies. */
function readGum(file) {
  const content = String(file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file));
  const [words, mentions] = [[], []];
  let text = "";
  for (const block of content.trim().split(/\n\s*\n/)) {
    let at = text.length;
    text += `${/^# newpar/m.test(block) && text ? "\n\n" : text && " "}${/^# text = (.*)/m.exec(block)[1]}`;
    const rows = block.split("\n").filter((line) => /^\d+\t/.test(line));
    const own = rows.map((row) => {
      const [, form, lemma, pos, , features, head, , edges, misc] = row.split("\t");
      const start = text.indexOf(form, at);
      if (start >= 0) at = start + form.length;
      return { form, lemma, pos, features, head: head - 1, edges, misc, start, end: at, subjects: [] };
    });
    const open = [];
    for (const [i, word] of own.entries()) {
      for (const [, head] of word.edges.matchAll(/(?:^|\|)(\d+):(?:nsubj|obl:agent)(?=\||$)/g))
        own[head - 1].subjects.push(word);
      const marks = /Entity=([^|]*)/.exec(word.misc)?.[1] ?? "";
      for (const [, entity, type, shuts, closed] of marks.matchAll(/\((\d+)-(\w+)[^()]*(\))?|(\d+)\)/g)) {
        if (entity) open.push({ entity, type, first: i });
        if (!shuts && !closed) continue;
        const [mention] = open.splice(
          open.findLastIndex((one) => one.entity === (closed ?? entity)),
          1,
        );
        if (mention?.type !== "person") continue;
        const span = own.slice(mention.first, i + 1);
        const head = span.find((one) => one.pos !== "PUNCT" && (one.head < mention.first || one.head > i));
        if (head) mentions.push({ entity: mention.entity, head, start: span[0].start, end: word.end });
      }
    }
    words.push(...own);
  }
  for (const mention of mentions) mention.head.person ??= mention;
  return { text, words, mentions };
}

/** One person whom the text singles out: by a name, or as "he", "she" or "I". */
const isIndividual = ({ head }) =>
  /^(he|she|I|his|her|my)$/.test(head.lemma) ||
  (head.pos === "PROPN" && head.features.includes("Number=Sing"));

const { values, positionals } = parseArgs({ allowPositionals: true, options: { all: { type: "boolean" } } });
const [folder] = positionals;
const counts = { given: 0, right: 0, samePerson: 0, individual: 0, individualFound: 0, any: 0, anyFound: 0 };
for (const name of readdirSync(folder).filter((one) => /\.conllu(\.gz)?$/.test(one))) {
  const { text, words, mentions } = readGum(join(folder, name));
  const individuals = new Set(mentions.filter(isIndividual).map(({ entity }) => entity));
  const found = new Set();
  for (const { actions } of (await characters(text, { ...values })).characters) {
    const byEntity = new Map();
    for (const { start, end, mention } of actions.flatMap(({ uses }) => uses)) {
      const verb = words.find((word) => word.start < end && start < word.end && word.pos === "VERB");
      const subject = verb?.subjects.find(({ person }) => person?.start <= mention && mention < person.end);
      counts.given++;
      if (!subject) continue;
      counts.right++;
      found.add(`${verb.start} ${subject.start}`);
      byEntity.set(subject.person.entity, (byEntity.get(subject.person.entity) ?? 0) + 1);
    }
    counts.samePerson += Math.max(0, ...byEntity.values());
  }
  for (const verb of words.filter(({ pos }) => pos === "VERB")) {
    for (const subject of verb.subjects.filter(({ person }) => person)) {
      for (const kind of individuals.has(subject.person.entity) ? ["any", "individual"] : ["any"]) {
        counts[kind]++;
        counts[`${kind}Found`] += Number(found.has(`${verb.start} ${subject.start}`));
      }
    }
  }
}

printHeading(["Measure"], ["Verbs", "Share"]);
for (const [measure, part, whole] of [
  ["Precision", counts.right, counts.given],
  [
    "Precision, if the subject must also be the character's commonest gold person",
    counts.samePerson,
    counts.given,
  ],
  ["Recall, for individuals", counts.individualFound, counts.individual],
  ["Recall, for every subject of the type person", counts.anyFound, counts.any],
])
  printRow([measure, whole, ((100 * part) / whole).toFixed(1)]);
