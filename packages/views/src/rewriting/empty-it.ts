// The constructions in which "it" only fills a place. The word lists are model-written.
import { holderOf, type TaggedDocument, wordAt } from "@referent/cast";

const any = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** Auxiliaries, adverbs and verbs that only link. */
const LINK = `(?:${any(`is was 's be been being has had 'd will 'll would may might must can could should did does
  n't not seems? seemed appears? appeared becomes? became gets? got getting grew growing began begins started starts stopped
  kept keeps going to now then still also just so too very quite rather already almost nearly about always never often
  even more less most [a-z]+ly`)} )`;
const WEATHER =
  any(`rain(?:s|ed|ing|y)? snow(?:s|ed|ing|y)? hail(?:ed|ing) drizzl(?:ed|ing) pouring thunder(?:ed|ing)
  freezing sunny cloudy windy foggy stormy dark late early noon midnight morning evening night dusk dawn time
  spring summer autumn winter [a-z]+day(?! 's)`);
const CLAUSE = any("that to whether if how why when what who where because");

/** Each is tried on the words that follow "it". */
const FILLERS = [
  // The weather and the time.
  `${LINK}*${WEATHER}\\b`,
  `${LINK}+(?:\\S+ ){1,3}(?:o'clock|outside|since)\\b`,
  // A clause that is put off to the end: "it is hard to fly", "it takes a year to learn", "it seems that".
  `${LINK}*(?:is|was|'s|be|been|seems?|seemed|becomes?|became) ${LINK}*(?:(?:an?|no) )?[a-z-]+ (?:[a-z]+ )??(?:(?:for|of) (?:\\S+ ){1,3})?${CLAUSE}\\b`,
  `${LINK}*(?:seems?|seemed|appears?|appeared|happens?|happened|turn(?:s|ed) out|follows|looks|looked) (?:to \\S+ )?(?:that|as|like)\\b`,
  `${LINK}*(?:takes?|took) (?:[a-z\\d]+ ){1,5}to\\b`,
  // A cleft: "it was Tom who rang".
  `${LINK}*(?:is|was|'s) (?:[a-z.']+ ){1,5}(?:who|that)\\b`,
].map((pattern) => new RegExp(`^${pattern}`));
/** The same after a verb: "made it clear that". */
const OBJECT = new RegExp(
  `^(?:make|makes|made|making|finds?|found|thinks?|thought) it (?:\\S+ ){1,2}(?:for|${CLAUSE})\\b`,
);

/** How many words after "it" are read. */
const REACH = 12;

/** Whether the token is an "it" that may well stand for nothing. In doubt it is taken to, since it is then left alone. */
export function refersToNothing(document: TaggedDocument, token: number): boolean {
  if (wordAt(document, token) !== "it") return false;
  const end = Math.min(document.sentences[holderOf(document.sentences, token)].end, token + REACH);
  const after = Array.from({ length: end - token - 1 }, (_, i) => wordAt(document, token + 1 + i)).join(" ");
  return (
    FILLERS.some((filler) => filler.test(after)) || OBJECT.test(`${wordAt(document, token - 1)} it ${after}`)
  );
}
