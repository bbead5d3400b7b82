// One model-written text, with its annotations in each format. The emoji makes code points differ from our offsets.
export const TEXT = '😀 Šumava left. This upset Tom Lee.\n"Stay," he told her.\n';

const characters = [...TEXT];
const at = (words: string) => {
  const start = [...TEXT.slice(0, TEXT.lastIndexOf(words))].length;
  const end = start + [...words].length;
  return { start, end, text: characters.slice(start, end).join("") };
};

const SPANS = [
  ["Person", "Šumava"],
  ["Person", "her"],
  ["Person", "Tom Lee"],
  ["Person", "he told", 2],
  ["Quote", '"Stay,"'],
  ["Anaphor", "This"],
  ["Antecedent", "Šumava left"],
].map(([label, words, length]) => {
  const { start, end, text } = at(words);
  return length
    ? { label, start, end: start + length, text: text.slice(0, length) }
    : { label, start, end, text };
});
const LINKS = [
  ["Coreference", 1, 0],
  ["Coreference", 3, 2],
  ["Speaker", 4, 3],
  ["Addressee", 4, 1],
  ["Antecedent", 5, 6],
];

const regions = SPANS.map(({ label, ...value }, i) => ({
  id: `r${i}`,
  type: "labels",
  to_name: "text",
  value: { ...value, labels: [label] },
}));
const relations = LINKS.map(([label, from, to]) => ({
  type: "relation",
  from_id: `r${from}`,
  to_id: `r${to}`,
  direction: "right",
  labels: [label],
}));
const [her, name, he, quote, anaphor, antecedent] = [1, 2, 3, 4, 5, 6].map((i) => SPANS[i]);

export const BRAT = {
  "a.txt": TEXT,
  "a.ann": [
    ...SPANS.map(({ label, start, end, text }, i) => `T${i}\t${label} ${start} ${end}\t${text}\n`),
    ...LINKS.map(([label, from, to], i) => `R${i}\t${label} Arg1:T${from} Arg2:T${to}\n`),
  ].join(""),
};

export const LABEL_STUDIO = {
  "a.json": `${JSON.stringify([{ id: 1, data: { text: TEXT, genre: "tale" }, annotations: [{ result: [...regions, ...relations] }] }], null, 1)}\n`,
};

export const JSON_LINES = {
  "a.jsonl": `${JSON.stringify({
    id: "a",
    text: TEXT,
    genre: "tale",
    entities: [
      { type: "person", mentions: [SPANS[0], [her.start, her.end]] },
      { type: "PER", mentions: [name, he] },
    ],
    quotes: [{ ...quote, speaker: "Tom Lee" }],
    anaphors: [{ ...anaphor, antecedents: [antecedent] }],
  })}\n`,
};
