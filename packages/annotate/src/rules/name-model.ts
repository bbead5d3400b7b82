import { BLANK } from "@referent/corpus";
import { NAME_LOOKALIKES, TITLES } from "./word-lists.ts";

/** The frozen table of names. Numbers are tenths of the log odds of being a person's name. */
export interface NameData {
  /** Words that are hardly ever names, with spaces between them. */
  common: string;
  /** Places, peoples, feasts and months, likewise. */
  otherProper: string;
  /** From the ambiguous (will, rose) to the certain (elizabeth). */
  names: [form: string, prior: number][];
  /** For unlisted words. */
  endings: [ending: string, prior: number][];
  contexts: [key: string, before: number, after: number][];
}

/** Log odds of a person's name: for the word itself, and for the words next to it. */
export interface NameOdds {
  prior: number;
  /** Added to the odds of the word that this one stands before. */
  before: number;
  /** Added to the odds of the word that this one stands after. */
  after: number;
  kind: "never" | "common" | "otherProper" | "listed" | "unlisted";
}

export type NameModel = (form: string) => NameOdds;

const COMMON_PRIOR = -8;
const UNLISTED_PRIOR = 0.5;

const isNameable = (form: string): boolean =>
  /^\p{Ll}[\p{L}\p{M}'-]*[\p{L}\p{M}]$/u.test(form) &&
  !NAME_LOOKALIKES.has(form) &&
  !TITLES.has(form) &&
  form !== "n't";

const ending = (form: string): string => (form.includes("-") ? "-" : form.slice(-3));

/** The class that stands for a neighbour too rare to have weights of its own. */
function contextKey(form: string, nameLike: boolean): string {
  if (nameLike) return "<name>";
  return `<${/(ed|ing|ly|s)$/.exec(form)?.[0] ?? "word"}>`;
}

export function unpackNameModel(data: NameData): NameModel {
  const common = new Set(data.common.split(" "));
  const otherProper = new Set(data.otherProper.split(" "));
  const names = new Map(data.names);
  const endings = new Map(data.endings);
  const contexts = new Map(data.contexts.map(([key, before, after]) => [key, [before / 10, after / 10]]));

  function judge(form: string): Pick<NameOdds, "kind" | "prior"> {
    if (!isNameable(form)) return { kind: "never", prior: Number.NEGATIVE_INFINITY };
    if (common.has(form)) return { kind: "common", prior: COMMON_PRIOR };
    if (otherProper.has(form)) return { kind: "otherProper", prior: COMMON_PRIOR };
    const listed = names.get(form);
    if (listed !== undefined) return { kind: "listed", prior: listed / 10 };
    const byEnding = endings.get(ending(form));
    return { kind: "unlisted", prior: byEnding === undefined ? UNLISTED_PRIOR : byEnding / 10 };
  }

  return (form) => {
    const { kind, prior } = judge(form);
    const context =
      form === BLANK ? undefined : (contexts.get(form) ?? contexts.get(contextKey(form, prior > -1)));
    const [before, after] = context ?? [0, 0];
    return { kind, prior, before, after };
  };
}
