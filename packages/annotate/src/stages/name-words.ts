// Model-written lists of the words that stand in and around names, all in lower case.

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Small words that join two parts of one name. */
export const PARTICLES = words(`
  af al ap ben bin binti bint da dal das de degli dei del della delle dem den der des di do dos du el ibn la las le
  los op ten ter van vom von y zu zum zur`);

/** Those that can also open a surname: "van der Berg". */
export const LEADING_PARTICLES = words("van von der de du da di del della la le");

/** What follows a name and belongs to it. */
export const SUFFIXES = words("jr. sr. jr sr ii iii iv");

/** Posts that newspapers put before a name, after the employer's: "Acme Chief Executive Nora Hale". */
export const POSTS = words(`
  executive director chairman chairwoman chairperson chair spokesman spokeswoman spokesperson minister secretary
  manager officer president chief ceo cfo coo cto founder co-founder cofounder owner editor editor-in-chief
  correspondent reporter analyst economist strategist scientist engineer researcher coach commissioner
  superintendent principal headteacher headmaster headmistress dean provost chancellor vice-chancellor
  vice-president director-general secretary-general treasurer attorney prosecutor counsel ambassador mayor
  councillor councilor councilman councilwoman congressman congresswoman representative leader speaker premier
  governor senator administrator coordinator supervisor curator adviser advisor consultant partner head
  producer publisher organiser organizer trustee`);
