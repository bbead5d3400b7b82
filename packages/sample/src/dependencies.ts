// Universal Dependencies for the trees of grammar.ts, by head rules that cover just that grammar.

export interface Word {
  id: number;
  form: string;
  upos: string;
  xpos: string;
  governor: number;
  relation: string;
}

export interface Mention {
  type: string;
  first: number;
  last: number;
}

interface Phrase {
  label: string;
  tag: string;
  head: Word;
}

const HEADS: Record<string, string[]> = { S: ["VP", "S"], SBAR: ["S"], VP: ["VP", "VBD", "VB"], PP: ["NP"] };
const table = (text: string): Record<string, string> =>
  Object.fromEntries(text.split(" ").map((entry) => entry.split("=")));
const RELATIONS = table(
  "NP-SBJ=nsubj NP=obj PP=obl S=xcomp SBAR=ccomp SBAR-ADV=advcl SBAR-TMP=advcl DT=det JJ=amod NNP=flat " +
    "IN=case TO=mark MD=aux CC=cc ,=punct .=punct",
);
const UPOS = table(
  "DT=DET NN=NOUN NNS=NOUN NNP=PROPN PRP=PRON JJ=ADJ IN=ADP TO=PART MD=AUX CC=CCONJ VB=VERB VBD=VERB " +
    ",=PUNCT .=PUNCT",
);

function headChild(tag: string, children: Phrase[]): Phrase {
  if (tag === "NP") return children[children[0].tag === "NNP" ? 0 : children.length - 1];
  return HEADS[tag].flatMap((head) => children.filter((child) => child.tag === head))[0];
}

/** Attaches the heads of a phrase's children to its own head, which it returns. */
function attach(tag: string, children: Phrase[]): Word {
  const main = headChild(tag, children);
  if (tag === "NP" && main.tag === "DT") main.head.upos = "PRON";
  for (const child of children.filter((other) => other !== main)) {
    const relation = RELATIONS[child.label] ?? RELATIONS[child.tag];
    Object.assign(child.head, { governor: main.head.id, relation });
    if (tag === "SBAR") Object.assign(child.head, { relation: "mark", upos: "SCONJ" });
    if (tag === "S" && child.tag === "S") child.head.relation = "conj";
    if (child.tag === "CC")
      child.head.governor = (children.findLast((other) => other.tag === "S") ?? main).head.id;
  }
  return main.head;
}

/** A bracketed sentence's `words`, and its `mentions`: the phrases whose label ends in `#type`. */
export function analyse(brackets: string): { words: Word[]; mentions: Mention[] } {
  const words: Word[] = [];
  const mentions: Mention[] = [];
  const tokens = brackets.match(/[()]|[^()\s]+/g) ?? [];
  let at = 0;

  function phrase(): Phrase {
    const [label, type] = tokens[at + 1].split("#");
    const [tag] = label.split("-");
    const first = words.length + 1;
    const children: Phrase[] = [];
    for (at += 2; tokens[at] === "("; at++) children.push(phrase());
    if (children.length === 0) {
      words.push({
        id: first,
        form: tokens[at++],
        upos: UPOS[label],
        xpos: label,
        governor: 0,
        relation: "root",
      });
      return { label, tag, head: words[first - 1] };
    }
    if (type) mentions.push({ type, first, last: words.length });
    return { label, tag, head: attach(tag, children) };
  }

  phrase();
  return { words, mentions };
}
