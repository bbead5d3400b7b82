// A small grammar of local news, in Penn brackets. `#` after a label marks a mention for the GUM files.

export const GRAMMAR = {
  person: [
    "(DT the) (NN [mayor|council|committee|union|judge|owner|inspector|company])",
    "(DT the) (JJ [new|local|former]) (NN [manager|director|treasurer|editor])",
    "(NNP [Ada|Bruno|Chen|Dara|Elif|Farid]) (NNP [Marsh|Okafor|Lindqvist|Rossi])",
  ],
  people: [
    "(DT [the|some]) (NNS [parents|farmers|voters|drivers|tenants|nurses])",
    "(JJ [many|several]) (JJ [older|younger|local]) (NNS [residents|traders|teachers])",
  ],
  thing: [
    "(DT the) (NN [library|bridge|harbour|school|market|clinic|museum|station])",
    "(DT the) (JJ [old|northern|public|empty]) (NN [road|hall|park|factory|pool])",
  ],
  when: [
    "(PP-TMP (IN [in|before|during]) (NP (DT the) (NN [spring|summer|winter|election|festival])))",
    "(PP-TMP (IN on) (NP (NNP [Monday|Tuesday|Friday|Sunday])))",
  ],
  where: ["(PP-LOC (IN [in|across|throughout]) (NP (DT the) (NN [town|valley|county|district])))"],
  act: ["(VB [close|sell|repair|rebuild|inspect|reopen|widen]) (NP {thing})"],
  acted: [
    "(VP (VBD [closed|sold|repaired|bought|inspected|reopened]) (NP {thing}))",
    "(VP (VBD [closed|visited|painted|measured]) (NP {thing}) {when})",
    "(VP (MD [would|might|could]) (VP {act}))",
    "(VP (VBD [wanted|expected]) (S (NP-SBJ {person}) (VP (TO to) (VP {act}))))",
  ],
  event: [
    "(NP-SBJ {person}) {acted}",
    "(NP-SBJ {person}) {acted}",
    "(NP-SBJ (NNS [prices|rents|costs|wages])) (VP (VBD [rose|fell|doubled]) {where})",
  ],
  says: ["(VBD [said|announced|admitted|denied|claimed|heard|reported])"],
  stirs: ["(VBD [angered|surprised|worried|pleased|divided|puzzled]) (NP {people})"],

  // Further clauses, so that being a clause does not make a candidate the antecedent.
  lead: ["{when} (, ,)", "(SBAR-ADV (IN [although|while]) (S {event})) (, ,)"],
  trail: ["{where} {when}", "{when} (SBAR-ADV (IN [although|while|until]) (S {event}))"],

  that: ["(SBAR (IN that) (S {event}))"],
  whether: ["(SBAR (IN whether) (S {event}))"],
  to: ["(S (NP-SBJ (-NONE- *)) (VP (TO to) (VP {act})))"],
  embedded: [
    "(S {lead} (NP-SBJ {person}) (VP {says} {when} {that}) (. .))",
    "(S {lead} (NP-SBJ {people}) (VP {says} {where} (SBAR (-NONE- 0) (S {event}))) (. .))",
    "(S {lead} (NP-SBJ {people}) (VP (VBD [asked|wondered]) {where} {whether}) (. .))",
    "(S (NP-SBJ {people}) (VP (VBD [protested|complained]) {trail} (SBAR-PRP (IN [because|since]) (S {event}))) (. .))",
    "(S {lead} (NP-SBJ {people}) (VP (VBD [gathered|celebrated]) {where} (SBAR-TMP (IN [after|as]) (S {event}))) (. .))",
  ],
  shell: [
    "(S (NP-SBJ (DT the) (NN {noun}) {content}) (VP {stirs} {trail}) (. .))",
    "(S {lead} (NP-SBJ {people}) (VP (VBD [discussed|ignored|raised]) {when} (NP (DT the) (NN {noun}) {content})) (. .))",
    "(S {lead} (NP-SBJ (NP (DT the) (JJ [main|real]) (NN {noun})) (PP (IN for) (NP {people}))) (VP (VBD was) {content}) (. .))",
  ],

  plain: ["(S {event} (. .))", "(S {lead} {event} (. .))"],
  // "It" for a thing: a chain, but no abstract anaphor.
  concrete: [
    "(S (NP-SBJ {person}) (VP (VBD [bought|visited]) (NP#place {thing}) (SBAR-TMP (IN before) (S (NP-SBJ#place (PRP it)) (VP (VBD [closed|reopened]))))) (. .))",
  ],
  pronoun: ["(DT [this|that])", "(PRP it)"],
};

/** Each shell noun, with the kinds of clause that spell out its content. */
export const SHELL_NOUNS = {
  fact: ["{that}"],
  reason: ["{that}", "{to}"],
  issue: ["{whether}", "{that}"],
  decision: ["{to}", "{that}"],
  question: ["{whether}"],
  possibility: ["{that}"],
};

/** Sentences that hold an antecedent, each with the anaphors that may take it up. */
export const ANTECEDENTS = [
  {
    sentence: "(S (NP-SBJ {person}) (VP {says} (SBAR (IN that) (S#event {event}))) (. .))",
    anaphors: ["{pronoun}", "(DT [this|that]) (NN [fact|claim|possibility])"],
  },
  {
    sentence: "(S (NP-SBJ {people}) (VP (VBD [asked|wondered]) (SBAR#event (IN whether) (S {event}))) (. .))",
    anaphors: ["(DT [this|that]) (NN [question|issue])"],
  },
  {
    sentence:
      "(S (NP-SBJ {person}) (VP (VBD [decided|voted]) (S (VP#event (TO to) (VP {act}))) {when}) (. .))",
    anaphors: ["{pronoun}", "(DT [this|that]) (NN [decision|plan])"],
  },
  {
    sentence: "(S (S#event {event}) (, ,) (CC [but|and]) (S {event}) (. .))",
    anaphors: ["{pronoun}"],
  },
  {
    sentence: "(S (S {event}) (, ,) (CC [but|and]) (S#event {event}) (. .))",
    anaphors: ["{pronoun}", "(DT this) (NN [change|news])"],
  },
];

export const ANAPHORIC = [
  "(S (NP-SBJ#event {anaphor}) (VP {stirs} {trail}) (. .))",
  "(S {when} (, ,) (NP-SBJ {people}) (VP (VBD [discussed|welcomed|questioned]) (NP#event {anaphor}) {where}) (. .))",
];
