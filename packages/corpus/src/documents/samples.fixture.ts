// Model-written files of each format. All say: Bob's sister and Ann left. They waved to her.

const row = (...fields) => `${fields.join("\t")}\n`;

const ud = (id, form, upos, head, relation, misc = "_") =>
  row(id, form, "_", upos, "_", "_", head, relation, "_", misc);

export const COREFUD = [
  "# newdoc id = visit\n# global.Entity = eid-etype-head\n# newpar\n# sent_id = 1\n",
  ud("1-2", "Bob's", "_", "_", "_"),
  ud(1, "Bob", "PROPN", 3, "nmod:poss", "Entity=(e1-person-3(e2-person-3(e3-person-1"),
  ud(2, "'s", "PART", 1, "case", "Entity=e3)"),
  ud(3, "sister", "NOUN", 6, "nsubj", "Entity=e2)"),
  ud(4, "and", "CCONJ", 5, "cc"),
  ud(5, "Ann", "PROPN", 3, "conj", "Entity=(e4-person-1)e1)"),
  ud(6, "left", "VERB", 0, "root", "Entity=(e5-event-1)|SpaceAfter=No"),
  ud(7, ".", "PUNCT", 6, "punct"),
  "\n# newpar\n# sent_id = 2\n",
  ud(1, "They", "PRON", 2, "nsubj", "Entity=(e1-person-1)"),
  ud(2, "waved", "VERB", 0, "root"),
  ud("2.1", "them", "PRON", "_", "_", "Entity=(e1-person-1)"),
  ud(3, "to", "ADP", 4, "case"),
  ud(4, "her", "PRON", 2, "obl", "Entity=(e4-person-1)|SpaceAfter=No"),
  ud(5, ".", "PUNCT", 2, "punct"),
].join("");

const sentence = (speaker, words) =>
  words
    .map((word, i) => {
      const [form, tag, chains = "-"] = word.split(" ");
      return row("nw/visit", 0, i, form, tag, "*", "-", "-", "-", speaker, "*", chains);
    })
    .join("");

export const CONLL_2012 = [
  "#begin document (nw/visit); part 000\n",
  sentence("A", ["Bob NNP (1", "'s POS", "sister NN", "and CC", "Ann NNP (4)|1)", "left VBD", "/. ."]),
  "\n",
  sentence("B", ["They PRP (1)", "waved VBD", "to IN", "her PRP (4)", "/. ."]),
  "\n#end document\n",
].join("");

export const LITBANK = {
  "visit_brat.txt": "Bob 's sister and Ann left .\nThey waved to her .\n",
  "visit_brat.ann": [
    row("MENTION", "T1", 0, 0, 0, 4, "Bob 's sister and Ann", "PER", "NOM"),
    row("MENTION", "T2", 0, 0, 0, 2, "Bob 's sister", "PER", "NOM"),
    row("MENTION", "T3", 0, 4, 0, 4, "Ann", "PER", "PROP"),
    row("MENTION", "T4", 1, 0, 1, 0, "They", "PER", "PRON"),
    row("COREF", "T1", "both-0"),
    row("COREF", "T4", "both-0"),
    row("COREF", "T3", "Ann-1"),
    row("APPOS", "T2", "T3"),
  ].join(""),
};

export const GAP =
  row(..."ID Text Pronoun Pronoun-offset A A-offset A-coref B B-offset B-coref URL".split(" ")) +
  row(
    "visit-1",
    '"Eve and Ann left. They waved to her," said Bob.',
    "her",
    33,
    "Eve",
    1,
    "FALSE",
    "Ann",
    9,
    "TRUE",
    "-",
  );

const TAGS = { "'s": "POS", and: "CC", sister: "NN" };

/** Stands in for the parser, with a flat tree of tags. */
export const parse = async (sentences) =>
  sentences.map((tokens) => {
    const children = tokens.map((token, i) => ({
      tag: TAGS[token] ?? "NNP",
      functions: [],
      start: i,
      end: i + 1,
      children: [],
    }));
    return { tokens, root: { tag: "ROOT", functions: [], start: 0, end: tokens.length, children } };
  });
