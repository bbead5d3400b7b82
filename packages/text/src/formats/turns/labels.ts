// The label that opens a turn: "Ann Lee:", "[00:12] **Ann**:", "ANN (V.O.)" or "Ann. ".
import type { Time } from "../../document.ts";
import type { Span } from "../../span.ts";
import { STAMP, timeIn } from "./times.ts";

/** What follows the name: a colon, a time, the line's end, or a full stop or tab. */
export type Style = "colon" | "stamp" | "alone" | "stop";

export interface Label {
  name: string;
  /** The name in lower case, to know it again by. */
  key: string;
  style: Style;
  /** The marks before the name, such as `**`. */
  dress: string;
  /** How many of the line's characters it takes. */
  length: number;
  time?: Time;
  /** A stage direction inside it, as in `NORA (smiling).` */
  direction?: Span;
}

export const TITLES = "mrs?|ms|mx|dr|prof|st|sen|rep|gov|rev|sgt|lt|capt|col|gen|hon|jr|sr|mme|mlle";
const WORD = String.raw`(?:(?:${TITLES})\.|#?[\p{L}\d](?:[\p{L}\p{M}\d'’_-]{0,30}[\p{L}\p{M}\d])?|(?:\p{L}\.){1,3})`;
const NAME = String.raw`(?=\p{L}|\d(?:st|nd|rd|th)? \p{L})${WORD}(?:(?:,? {1,2}| & |/)${WORD}){0,4}?`;
const EMPHASIS = "[*_]{0,3}";
const ASIDES = String.raw`(?:[ .,]{0,2}${EMPHASIS}[([][^()[\]]{1,120}[)\]]${EMPHASIS}){0,2}`;

const pattern = (ending: string): RegExp =>
  new RegExp(
    String.raw`^${EMPHASIS}(?<early>${STAMP}${EMPHASIS}[-–|:\s]{1,8}${EMPHASIS}(?:From\s+)?)?[[@]?(?<name>${NAME})(?:\s+to\s+Everyone)?\]?${EMPHASIS}` +
      String.raw`(?<asides>${ASIDES})(?<late>[-–|,\s]{1,40}${EMPHASIS}${STAMP})?${EMPHASIS}${ending}`,
    "diu",
  );
const PATTERNS: [Style, RegExp][] = [
  ["colon", pattern(String.raw` ?[:：]${EMPHASIS}(?:\s+|$|(?=[\p{L}"“]))(?<after>(?=\\?[[(])${STAMP}\s*)?`)],
  ["alone", pattern(String.raw`(?: ?\^|\.)?${EMPHASIS}$`)],
  ["stop", pattern(String.raw`(?:(?<!\b(?:${TITLES}))\.${EMPHASIS}(?:\s+|—|--)|\t\s*)(?=\S)`)],
];

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that head a field, a remark or a section. No label starts or ends with one. */
const FIELDS =
  setOf(`added bugfix changed deprecated enhancement feature fixed fixes improvement license removed
  security abstract absent act action address advice age agenda aim also amount appendix apologies
  attendees attention author background bcc book by call case category cause caution cc chapter characters comment
  conclusion cons contact contents context continued copyright credit curtain cut date day deadline dear decision
  default definition description detail disclaimer dissolve draft due duration edit editor email end enter error example
  exercise finis exeunt exit ext fact fade fax fig figure fix from goal hint http https id idea important ingredient input
  int introduction issue item key keyword language later length lesson link location meeting method moral more name
  nb news next note notice number objective option output overview page part participants personae persons phone
  place plan postscript pps present price priority problem pros ps purpose re reason recording reference remember
  reminder result return rule scene section see sent setting solution source stage status step subject summary
  table tag task tel time tip title to today todo topic total transcript type update url usage venue version
  volume warning website when where why what who how year
  monday tuesday wednesday thursday friday saturday sunday`);
/** Words that open a sentence, or are one. */
const OPENERS =
  setOf(`ah alas an and ay aye bye but come exactly finally fine go good goodbye he hello here hey hi
  however i if in indeed it listen look maybe my never no nothing now oh ok okay perhaps please really right she so
  sorry stop sure thanks that then there they this true wait we well yeah yes you`);
/** Small words that a name may have. */
const PARTICLES =
  /^(and|of|the|de|del|der|di|da|du|la|le|van|von|bin|al|el|speaker|member|voice|man|woman|one|two|three)$/;
const DATE = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d|^[ivxl]+$/;

export const isCapitals = (name: string): boolean =>
  /\p{Lu}/u.test(name) && !/\p{Ll}/u.test(name.replace(/\bMa?c/, ""));
export const isSmall = (name: string): boolean => name === name.toLowerCase() && /\p{Ll}/u.test(name);

/** Whether words could be someone's name. One in small letters needs more to show for it. */
function isName(name: string): boolean {
  const key = name.toLowerCase();
  const words = key.match(/\p{L}[\p{L}\p{M}'’]*/gu) ?? [];
  const isField = (word = ""): boolean => FIELDS.has(word) || FIELDS.has(word.replace(/s$/, ""));
  // "Page" and "Day" are surnames too.
  const endsAsField =
    isField(words.at(-1)) && !/^(page|day|price|case|book|key|link|call)$/.test(words.at(-1) ?? "");
  if (isField(words[0]) || endsAsField || OPENERS.has(words[0] ?? "") || DATE.test(key)) return false;
  if (isSmall(name)) return words.length <= 3 && !/\b(said|says|asked|is|was|are|follows)\b/.test(key);
  return name.split(/[ /]+/).every((word) => !/^\p{Ll}+$/u.test(word) || PARTICLES.test(word));
}

/** The label at a line's start, if it could be one. Only the whole text can tell whether it is. */
export function labelAt(line: string): Label | undefined {
  const opening = (line.length > 400 ? `${line.slice(0, 400)}…` : line).replace(/[\u00a0\u202f]/g, " ");
  for (const [style, expression] of PATTERNS) {
    if (style === "colon" && !/[:：]/.test(opening)) continue;
    // A deposition's question and answer.
    if (style === "alone" && /^[QA]\.\s/.test(opening)) continue;
    const match = expression.exec(opening);
    if (!match?.groups) continue;
    const { early, asides, late, after } = match.groups;
    const name = match.groups.name.replace(/ +/g, " ").normalize();
    if (!isName(name)) continue;
    const time = timeIn(early ?? late ?? after ?? asides);
    const [start, end] = match.indices?.groups?.asides ?? [0, 0];
    const isDirection = /\p{Ll}{2}/u.test(asides) && !/cont(['’]d|inued|\.)|o\.[sc]\.|v\.o\./i.test(asides);
    return {
      name,
      key: name.toLowerCase(),
      style: time && style !== "colon" ? "stamp" : style,
      dress: /^[*_[]*/.exec(opening)?.[0] ?? "",
      length: match[0].length,
      time,
      direction: isDirection ? { start: start + asides.search(/[*_([]/), end } : undefined,
    };
  }
  return undefined;
}

/** The name in a text that is nothing but a label. */
export function speakerOf(text: string): string | undefined {
  const label = labelAt(text);
  return label?.length === text.length && !isSmall(label.name) ? label.name : undefined;
}

/** Whether a line is a field such as "Date: 3 May". */
export const isField = (line: string): boolean =>
  FIELDS.has(/^[*_]{0,3}(\p{L}+)[\p{L} ]{0,20}[*_]{0,3}:/u.exec(line)?.[1].toLowerCase() ?? "");
