import { scramble } from "@referent/common";
import type { Anaphoric } from "../encode.ts";
import { contextOf } from "./context.ts";
import { type Facts, factsOf } from "./facts.ts";

// A cue is the value of one fact, or of two together. Each is hashed to one learned weight.
// Trained weights mean nothing under other cues, so a change to these or their facts needs a new pretrained ranker.

export const CUE_ROWS = 1 << 16;

const CUES = [
  "tag length minor minor+parent minor+holdsVerb",
  // Where it stands.
  "distance gap distance+gap opens+closes wordsAway contentAway verbsAway issuesAway pronounsAway",
  "verbsBetween verbsAfter issuesAfter wordsAfterVerb verbsAfterVerb",
  // What sort of clause it is, and how much of the clause it takes.
  "shape role form coordinated verbClass governorClass complement firstChild lastChild beforeSubject leftOut",
  "cutLeft cutRight shape+form shape+firstChild shape+cutLeft verbClass+complement",
  "dropsLeft dropsRight trimmed trimmed+tag",
  // How prominent it is.
  "kind frames above isLast atIssue issuesHeld atIssue+isLast atIssue+finite",
  // Its words.
  "before first last after beforePos firstPos content holdsPronoun echoesNoun",
  // How it suits the anaphor.
  "anaphor+shape anaphor+form anaphor+role anaphor+distance anaphor+length use+shape use+form use+role",
  "verbsBefore+distance anaphorForm+hasSubject isDone+isState isDone+hasSubject isDone+finite",
  "isIt+hasSubject isIt+finite isIt+atIssue isNoun+hasSubject isNoun+atIssue",
]
  .flatMap((row) => row.split(" "))
  .map((cue) => ({ names: cue.split("+"), seed: hash(0, cue) }));

function hash(seed: number, fact: string | number | boolean): number {
  let value = scramble(seed + 1);
  if (typeof fact !== "string") return scramble(value - 1 - Number(fact));
  for (let i = 0; i < fact.length; i++) value = scramble(value + fact.charCodeAt(i));
  return value;
}

function rowsOf(facts: Facts): number[] {
  const rows: number[] = [];
  for (const { names, seed } of CUES) {
    const first = facts[names[0]];
    if (first === undefined) continue;
    const second = names.length > 1 ? facts[names[1]] : 0;
    if (second !== undefined) rows.push(hash(hash(seed, first), second) % CUE_ROWS);
  }
  return rows;
}

/** Each candidate's rows of the cue weights. */
export function cuesOf(anaphoric: Anaphoric): number[][] {
  const context = contextOf(anaphoric);
  return anaphoric.candidates.map((candidate) => rowsOf(factsOf(context, candidate)));
}
