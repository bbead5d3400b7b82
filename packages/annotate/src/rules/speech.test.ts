import { expect, test } from "vitest";
import { sentencesOf } from "./document.ts";
import { findSpeech } from "./speech.ts";

const NAMES = new Set(["Ann", "Lee", "Tom", "Ludwig", "Beethoven"]);

function speech(text: string, rule: "paper" | "pronouns" = "paper") {
  const sentences = [...sentencesOf(text)].flat();
  const tokens = sentences.flat();
  const slice = ({ start, end }) => text.slice(tokens[start].start, tokens[end - 1].end);
  const isPerson = tokens.map(({ token }) => NAMES.has(token));
  return findSpeech({ text, sentences }, isPerson, rule).map((quote) => ({
    said: slice(quote),
    speaker: quote.speaker && slice(quote.speaker),
  }));
}

/** Each case is a text with its quotes in braces. */
test.each([
  ["straight marks", '{"Go,"} she said. {"Now."}'],
  ["curly marks", "{“Go,”} she said. {“Now.”}"],
  ["Penn marks", "{``Go,''} she said. {`Now.'}"],
  ["British straight marks", "{'Go,'} she said. {'I can't wait.'}"],
  ["British curly marks", "{‘Go,’} she said. {‘I can’t wait.’}"],
  ["apostrophes alone", "'Tis the girls' room, and Marx' book lies 'alf a yard from it."],
  ["apostrophes in single marks", "{‘’Tis the girls’ room, and I’m goin’ in,’} she said."],
  ["single in double", "{\"He said 'stop' to me,\"} she said."],
  ["double in single", "{‘He said “stop” to me,’} she said."],
  ["double in double", "{“He said “stop” to me,”} she said."],
  ["a speech that reopens", '{"First this.\n\n"Then that.\r\n\r\n"That is all."} She sat. {"Good."}'],
  ["a British speech that reopens", "{‘First this.\n\n‘Then that.’} She sat."],
  ["a speech that reopens on each line", '{"First this.\n"Then that."} She sat.'],
  ["a speech that closes after verse", '{"Listen to this:\n\nOne, two,\n\nthree and four."} She sat.'],
  ["a mark that is never closed", '{"Go away.}\n\nShe sat down.\n\n{"No,"} he said.'],
  ["inches", 'The pipe is 12" wide and 5\' long.\n\n{"No,"} he said.'],
  ["a start and an end inside", '{home now,"} she said. {"Go to}'],
  ["text that was tokenised before", "Ann 's dog ran . {`` I 'm here , ''} she said ."],
  ["marks with nothing between", 'She typed "" and left.'],
])("finds quotes: %s", (_, marked) => {
  const expected = Array.from(marked.matchAll(/{(.*?)}/gs), ([, said]) => said);
  expect(speech(marked.replace(/[{}]/g, "")).map(({ said }) => said)).toEqual(expected);
});

test.each([
  ['"Go," said Mrs. Ann Lee.', "Mrs. Ann Lee"],
  ['Aunt Ann J. Lee sat. "Go."', "Aunt Ann J. Lee"],
  ['Ludwig van Beethoven sat. "Go."', "Ludwig van Beethoven"],
  ['"Go," said his father Tom.', "Tom"],
  ['"Who?" Ann asked.', "Ann"],
  ['Tom\n\nAnn sat. "Go."', "Ann"],
  ['"Go," said the man.', null],
])("gives the whole name in %j", (text, speaker) => {
  expect(speech(text)[0].speaker).toBe(speaker);
});

test("pronouns speak only under their own rule", () => {
  const text = 'Tom sat. "Go," she told Ann.';
  expect([speech(text)[0].speaker, speech(text, "pronouns")[0].speaker]).toEqual(["Ann", "she"]);
});
