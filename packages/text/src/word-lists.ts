// Model-written lists of English words, all in lower case and without their last full stop.

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Titles that stand before a name. Their full stop never ends a sentence. */
export const SHORT_TITLES = words(`
  mr mrs ms mx messrs mme mmes mlle dr drs prof profs rev revd fr msgr mgr br ven bp abp capt cpt col lt lieut
  sgt sergt maj cpl pvt pte pfc spc gen genl brig adm cmdr cdr comdr cmdre ens det insp supt const ofc dep cllr
  coun ald gov govs sen sens rep reps pres sec secy amb atty hon rt asst assoc st ste sra srta sig mag ing dott avv treas comm commr
  comr supv agt ptl tpr cst dir exec adjt surg lcdr archbp dcn assemb cong`);

/** Short titles that are no other word or abbreviation, so they count in any letter case and before any word. */
export const PLAIN_TITLES = words("mr mrs ms mx messrs mme mlle prof capt sgt");

/** Abbreviations that lead into what follows. Their full stop never ends a sentence. */
export const LEADING_ABBREVIATIONS = words("e.g i.e cf viz vs v approx incl excl esp resp mt");

/** Abbreviations that close a phrase, so that their full stop often ends the sentence too. */
export const CLOSING_ABBREVIATIONS = words(`
  etc inc ltd co corp bros plc llc jr sr esq a.m p.m b.c a.d b.c.e c.e ph.d m.d d.c u.s.a al ave blvd rd sq lb lbs oz ft yd
  yds hr hrs mins secs tsp tbsp ibid`);

/** Other words that are always abbreviations. */
export const ABBREVIATIONS = words(`
  st dept univ assn govt misc mfg natl intl vol vols pp eds feb aug sept oct nov dec tues thurs calif fla conn
  mich minn tenn ariz colo okla spp ssp subsp`);

/** Words that are abbreviations only before a number, as in "Fig. 2". */
export const NUMBERED_ABBREVIATIONS = words(`
  no nos fig figs tab tbl eq eqs eqn ref refs ch chap chaps sec sect art para par pt pg op ed ex app appx ver rev
  vv ll ca circa est fl max min avg tel ext apt rm bldg rte hwy ps matt gen exod lev deut rom cor jan mar apr jun
  jul sep mon tue wed thu fri rs`);

/** Words that name a thing by a letter, which is then no initial: "vitamin C". */
export const LETTERED = words(`
  plan vitamin grade type group class option appendix exhibit figure table section part model block row gate
  platform hepatitis letter point team room wing level phase annex schedule size`);

/** Words that open sentences and are no names, so that their capital shows where a sentence starts. */
export const SENTENCE_OPENERS = words(`
  a an the this that these those there here he she it we they you i his her its our their my your who what when
  where why how which whose but and or so yet then now however still also thus therefore meanwhile instead
  nevertheless moreover furthermore finally later soon afterwards today yesterday in on at by for from with
  without to of as if although though because since while after before during despite once until unless no not
  nobody nothing none neither everyone everybody everything someone somebody something anyone some many most
  all both each every few several such other others another one only even perhaps maybe yes well please let is
  are was were do does did have has had can could would should according mr mrs ms dr`);

/** Words that say when a time is, as in "5 p.m. Monday". */
export const DATE_WORDS = words(`
  monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
  september october november december eastern central mountain pacific`);

/** Words that have lost their first letters to an apostrophe, as in 'em. */
export const ELISIONS = words(`
  em tis twas twill twould twere taint cause cos til bout neath tween n e ee er ere im un ad ave ow alf ouse ome
  ead ard appen appy orse undred usband isself imself erself ull ud`);

/** Words that have lost their last letters to an apostrophe, beside those in -s and -in. */
export const CLIPPED = words(
  "o yo ol an th wi ha t d i a fo mo po do tho thro wha tha han tol kep don ain le gi sho",
);

/** Verbs that report speech, in the forms that a speech tag has. */
export const SPEECH_VERBS = words(`
  said says asked asks replied replies answered answers cried cries called calls shouted shouts yelled yells
  screamed shrieked roared bellowed whispered whispers murmured murmurs muttered mutters mumbled exclaimed
  exclaims demanded demands inquired enquired queried questioned added adds continued continues repeated echoed
  responded retorted snapped snaps growled hissed barked snarled gasped breathed groaned moaned sobbed wailed
  stammered blurted pleaded begged insisted insists protested suggested offered urged ordered commanded warned
  warns teased prompted interrupted announced declared remarked observed explained explains admitted agreed
  wondered began squealed grumbled thought told tells wrote writes resumed rejoined pursued concluded interposed
  ejaculated faltered entreated implored objected persisted assented mused quoth`);

/** Other verbs that lead into speech: "he would say". */
export const SPEECH_LEADS = words(`
  say saying ask asking cry crying shout shouting reply replying answer answering whisper whispering exclaim
  exclaiming add adding muttering murmuring think thinking yell yelling`);

/** Verbs of a tag that show the same speaker going on. */
export const CONTINUING_VERBS = words("added adds continued continues resumed pursued concluded");

/** Words that open an answer. */
export const REPLIES = words(
  "yes no not never nothing nobody certainly indeed oh ah okay ok sure hello goodbye",
);
