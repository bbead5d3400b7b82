// Model-written lists.
const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Nouns that can stand for what a clause says: facts, utterances, thoughts, acts and events. */
const SHELL_NOUNS = words(`
  accident accusation achievement act action admission advantage advice agreement allegation alternative
  announcement answer appeal approach argument arrangement assertion assumption attempt attitude behavior
  behaviour belief blunder breakthrough change choice circumstance claim coincidence command comment
  complaint compromise concern concession conclusion conduct confession conjecture consequence consideration
  contradiction conviction crisis criticism danger decision declaration decline delay demand denial
  development difference difficulty dilemma disadvantage disagreement disappointment disaster discovery
  discrepancy distinction doubt drawback effect effort error event example excuse expectation experience
  explanation fact failure fear feat feeling finding gap gesture goal guess habit hint hope hypothesis idea
  impression improvement incident increase inference insight instruction intention interpretation issue
  limitation matter measure message mistake misunderstanding move news notion objection observation offer
  omission opinion outcome oversight paradox pattern phenomenon plan policy possibility practice prediction
  principle problem procedure process promise proposal proposition prospect question reaction realisation
  realization reason reasoning recommendation reflection refusal remark reply request requirement response
  restriction result revelation risk rule ruling rumor rumour scenario setback shift situation solution
  statement step strategy success suggestion suspicion tactic task tendency theory thought threat tragedy
  trend trick truth verdict view warning wish worry
`);

/** What an act or a fact is called in judging it: "It was a mistake". */
const VERDICTS = words(`
  accident advantage blessing blow blunder catastrophe coincidence comfort decision defect disadvantage
  disappointment disaster disgrace drawback embarrassment error failure fault flaw fluke gamble idea insult joke
  lie luck miracle misfortune mistake misunderstanding move nonsense outrage oversight pity relief risk scandal
  setback shame shock shortcoming success surprise tragedy triumph waste weakness
`);

/** After *this*, these point to the present time or place, or to the text itself. */
const DEICTIC_NOUNS = words(`
  afternoon age area article book century chapter city country day document earth episode essay evening
  figure guide hour letter life minute moment month morning nation night page paper period place point
  project report research season section series show study summer table term time town video week weekend
  winter work world year
`);

export type NounClass = "shell" | "deictic" | "derived" | "other";

export function singular(noun: string): string {
  return noun
    .replace(/^(cris|hypothes)es$/, "$1is")
    .replace(/^phenomena$/, "phenomenon")
    .replace(/ies$/, "y")
    .replace(/(ss|sh|ch)es$/, "$1")
    .replace(/(?<![sui]|new)s$/, "");
}

export function nounClass(noun: string): NounClass {
  if (SHELL_NOUNS.has(noun)) return "shell";
  if (DEICTIC_NOUNS.has(noun)) return "deictic";
  return /...(ion|ment|[ae]nce|[ae]ncy|ity|ness|ism|ing|ure|sis)$/.test(noun) ? "derived" : "other";
}

export const isVerdict = (noun: string): boolean => VERDICTS.has(noun);
