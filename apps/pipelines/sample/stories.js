import { ASIDES, NAMES, PLACES, SCENES, THINGS } from "./scenes.js";
import { expand, times } from "./templates.js";

const SURPRISE_RATE = 0.12;
/** A name rests for longer than a CBT passage, so that its first use in a scene is never a question. */
const RESTING_NAMES = 21;

/** Draws from `items`, but none of the last `rest` drawn. */
function rotation(items, rest, random) {
  const drawn = [];
  return () => {
    const recent = drawn.slice(-rest);
    drawn.push(random.pick(items.filter((item) => !recent.includes(item))));
    return drawn.at(-1);
  };
}

function tell(cast, random) {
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

/** `count` scenes, each with its tokenised `sentences` and the `answer` that is its last word. */
export function story(count, random) {
  const name = rotation(NAMES, RESTING_NAMES, random);
  const thing = rotation(THINGS, 8, random);
  const place = rotation(PLACES, 4, random);
  return times(count, () =>
    tell({ a: name(), b: name(), c: name(), thing: thing(), other: thing(), place: place() }, random),
  );
}
