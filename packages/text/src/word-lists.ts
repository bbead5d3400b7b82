// Model-written lists of English words, all in lower case and without their last full stop.

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Titles that stand before a name. Their full stop never ends a sentence. */
export const SHORT_TITLES = words(`
  mr mrs ms mx messrs mme mmes mlle mm dr drs prof profs rev revd fr msgr mgr br ven bp abp capt cpt col lt lieut
  sgt sergt maj cpl pvt pte pfc spc gen genl brig adm cmdr cdr comdr cmdre ens det insp supt const ofc dep cllr
  coun ald gov govs sen sens rep reps pres sec secy amb atty hon rt asst assoc st ste sra srta sig`);
