import { ASIDES, NAMES, PLACES, SCENES, THINGS } from "./scenes.ts";
import { type Chance, expand, times } from "./templates.ts";

export interface Scene {
  /** Tokenised. */
  sentences: string[];
  /** The scene's last word. */
  answer: string;
}

const SURPRISE_RATE = 0.12;
/** A name rests for longer than a CBT passage, so that its first use in a scene is never a question. */
const RESTING_NAMES = 21;

/** Draws from `items`, but none of the last `rest` drawn. */
function rotation(items: string[], rest: number, random: Chance): () => string {
  const drawn: string[] = [];
  return () => {
    const recent = drawn.slice(-rest);
    drawn.push(random.pick(items.filter((item) => !recent.includes(item))));
    return drawn[drawn.length - 1];
  };
}

function tell(cast: Record<string, string>, random: Chance): Scene {
  const { steps, endings, likely, surprise } = random.pick(SCENES);
  const answer = cast[random.next() < SURPRISE_RATE ? surprise : likely];
  const rules = Object.fromEntries(Object.entries({ ...cast, answer }).map(([role, word]) => [role, [word]]));
  const body = steps.map(random.pick);
  for (const asides of [ASIDES.bystander, ...times(random.below(3), () => ASIDES.scenery)]) {
    body.splice(random.below(body.length + 1), 0, random.pick(asides));
  }
  const sentences = [...body, random.pick(endings)].map((template) => expand(template, rules, random));
  return { sentences, answer };
}

export function story(count: number, random: Chance): Scene[] {
  const name = rotation(NAMES, RESTING_NAMES, random);
  const thing = rotation(THINGS, 8, random);
  const place = rotation(PLACES, 4, random);
  return times(count, () =>
    tell({ a: name(), b: name(), c: name(), thing: thing(), other: thing(), place: place() }, random),
  );
}
