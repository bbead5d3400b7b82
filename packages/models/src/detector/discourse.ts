// What goes before a mention, and what is said of it, in classes that some hundreds of anaphors can teach.
import type { Mention } from "./mentions.ts";
import { type Syntax, stem } from "./syntax.ts";

// Model-written lists.
const VERBS = {
  cause: `mean make made help allow cause lead led result give gave enable ensure prevent create require suggest
    show indicate explain raise bring brought keep let leave reduce increase provide put force prompt reflect affect`,
  occur: "happen occur work take took depend matter last continue change",
  say: `say said tell told know knew think thought believe mention hear heard understand remember realize doubt
    admit deny notice forget learn expect agree answer ask appreciate prove`,
  seem: "seem sound feel felt look appear become became",
};
const VERB_CLASSES = new Map(
  Object.entries(VERBS).flatMap(([name, verbs]) => verbs.split(/\s+/).map((verb) => [stem(verb), name])),
);
const JUDGEMENTS = new Set(
  `true false right wrong correct possible impossible important easy hard difficult fine okay ok good bad great
  fair necessary likely unlikely normal weird strange odd funny interesting sad worth clear obvious surprising
  helpful useful fun awesome amazing crazy cool nice enough case reason thing way point`.split(/\s+/),
);

/** Words whose nearness tells of a rival antecedent, of a condition or question just put, or of who is talking. */
const LANDMARKS = ["it its", "this that", "a an", "the", "if when", "you your", "i my", "?"].map((row) =>
  row.split(" "),
);
/** In tokens. */
const FURTHEST = 32;

export function discourseFeatures(mention: Mention, earlier: string[][], syntax: Syntax): string[] {
  const { role, governor, complementHead } = syntax;
  const { words, tags, start, end } = mention;
  const before = [...earlier.flat(), ...words.slice(0, start)].slice(-FURTHEST).reverse();
  const doublingsTo = (marks: string[]): number =>
    Math.floor(Math.log2(before.findIndex((word) => marks.includes(word)) + 1 || FURTHEST));
  const link = words
    .slice(end, end + 4)
    .find((word) => /^(why|because|how|what|where|when|not|also)$/.test(word));
  return [
    `${role} verbClass=${VERB_CLASSES.get(governor)}`,
    `judged=${JUDGEMENTS.has(complementHead)}`,
    `link=${link}`,
    `modal=${tags[end] === "MD"}`,
    `conjoined=${/^(and|but|so)$/.test(before[0] ?? "")} ${before[1] === ","}`,
    ...LANDMARKS.map((marks) => `${marks[0]}Away=${doublingsTo(marks)}`),
  ];
}
