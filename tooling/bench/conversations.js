// Scores `speakers` on model-written scenes of modern fiction, with interruptions, actions and third speakers.
// node tooling/bench/conversations.js [TIER]
// In conversations.txt, a scene is a paragraph to a line, each after the names that count as its speaker's and a bar.

import { readFileSync } from "node:fs";
import { speakers } from "../../packages/referent/dist/index.js";
import { printHeading, printRow } from "../figures.js";

const [tier = "small"] = process.argv.slice(2);

/** For each quote of a scene, its score and whether its speaker is right. */
async function judge(scene) {
  const paragraphs = scene.split("\n").map((line) => line.split("|"));
  const text = paragraphs.map(([, words]) => words).join("\n\n");
  const { quotes, characters } = await speakers(text, { tier });
  return quotes.map(({ start, speaker, score }) => {
    const [names] = paragraphs[text.slice(0, start).split("\n\n").length - 1];
    const { name = "", aliases = [] } = characters.find((one) => one.name === speaker) ?? {};
    const ours = [name, ...aliases].join(" ");
    // A narrator who has been given somebody else's name is not that person.
    const isNarrator = ours.includes("Narrator");
    const isRight =
      names === "Narrator" ? isNarrator : !isNarrator && names.split(",").some((one) => ours.includes(one));
    return { score, isRight };
  });
}

const share = (some) => `${some.filter(({ isRight }) => isRight).length} of ${some.length}`;

const quotes = [];
const scenes = readFileSync(new URL("conversations.txt", import.meta.url), "utf8")
  .trim()
  .split("\n\n");
for (const scene of scenes) quotes.push(...(await judge(scene)));
printHeading([], ["Right", "Right, of those that score 0.9"]);
printRow([share(quotes), share(quotes.filter(({ score }) => score >= 0.9))]);
