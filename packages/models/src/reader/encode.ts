import type { Vocabularies } from "../vocabulary.ts";
import type { ReaderConfig } from "./config.ts";
import { EMBEDDED, SCALARS } from "./features.ts";
import { type Lexicon, placeholder } from "./lexicon.ts";
import type { ReaderInput, ReaderShape } from "./network.ts";
import { choicesOf, type Passage, wordOf } from "./passage.ts";
import { read } from "./reading.ts";

export interface Encoder {
  shape: ReaderShape;
  encode(passage: Passage, lexicon: Lexicon): ReaderInput;
}

/** The blank stands for every word that the passage lacks. Punctuation is then never the answer. */
function withBlank(choices: number[], { tokens, blank }: Passage, lexicon: Lexicon): number[] {
  if (blank === null) return choices;
  return [...choices.filter((i) => !lexicon.punctuation[wordOf(tokens[i])]), blank].sort((a, b) => a - b);
}

/** Turns passages into the network's inputs, with the feature groups that `config` switches on. */
export function createEncoder(config: ReaderConfig, vocabularies: Vocabularies): Encoder {
  const scalars = SCALARS.filter(({ group }) => config.features[group]);
  const embedded = EMBEDDED.filter(({ group }) => config.features[group]).map(
    ({ name, group, rows, measure }) => ({
      name,
      measure,
      rows: typeof rows === "number" ? rows : rows(vocabularies),
      cols: group === "speaker" ? config.speakerDim : config.featureDim,
    }),
  );
  const skipsStopWords = config.skipStopWordAnswers && config.rescoring > 0;
  return {
    shape: { words: vocabularies.words.length, features: embedded, scalars: scalars.length },
    encode(passage, lexicon) {
      const reading = read(passage, lexicon.content);
      const { words, names } = reading;
      const choices = choicesOf(passage, skipsStopWords ? reading.content : undefined);
      const values = new Float32Array(words.length * scalars.length);
      for (const [column, { measure }] of scalars.entries()) {
        const at = measure(reading, lexicon);
        for (let i = 0; i < words.length; i++) values[i * scalars.length + column] = at(i);
      }
      return {
        words,
        ids: words.map((word) => {
          const rank = names.get(word);
          return rank === undefined ? lexicon.words[word] : placeholder(rank);
        }),
        ownIds: config.nameVectors
          ? words.map((word) => (names.has(word) ? lexicon.words[word] : -1))
          : undefined,
        features: embedded.map(({ measure, rows }) => {
          const at = measure(reading, lexicon);
          return words.map((_, i) => Math.min(at(i), rows - 1));
        }),
        scalars: values,
        blank: passage.blank,
        choices: config.absence ? withBlank(choices, passage, lexicon) : choices,
        persons: reading.persons,
      };
    },
  };
}
