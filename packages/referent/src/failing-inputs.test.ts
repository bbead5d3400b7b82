// Each line of the fixture is an input that a release got wrong, and stands for a kind of input.
// Here are the kinds about tokens, sentences, names and quotes, each with two more model-written cases.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { annotate, fill, resolve, speakers } from "./index.ts";

const REPORTED = readFileSync(new URL("fixtures/failing-inputs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Each puts a result on one line. */
const SHOW = {
  async quotes(text) {
    const { quotes } = await speakers(text, { rule: "paper" });
    return quotes
      .map((quote) => `${quote.text} => ${quote.speech ? quote.speaker : "no speech"}`)
      .join(" | ");
  },
  sentences: async (text) => (await annotate(text)).sentences.map((one) => one.text).join(" | "),
  tokens: async (text) =>
    (await annotate(text)).sentences.map(({ tokens }) => tokens.map((one) => one.text).join(" ")).join(" | "),
  async antecedents(text) {
    const { anaphors } = await resolve(text);
    return anaphors.map((one) => `${one.text} -> ${one.antecedents[0].text}`).join(" | ");
  },
  async names(text) {
    const { candidates } = await fill(text);
    return candidates.flatMap(({ word }) => (/^\p{Lu}/u.test(word) ? [word] : [])).join(" ");
  },
};

/** A kind, how its results are shown, the results for the fixture's inputs, and more inputs with theirs. */
// biome-ignore format: a case a line
const KINDS = [
  ["british-quote-ending-in-s-never-closes", "quotes", ["‘I like the hills’ => Nora | ‘So do the girls’ => Tom"],
    ["'Feed the horses', said Tom. 'And the cows', said Nora.", "'Feed the horses' => Tom | 'And the cows' => Nora"],
    ["‘It always rains’ Nora said, taking the boys’ coats.", "‘It always rains’ => Nora"]],
  ["british-quote-closes-at-an-apostrophe", "quotes", ["'Will yo' mend the fence tomorrow?' => Tom"],
    ["‘Gi’ me a cup o’ tea,’ said Nora.", "‘Gi’ me a cup o’ tea,’ => Nora"],
    ["'It is jus' Marx' book, I think,' said Tom.", "'It is jus' Marx' book, I think,' => Tom"]],
  ["inch-mark-read-as-quote-mark", "quotes", ['"Done," => Nora'],
    ['"Bring the 6" nails," said Tom.', '"Bring the 6" nails," => Tom'],
    ['He was 6\'2" and drew an 8"x10" plan. "Good," said Nora.', '"Good," => Nora']],
  ["straight-quote-inside-markup", "quotes", ['"Shut the gate," => Nora | "Now." => Nora'],
    ['**"Wait,"** said Tom. _"Please."_', '"Wait," => Tom | "Please." => Tom'],
    ['"*Never*," said **Nora**.', '"*Never*," => Nora']],
  ["code-fence-read-as-quote", "quotes", [""],
    ['Tom ran:\n\n```sh\necho "hello"\n```', ""],
    ["Tom typed `ls` and ``rm a``.\n\n~~~\nprint('b')\n~~~", ""]],
  ["straight-quote-with-spaces-inside", "quotes", ['" Who is there? " => Nora'],
    ['" Come in, " said Tom. " Sit down. "', '" Come in, " => Tom | " Sit down. " => Tom'],
    ["It was dark. ' Who is there? ' asked Nora.", "' Who is there? ' => Nora"]],
  ["wrong-way-curly-mark-after-dash", "quotes", ["“But I only—“ => Tom | “Enough,” => Nora"],
    ["“If you would--“ Nora began. “No,” said Tom.", "“If you would--“ => Nora | “No,” => Tom"],
    ["‘I thought…‘ Tom began.\n\n”Well?” asked Nora.", "‘I thought…‘ => Tom | ”Well?” => Nora"]],
  ["german-style-marks", "quotes", ["»Shut the gate,« => Nora | »Later,« => Tom"],
    ["„Shut it“, said Nora. „Why?“ asked Tom.", "„Shut it“ => Nora | „Why?“ => Tom"],
    ["›Shut it‹, said Nora. « Why ? » asked Tom.", "›Shut it‹ => Nora | « Why ? » => Tom"]],
  ["dash-dialogue-not-found", "quotes", ["—Shut the gate, => Nora | —In a minute, => Tom"],
    ["— Who is there? Nora asked.\n— Only me, said Tom.", "— Who is there? => Nora | — Only me, => Tom"],
    ["- Who is there? asked Nora.\n- Only me, said Tom.", "Who is there? => Nora | Only me, => Tom"],
    ["--It is late, Tom said quietly. We must go.", "--It is late, => Tom | We must go. => Tom"]],
  ["nickname-or-scare-quote-as-speech", "quotes", ['"We lost the boat," => Robert "Bobby" Hale | "Bobby" => no speech'],
    ["“Hello,” said William ‘Red Bill’ Cody.", "“Hello,” => William ‘Red Bill’ Cody | ‘Red Bill’ => no speech"],
    ['Nora read "The Long Road" to the so-called "experts".', '"The Long Road" => no speech | "experts" => no speech']],
  ["missing-close-merges-two-speakers", "quotes", ["“Shall we go? => Tom | “Not yet,” => Nora"],
    ['"It is late, said Tom.\n\n"I know," said Nora.', '"It is late, => Tom | "I know," => Nora'],
    ["Tom said, “Let us go.\n\n“In a minute,” said Nora.", "“Let us go. => Tom | “In a minute,” => Nora"]],
  ["name-cut-at-particle", "quotes", ['"Sit down," => Pieter van der Berg'],
    ['"Go," said Maria de la Cruz.', '"Go," => Maria de la Cruz'],
    ['"Go," said Dr. Otto von dem Busch.', '"Go," => Dr. Otto von dem Busch']],
  ["all-caps-name-cut", "quotes", ['"Sit down," => NORA HALE'],
    ['"Go," said MRS. MARY ANN STONE.', '"Go," => MRS. MARY ANN STONE'],
    ['"Go," MARK BAKER said.', '"Go," => MARK BAKER']],
  ["job-title-joined-to-name", "quotes", ['"We will appeal," => Nora Hale'],
    ['"We won," said Globex Finance Director Tom Moss.', '"We won," => Tom Moss'],
    ['"We won," Prime Minister Nora Hale said.', '"We won," => Nora Hale']],
  ["unlisted-title-as-speaker", "quotes", ['"We will appeal," => Det. Moss'],
    ['"Stay back," said Insp. Field.', '"Stay back," => Insp. Field'],
    ['"Stay back," Lt. Cmdr. Nora Hale said.', '"Stay back," => Lt. Cmdr. Nora Hale']],
  ["soft-hyphen-in-word", "quotes", ['"Not today," => Elizabeth'],
    ['"No," said Mar\u00adga\u00adret Hale.', '"No," => Margaret Hale'],
    ['Tom knocked. "No," whis\u00adpered Cath\u00ad\nerine.', '"No," => Catherine']],
  ["word-hyphenated-at-line-end", "names", ["Margaret Tom"],
    ["Eliza-\r\nbeth gave Tom the key. Tom took it and thanked ___.", "Elizabeth Tom"],
    ["Mary-\nJane gave Tom the key. Tom took it and thanked ___.", "Mary-Jane Tom"]],
  ["decomposed-accent-splits-a-candidate", "names", ["Zoë Tom"],
    ["Rene\u0301e gave Tom the key. Renée smiled. Tom took it and thanked ___.", "Renée Tom"],
    ["Chloé gave Tom the key. Chloe\u0301 smiled. Tom took it and thanked ___.", "Chloé Tom"]],
  ["sentence-split-at-abbreviation", "sentences",
    ["The gauge (see Fig. 2) failed in May. | This delayed the survey.", "The king joined the ten tribes into one kingdom (c. 900 BC). | This angered nobles."],
    ["By Eq. 3 and Sec. 4 the dam holds. It is safe.", "By Eq. 3 and Sec. 4 the dam holds. | It is safe."],
    ["Hale (b. 1901) wrote approx. 40 books. Few sold.", "Hale (b. 1901) wrote approx. 40 books. | Few sold."]],
  ["no-split-after-final-abbreviation", "sentences", ["He sold pears, plums, etc. | Nobody bought any."],
    ["She moved to the U.S. Her son stayed.", "She moved to the U.S. | Her son stayed."],
    ["The shop shut at 5 p.m. Tom went home.", "The shop shut at 5 p.m. | Tom went home."]],
  ["list-number-as-sentence-end", "sentences", ["Tom packed three things: 1. a rope, 2. a lamp and 3. a map."],
    ["The steps are 1. wash, 2. dry and 3. fold.", "The steps are 1. wash, 2. dry and 3. fold."],
    ["She saw two cities: 1. Paris; 2. Rome. Then she left.", "She saw two cities: 1. Paris; 2. Rome. | Then she left."]],
  ["heading-or-bullet-joined-to-next-line", "sentences", ["Results | The pump failed twice."],
    ["Bring:\n- a rope\n- a lamp", "Bring: | a rope | a lamp"],
    ["Results\n=======\nThe pump failed.", "Results | The pump failed."]],
  ["footnote-mark-starts-next-sentence", "antecedents", ["This -> The council shut the bridge"],
    ["The council shut the bridge.[12][13] This angered drivers.", "This -> The council shut the bridge"],
    ["The council shut the bridge.[^note] This angered drivers.", "This -> The council shut the bridge"]],
  ["markdown-emphasis-in-resolve", "antecedents", ["This -> The council shut the bridge"],
    ["_The council shut the bridge._ This angered drivers.", "This -> The council shut the bridge"],
    ["The council shut the bridge. ***This*** angered drivers.", "This -> The council shut the bridge"]],
  ["underscore-inside-a-word-lost", "tokens", ["Set max_size in my_file.txt , or mail ann_lee@example.org ."],
    ["Call get_user_id first.", "Call get_user_id first ."],
    ["Open src/read_me.md and MAX_SIZE.", "Open src/read_me.md and MAX_SIZE ."]],
];

const CASES = KINDS.flatMap(([kind, show, results, ...more]) => {
  const reported = REPORTED.filter((line) => line.kind === kind);
  const cases = [...results.map((result, i) => [reported[i].input, result]), ...more];
  return cases.map(([input, expected]) => [kind, input, show, expected]);
});

test.each(CASES)("%s: %j", async (_, input, show, expected) => {
  expect(await SHOW[show](input)).toBe(expected);
});

test("an antecedent is not cut at an abbreviation", async () => {
  const inputs = REPORTED.filter(({ kind }) => kind === "sentence-split-at-abbreviation");
  expect(await Promise.all(inputs.map(({ input }) => SHOW.antecedents(input)))).toEqual([
    "This -> The gauge (see Fig. 2) failed in May",
    "This -> The king joined the ten tribes into one kingdom (c. 900 BC)",
  ]);
});
