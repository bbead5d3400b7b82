import { expect, test } from "vitest";
import { offsetsOf, readDocument } from "../index.ts";

/** Each case is a text with its speech in braces, and its other quotes in angle brackets. */
test.each([
  ["straight marks", '{"Go,"} she said. {"Now."}'],
  ["curly marks", "{“Go,”} she said. {“Now.”}"],
  ["Penn marks", "{``Go,''} she said. {`Now.'}"],
  ["British marks", "{'Go,'} she said. {'I can't wait.'}"],
  ["British marks", "{‘Go,’} she said. {‘I can’t wait.’}"],
  ["French marks", "{« Shut the gate, »} said Nora. {«\u00a0Later\u00a0!\u00a0»} said Tom. {«Now.»}"],
  ["German marks", "{„Shut the gate,“} said Nora. {„Later“}, said Tom."],
  ["German marks", "{»Who is it?«} asked Nora. {»I said ›me‹ twice.«}"],
  ["German marks", "{‚Shut the gate,‘} said Nora. {”Later,”} said Tom."],
  ["a last word in -s", "{‘Feed the horses’}, said Nora. {‘And the cows’} Tom added."],
  ["a last word in -s", "{'Bring the keys'}. Tom went. {'I have the girls' books'}, he said."],
  ["apostrophes alone", "'Tis the girls' room, and Marx' book lies 'alf a yard from it."],
  ["apostrophes inside", "{‘’Tis the girls’ room, and I’m goin’ in,’} she said."],
  ["apostrophes inside", "{'Gi' me a cup o' tea, an' jus' sit down,'} said Tom."],
  ["apostrophes inside", "{'I saw 'im at the 'otel wi' Ann,'} said Tom, taking the boys' bags."],
  ["apostrophes inside", "{‘That’s where you sat, ‘long with Emily!’} said Tom."],
  ["apostrophes inside", "{‘’Ere it is.’} He sat. {‘T. Lee, Esquire,’} said Tom."],
  ["an elision that opens", "{'Tis a pity,'} said Tom."],
  ["inches", 'The pipe is 12" wide and 5\' long.\n\n{"No,"} he said.'],
  ["inches", 'He stood 6\'2" in socks. {"Cut a 12" board,"} he said.'],
  ["inches", "A 24” screen and a 3.5” disk. {“I am 12”}, said Tom."],
  ["markup", '**{"Wait,"}** said Tom. _{"Please."}_'],
  ["markup", '> {"Shut it,\n> now,"} said Nora.'],
  ["spaces inside", 'It was dark. {" Come in, "} said Tom. {" Sit down. "} She sat.'],
  ["spaces inside", 'Ann said : {" Go home . "} {" No ! "} cried Tom .'],
  ["a space on the wrong side", '{"Go, "}said Tom. She said,{" Not yet."}'],
  ["a mark that faces the wrong way", "{“If you would just--“} Nora stopped. {“Go on.”}"],
  ["a mark that faces the wrong way", "{”Come in,”} said Tom. {‘I only—‘} Ann began."],
  ["dashes", "{—Who is there?} Nora asked. {Speak up!}\n\nHe stood.\n\n{—Only me.}"],
  ["dashes", "{--I think,} said Tom, {that we should go.}\n{--Yes,} she said, turning away."],
  ["dashes", "{— Shut the gate} — said Nora —. {It is cold.}"],
  ["dashes that open no speech", "All is well.\n\n—Mark Twain\n\nHe ran\n—Tom always did—and fell."],
  ["inches", 'Tom cut a 12 " board. {"Done,"} said Nora.'],
  ["a title", 'Nora read <"Who Goes There?"> to Tom.'],
  ["a nickname", '{"Hello,"} said William <"Red Bill"> Cody.'],
  ["a title", 'She read <"The Mill on the Floss,"> and saw <"Hamlet.">\n\n<"Emma"> is longer.'],
  ["a scare quote", "The so-called <‘experts’> came to a town called <“Hope”>. He said {“no”} twice."],
  ["a partial quote", 'Hale said that the plan was {"a very bad idea."}'],
  ["a missing closing mark", "{“Is it far?} asked Tom.\n\n{“A mile,”} said Nora."],
  ["a missing closing mark", 'Tom said, {"Let us go.}\n\n{"In a minute,"} said Nora.'],
  ["a missing closing mark", "{“Wait,} said Tom. {“Why?”} asked Nora."],
  ["a missing closing mark", '{"Go away.}\n\nShe sat down.\n\n{"No,"} he said.'],
  ["a missing opening mark", '{home now,"} she said. {"Go to}'],
  ["a missing opening mark", "{“Wait,”} said Tom. {It is late.”}"],
  ["nesting", "{\"He said 'stop' to me,\"} she said."],
  ["nesting", "{‘He said “stop” to me,’} she said."],
  ["nesting", "{“He said “stop” and “go” to me,”} she said."],
  ["nesting", "{'He called it 'art' and left,'} she said."],
  ["a speech that reopens", '{"First this.\n\n"Then that.\r\n\r\n"That is all."} She sat. {"Good."}'],
  ["a speech that reopens", "{‘We took the boys’ bags and left.\n\n‘Then we slept,’} said Tom."],
  ["a speech that reopens on each line", '{"First this.\n"Then that."} She sat.'],
  ["a speech that closes after verse", '{"Listen to this:\n\nOne, two,\n\nthree and four."} She sat.'],
  ["text that was tokenised before", "Ann 's dog ran . {`` I 'm here , ''} she said ."],
  ["marks with nothing between", 'She typed "" and left.'],
])("%s: %j", (_, marked) => {
  const expected = Array.from(marked.matchAll(/{(.*?)}|<(.*?)>/gs), ([, said, named]) => [
    said ?? named,
    !named,
  ]);
  const document = readDocument(marked.replace(/[{}]/g, "").replace(/<(.*?)>/g, "$1"));
  const found = document.quotes.map((quote) => {
    const { start, end } = offsetsOf(document, quote);
    return [document.text.slice(start, end), quote.speech];
  });
  expect(found).toEqual(expected);
});
