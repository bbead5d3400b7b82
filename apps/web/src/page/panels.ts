import type { Anaphor } from "referent";
import { type Child, choice, element } from "./dom.ts";
import { overlaps } from "./pages.ts";
import { type Blank, isAnaphor, isPending, type Reader, type Reading } from "./reading.ts";
import { type Paint, speakerLabel } from "./voices.ts";

const WORDS_SHOWN = 5;

const note = (text: string): HTMLElement => element("p", "note", text);
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const percent = (share: number): string => (share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

function optionParts(place: number, chosen: boolean, wording: string, share: number): Child[] {
  const rank = element("span", chosen ? "rank chosen" : "rank");
  rank.dataset.label = `${place + 1}`;
  const bar = element("span", "share");
  bar.style.setProperty("--share", `${share}`);
  return [rank, element("span", "wording", wording), element("span", "note", percent(share)), bar];
}

function drawAntecedents({ reading, choose }: Reader, anaphor: Anaphor): Child[] {
  const heading = element("h2", "", element("q", "", anaphor.text), " points back to");
  if (anaphor.antecedents.length === 0) return [heading, note("No antecedent was found.")];
  const options = anaphor.antecedents.map((antecedent, i) => {
    const button = choice(`antecedent-${i}`, "option", i === reading.rank, () => {
      choose(anaphor, i);
      document.querySelector("#passage mark")?.scrollIntoView({ block: "nearest" });
    });
    const where = overlaps(antecedent, reading.shown) ? "" : " (on the previous page)";
    button.append(...optionParts(i, i === reading.rank, antecedent.text + where, antecedent.score));
    return element("li", "", button);
  });
  return [heading, element("ol", "", ...options), note("Choose one to highlight it in the text.")];
}

function drawFilling({ filling }: Blank): Child[] {
  const heading = element("h2", "", "The missing word");
  if (filling?.problem)
    return [heading, element("p", "problem", filling.problem), note("Choose the blank to try again.")];
  if (!filling?.value) return [heading, note("Loading the reader…")];
  const options = filling.value.candidates
    .slice(0, WORDS_SHOWN)
    .map(({ word, score }, i) => element("li", "option", ...optionParts(i, i === 0, word, score)));
  const chance = `The chance that the word is in the text at all is ${Math.round(100 * filling.value.inText)}%.`;
  return [
    heading,
    element("ol", "", ...options),
    note(`${chance} Shading in the text shows the reader’s attention.`),
  ];
}

export function drawAnswer(reader: Reader): Child[] {
  const { chosen, anaphors } = reader.reading;
  if (chosen) return isAnaphor(chosen) ? drawAntecedents(reader, chosen) : drawFilling(chosen);
  if (isPending(anaphors)) return [note("Looking for anaphors…")];
  const found = anaphors.problem ? "" : "No “this”, “that” or “it” here seems to point back to a clause. ";
  return [note(`${found}To ask for a missing word, write ___ in its place.`)];
}

export function drawCast({ quotes }: Reading, paint: Paint): Child[] {
  const heading = element("h2", "", "Speakers");
  if (isPending(quotes)) return [heading, note("Looking for quotes…")];
  const counts = new Map<string | null, number>();
  for (const { speaker } of quotes.value ?? []) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
  const rows = [...counts].map(([speaker, count]) => {
    const name = paint(element("span", "quote", speakerLabel(speaker)), speaker);
    return element("li", "", name, element("span", "note", counted(count, "quote")));
  });
  return [heading, rows.length > 0 ? element("ul", "", ...rows) : note("No quotes were found.")];
}

export function describeReading({ quotes, anaphors, blanks }: Reading): string {
  if (isPending(quotes) || isPending(anaphors)) return "Reading… The models load on first use.";
  const counts = [
    anaphors.value && counted(anaphors.value.length, "anaphor"),
    quotes.value && counted(quotes.value.length, "quote"),
    counted(blanks.length, "blank"),
  ];
  const hint = anaphors.value?.length || blanks.length ? " Choose an underlined word or a blank." : "";
  return `${counts.filter(Boolean).join(", ")}.${hint}`;
}

export function drawProblems({ quotes, anaphors }: Reading, retry: () => void): Child[] {
  const problems = [
    anaphors.problem && `Anaphors could not be resolved: ${anaphors.problem}`,
    quotes.problem && `Speakers could not be found: ${quotes.problem}`,
  ].flatMap((problem) => (problem ? element("p", "", problem) : []));
  if (problems.length === 0) return [];
  const button = element("button", "", "Try again");
  button.addEventListener("click", retry);
  return [element("div", "problem", ...problems, button)];
}
