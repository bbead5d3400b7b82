const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** English closed-class words, with the pieces that Penn tokenisation leaves of contractions. */
const STOP_WORDS = new Set(
  wordsOf(`
    a an the this that these those some any no each every either neither both all few more most other such
    own same another much many
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
    she her hers herself it its itself they them their theirs themselves
    what which who whom whose when where why how
    am is are was were be been being have has had having do does did doing
    can could will would shall should may might must ought cannot
    's 're 've 'd 'll 'm 'em n't ca wo sha ai na s t d ll m re ve
    and but or nor so yet if because as until while than though although whether unless since
    of at by for with about against between into onto through during before after above below to from
    up down in out on off over under upon within without toward towards
    again further then once here there not only too very just now also
  `),
);

const PENN_BRACKET = /^-[lr][rsc]b-$/i;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

export function isStopWord(lowerCased: string): boolean {
  return STOP_WORDS.has(lowerCased);
}

/** True for a token with no letter or digit, and for Penn's spelt-out brackets such as `-LRB-`. */
export function isPunctuation(token: string): boolean {
  return !LETTER_OR_DIGIT.test(token) || (token.length === 5 && PENN_BRACKET.test(token));
}
