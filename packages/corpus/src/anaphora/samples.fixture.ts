import { STORY, tree } from "./anaphora.fixture.ts";

/** Small model-written files in each corpus's format. Those of running text tell `STORY`. */

const SENTENCES = STORY.map((brackets) => tree(brackets).tokens);

export const STORY_TREES = `${STORY.join("\n")}\n`;

/** Rows are `FORM UPOS HEAD DEPREL ENTITY`, parted by commas. */
export function conllu(...sentences: string[]): string {
  const blocks = sentences.map((sentence) =>
    sentence.split(/,\s+/).map((row, i) => {
      const [form, upos, head, relation, entity] = row.split(" ");
      return [i + 1, form, "_", upos, "_", "_", head, relation, "_", entity ? `Entity=${entity}` : "_"].join(
        "\t",
      );
    }),
  );
  return `# global.Entity = GRP-etype\n${blocks.map((rows) => `${rows.join("\n")}\n\n`).join("")}`;
}

export const GUM = {
  "flood.conllu": conllu(
    "The DET 2 det (1-event(2-place, dam NOUN 3 nsubj 2), leaked VERB 0 root 1), . PUNCT 3 punct",
    "This DET 2 det (1-event, mishap NOUN 3 nsubj 1), hurt VERB 0 root, it PRON 3 obj (2-place)",
  ),
  "flood.ptb": `(ROOT
  (S (NP-SBJ (DT The) (NN dam))
     (VP (VBD leaked)) (. .)))

(ROOT (S (NP (DT This) (NN mishap)) (VP (VBD hurt) (NP (PRP it)))))
`,
};

const xml = (root: string, body: string[]): string =>
  `<?xml version="1.0" encoding="MacRoman"?>\n<!DOCTYPE ${root} SYSTEM "${root}.dtd">\n<${root}>\n${body.join("\n")}\n</${root}>\n`;

export function markables(...attributes: string[]): string {
  return xml(
    "markables",
    attributes.map((text, i) => `<markable id="markable_${i + 1}" ${text} />`),
  );
}

export const ARRAU_SENTENCES = ["1..word_3", "4..word_8", "9..word_15", "16..word_20", "21..word_31"].map(
  (span) => `span="word_${span}"`,
);

export const ARRAU = {
  "Basedata/flood_words.xml": xml(
    "words",
    SENTENCES.flat().map((word, i) => `<word id="word_${i + 1}">${word}</word>`),
  ),
  "markables/flood_parse_level.xml": markables(
    ...STORY.map((tag, i) => `${ARRAU_SENTENCES[i]} tag="${tag}"`),
  ),
  "markables/flood_unit_level.xml": markables(
    'span="word_12..word_14"',
    'span="word_4..word_5,word_6..word_7"',
  ),
  "markables/flood_coref_level.xml": markables(
    'span="word_27" min_ids="word_27" category="abstract" segment_antecedent="unit:markable_1;unit:markable_2"',
    'span="word_16..word_17" min_ids="word_17" category="plan" segment_antecedent="unit:markable_2"',
    'span="word_19" min_ids="word_19" category="concrete" segment_antecedent="unit:markable_1"',
    'span="word_30" min_ids="word_30" category="abstract" segment_antecedent="empty"',
  ),
};

/** `deixis` gives the cell of each token that has one, by its id. */
export function conllUa(deixis: Record<number, string>): string {
  let id = 0;
  const blocks = SENTENCES.map((tokens) =>
    tokens
      .map((token) => `${String(++id).padEnd(4)}${token.padEnd(10)}_  ${deixis[id] ?? "_"}  _\n`)
      .join(""),
  );
  return `# global.columns = ID FORM IDENTITY DISCOURSE_DEIXIS NOM_SEM\n# newdoc id = flood\n${blocks.join("\n")}`;
}

export const CONLL_UA = conllUa({
  12: "(EntityID=1-DD|MarkableID=dd_markable_1|Min=14",
  14: ")",
  27: "(EntityID=1-DD|MarkableID=markable_9|Min=27)",
});

export const csnEntry = (sentence: string, content: string): string =>
  `SENTENCE: ${sentence}\nCONTENT: ${content}\n----------\n`;

export const CSN = csnEntry(
  "In fact , the sad fact that prices rose angered many parents in town .",
  "prices rose",
);

export const CSN_TREES = `(ROOT (S (PP (IN In) (NP (NN fact))) (, ,)
  (NP (DT the) (JJ sad) (NN fact) (SBAR (IN that) (S (NP (NNS prices)) (VP (VBD rose)))))
  (VP (VBD angered) (NP (JJ many) (NNS parents)) (PP (IN in) (NP (NN town)))) (. .)))
`;

export const asnEntry = (fields: object = {}): string =>
  JSON.stringify(
    {
      id: 7,
      title: "Floods {again}",
      sentence: "Farmers said that the dam leaked.",
      anaphor: "this fact",
      text: 'The mayor left. "Mr. Lee didn\'t mention this fact." Nor did we.',
      antecedent1: "the dam leaked:0.7",
      antecedent2: "Farmers said:0.3",
      antecedent3: "EMPTYEMPTY",
      ...fields,
    },
    null,
    2,
  );
