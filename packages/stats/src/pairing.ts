import { excerpt, ReferentError } from "@referent/common";

export interface Prediction {
  id: string;
  correct: boolean;
  /** The right answer, where it is known as text. It shows whether two systems saw the same examples. */
  gold?: string;
  /** The text that the example came from. Tests allow for examples that share one. */
  document?: string;
  /** lm-evaluation-harness's hash of the example. */
  docHash?: string;
  line?: number;
  /** The whole line, if it came from a JSON file. */
  record?: Record<string, unknown>;
}

export interface System {
  name: string;
  predictions: readonly Prediction[];
  file?: string;
  /** The field or column that `correct` was read from. */
  metric?: string;
  /** The ids are only places in the data set, counted from 0, as in lm-evaluation-harness's logs. */
  positional?: boolean;
}

/** Editions of one corpus differ in a few answers, through tokenisation. Other data differs in most. */
const MOST_DIFFERING_ANSWERS = 0.1;

const sourceOf = (system: System): string => system.file ?? system.name;

/** How many ids there are, and the first few. */
export function some(ids: readonly string[]): string {
  const named = ids.slice(0, 5).map((id) => excerpt(id));
  return `${ids.length.toLocaleString("en")} (${named.join(", ")}${ids.length > named.length ? ", …" : ""})`;
}

function indexById(system: System): Map<string, Prediction> {
  const byId = new Map<string, Prediction>();
  const repeats: Prediction[] = [];
  for (const prediction of system.predictions) {
    if (byId.has(prediction.id)) repeats.push(prediction);
    byId.set(prediction.id, prediction);
  }
  if (repeats.length === 0) return byId;
  throw new ReferentError({
    code: "PREDICTIONS_REPEATED_ID",
    file: sourceOf(system),
    line: repeats[0].line,
    cause: `ids that occur more than once: ${some([...new Set(repeats.map(({ id }) => id))])}`,
    remedy: "Keep one prediction for each example. Two runs may have been written to one file.",
  });
}

function matchById(baseline: System, system: System): Prediction[] | ReferentError {
  const [expected, found] = [indexById(baseline), indexById(system)];
  const missing = [...expected.keys()].filter((id) => !found.has(id));
  const extra = [...found.keys()].filter((id) => !expected.has(id));
  if (missing.length + extra.length === 0)
    return baseline.predictions.flatMap(({ id }) => found.get(id) ?? []);
  const problems = [
    ...(missing.length > 0 ? [`ids of ${sourceOf(baseline)} missing here: ${some(missing)}`] : []),
    ...(extra.length > 0 ? [`ids here missing from ${sourceOf(baseline)}: ${some(extra)}`] : []),
  ];
  return new ReferentError({
    code: "PREDICTIONS_MISSING_ID",
    file: sourceOf(system),
    cause: problems.join("; "),
    remedy: "A paired test needs both systems' answers to every example. Evaluate both on the same file.",
  });
}

/** By the numbers in the ids, so that `dev:9` comes before `dev:10`. */
function inDataOrder({ predictions }: System): Prediction[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return predictions.toSorted((a, b) => compare(a.id, b.id));
}

/** A harness log cannot know others' ids. Order stands in for them, provided the answers can confirm it. */
function matchByPosition(baseline: System, system: System): Prediction[] | undefined {
  const possible =
    Boolean(baseline.positional) !== Boolean(system.positional) &&
    baseline.predictions.length === system.predictions.length &&
    [baseline, system].every(({ predictions }) => predictions.every(({ gold }) => gold !== undefined));
  if (!possible) return undefined;
  const ordered = inDataOrder(system);
  const partners = new Map(inDataOrder(baseline).map(({ id }, i) => [id, ordered[i]]));
  return baseline.predictions.flatMap(({ id }) => partners.get(id) ?? []);
}

const letters = (answer: string): string => answer.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const hashesDiffer = (a: Prediction, b: Prediction): boolean =>
  a.docHash !== undefined && b.docHash !== undefined && a.docHash !== b.docHash;
const answersDiffer = (a: Prediction, b: Prediction): boolean =>
  a.gold !== undefined && b.gold !== undefined && letters(a.gold) !== letters(b.gold);

function refuseOtherExamples(baseline: System, system: System, matched: Prediction[]): void {
  // Equal hashes settle it: a log's targets also vary with the prompt's format.
  const hashed = [baseline.predictions, matched].every((all) => all.every(({ docHash }) => docHash));
  const differ = hashed ? hashesDiffer : answersDiffer;
  const differing = matched.filter((prediction, i) => differ(baseline.predictions[i], prediction));
  if (differing.length <= (hashed ? 0 : MOST_DIFFERING_ANSWERS * matched.length)) return;
  const what = hashed ? "doc_hash" : "right answer";
  throw new ReferentError({
    code: "PREDICTIONS_OTHER_EXAMPLES",
    file: sourceOf(system),
    line: differing[0].line,
    cause: `examples with another ${what} than in ${sourceOf(baseline)}: ${some(differing.map(({ id }) => id))}`,
    remedy: "Evaluate both systems on the same data set, edition and split.",
  });
}

export interface Pairing {
  /** The system's predictions, in the order of the baseline's. */
  predictions: Prediction[];
  pairedBy: "id" | "position";
}

/** Finds the system's prediction for each of the baseline's. Nothing is left out: a mismatch is an error. */
export function pair(baseline: System, system: System): Pairing {
  const byId = matchById(baseline, system);
  const predictions = Array.isArray(byId) ? byId : matchByPosition(baseline, system);
  if (!predictions) throw byId;
  refuseOtherExamples(baseline, system, predictions);
  return { predictions, pairedBy: predictions === byId ? "id" : "position" };
}
