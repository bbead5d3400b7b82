// Universal Dependencies for the trees of grammar.js, by head rules that cover just that grammar.

const HEADS = { S: ["VP", "S"], SBAR: ["S"], VP: ["VP", "VBD", "VB"], PP: ["NP"] };
const table = (text) => Object.fromEntries(text.split(" ").map((entry) => entry.split("=")));
const RELATIONS = table(
  "NP-SBJ=nsubj NP=obj PP=obl S=xcomp SBAR=ccomp SBAR-ADV=advcl SBAR-TMP=advcl DT=det JJ=amod NNP=flat " +
    "IN=case TO=mark MD=aux CC=cc ,=punct .=punct",
);
const UPOS = table(
  "DT=DET NN=NOUN NNS=NOUN NNP=PROPN PRP=PRON JJ=ADJ IN=ADP TO=PART MD=AUX CC=CCONJ VB=VERB VBD=VERB " +
    ",=PUNCT .=PUNCT",
);

function headChild({ tag, children }) {
  if (tag === "NP") return children[0].tag === "NNP" ? children[0] : children.at(-1);
  return HEADS[tag].map((head) => children.find((child) => child.tag === head)).find(Boolean);
}

/** Completes `node` once its children are known, by attaching their heads to its own. */
function attach(node) {
  const head = headChild(node);
  node.head = head.head;
  if (node.tag === "NP" && head.tag === "DT") head.head.upos = "PRON";
  for (const child of node.children.filter((other) => other !== head)) {
    const relation = RELATIONS[child.label] ?? RELATIONS[child.tag];
    Object.assign(child.head, { governor: node.head.id, relation });
    if (node.tag === "SBAR") Object.assign(child.head, { relation: "mark", upos: "SCONJ" });
    if (node.tag === "S" && child.tag === "S") child.head.relation = "conj";
    if (child.tag === "CC") child.head.governor = node.children.findLast(({ tag }) => tag === "S").head.id;
  }
}

/** A bracketed sentence's `words`, and its `mentions`: the phrases whose label ends in `#type`. */
export function analyse(brackets) {
  const words = [];
  const mentions = [];
  const open = [{ children: [] }];
  for (const [, opening, form] of brackets.matchAll(/\((\S+)(?: ([^()\s]+)\))?|\)/g)) {
    if (opening === undefined) {
      const node = open.pop();
      attach(node);
      if (node.type) mentions.push({ type: node.type, first: node.first, last: words.length });
      continue;
    }
    const [label, type] = opening.split("#");
    const node = { label, tag: label.split("-")[0], type, first: words.length + 1, children: [] };
    open.at(-1).children.push(node);
    if (form === undefined) open.push(node);
    else {
      node.head = { id: node.first, form, upos: UPOS[label], xpos: label, governor: 0, relation: "root" };
      words.push(node.head);
    }
  }
  return { words, mentions };
}
