// The stories' material, tokenised as LAMBADA and CBT are. {a}, {b} and {c} are a scene's people.

const words = (text: string): string[] => text.trim().split(/\s+/);

export const NAMES = words(`
  Alice Anna Ben Carl Clara Daniel David Edward Emily Emma Eric Hannah Harry Helen Henry Jacob James Jane Julia
  Kate Laura Lucy Luke Maggie Martha Mary Michael Molly Nora Oliver Paul Peter Rachel Robert Sam Sarah Simon
  Sophie Thomas Tom
`);
export const THINGS = words(`
  basket bell blanket book bottle candle coin compass drum flute hammer kettle key knife lantern letter map
  mirror ribbon ring rope scarf spoon whistle
`);
export const PLACES = words("attic barn cellar cottage garden hall kitchen library mill orchard stable yard");

/** Sentences that may fall anywhere in a scene. The first kind brings in a rival answer. */
export const ASIDES = {
  bystander: [
    "{c} [waited|stood|sat] [by the door|near the fire|at the window] .",
    "[Outside|Upstairs|Nearby] , {c} [was humming|coughed|was sweeping] .",
    "{c} [yawned|frowned|shrugged] and said nothing .",
  ],
  scenery: [
    "The {place} was [cold|dark|quiet|damp] .",
    "[Rain|Snow] [began to fall|fell on the roof] .",
    "[A|One] [dusty|broken|small] {other} lay on the [floor|shelf|table] .",
    "The wind [rose|dropped|howled] .",
  ],
};

/**
 * A scene is one sentence from each of its `steps`, then an ending whose last word is asked for.
 * That word is the `likely` role as a rule, and now and then the `surprise`, which nothing foretells.
 */
export const SCENES = [
  {
    // Who is spoken to.
    steps: [
      [
        "{a} [walked|hurried|crept] into the {place} .",
        "In the {place} , {a} was [mending|cleaning] a {thing} .",
      ],
      [
        "`` [Where have you been|Are you coming|What is the matter] ? '' [asked|called] {b} .",
        "`` [You look tired|It is getting late] , '' {b} [said|whispered] .",
      ],
    ],
    endings: [
      "{a} [sighed|smiled] and said , `` [Do n't worry about me|Give me one more minute] , {answer} . ''",
      "`` I will tell you [all about it|the whole story] [later|tomorrow] , {answer} . ''",
    ],
    likely: "b",
    surprise: "c",
  },
  {
    // Who got the thing.
    steps: [
      ["It was [market day|a holiday|nearly supper] .", "Everyone had [gathered|met] in the {place} ."],
      [
        "{a} [gave|handed|sold|lent] the {thing} to {b} .",
        "{b} [got|borrowed|bought] the {thing} from {a} .",
        "`` This {thing} is yours , {b} , '' said {a} .",
      ],
    ],
    endings: [
      "[That night|From then on] the {thing} [belonged to|stayed with|was kept by] [its new owner|a very proud] {answer} .",
      "So in the end the {thing} went home with {answer} .",
    ],
    likely: "b",
    surprise: "a",
  },
  {
    // Who is thanked.
    steps: [
      ["{a} [slipped|tripped|fell] in the {place} .", "`` Help ! '' [cried|shouted] {a} ."],
      ["{b} [came running|rushed over] with a {thing} .", "`` Take my hand , '' [said|called] {b} ."],
    ],
    endings: [
      "Safe at last , {a} turned [round|back] to [thank|hug] {answer} .",
      "`` I do n't know how to [thank|repay] you , {answer} . ''",
    ],
    likely: "b",
    surprise: "c",
  },
  {
    // Who has gone.
    steps: [
      ["There was a [quarrel|row] about a {thing} .", "Tempers were short in the {place} ."],
      ["{a} [stormed out|ran off|rode away] without a word .", "`` I am leaving , '' [said|snapped] {a} ."],
      ["{b} [stayed behind|sat down|did not move] .", "`` I am staying , '' [said|muttered] {b} ."],
    ],
    endings: [
      "[At dusk|Before long] they all went out to [look|search] for {answer} .",
      "[Hours|Days] passed , and still there was no sign of {answer} .",
    ],
    likely: "a",
    surprise: "c",
  },
  {
    // What was lost.
    steps: [
      ["{a} had [lost|mislaid|dropped] a {thing} .", "`` Who has seen my {thing} ? '' asked {a} ."],
      ["{b} [found|could find] only an old {other} .", "`` I have only this {other} , '' said {b} ."],
    ],
    endings: [
      "At last {a} looked under the [bench|straw|stairs] and found the {answer} .",
      "And there , behind the [curtain|door|barrel] , lay the missing {answer} .",
    ],
    likely: "thing",
    surprise: "other",
  },
];
