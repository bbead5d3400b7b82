// The whole way from links to a cast. No step here runs an encoder, so decoding again is cheap.
import type { Steps } from "@referent/text";
import type { Calibration } from "./calibration.ts";
import { type Cast, type Decided, toCast } from "./cast.ts";
import { weighLines, weighReferences } from "./choices/link-weight.ts";
import { findPins } from "./choices/pins.ts";
import { chooseReferences, type Grouping, type ReferenceChoice } from "./choices/references.ts";
import { newMembers, quotesOf, settle } from "./choices/settle.ts";
import { chooseSpeakers, type LineScores, type Speech } from "./choices/speakers.ts";
import type { CastMember, Corrections } from "./corrections.ts";
import type { Linked } from "./mentions/linked.ts";
import type { Story } from "./mentions/mention.ts";
import { readStory } from "./mentions/read-story.ts";
import { aliasKey } from "./names/parse-name.ts";
import { findLeanings, type Leanings } from "./people/leanings.ts";
import { type Census, findPeople, type NameChoice, type Scorer, takeCensus } from "./people/people.ts";
import type { People } from "./people/person.ts";
import type { TaggedDocument } from "./tagged-document.ts";

/** A text whose cast is settled, and none of whose choices has been made. */
export interface Scene {
  story: Story;
  people: People;
  leanings: Leanings;
}

/** Scores every line. `known` gives some lines' speakers as indices in the cast, or null for nobody. */
export type LineScorer = (known: ReadonlyMap<number, number | null>) => Steps<LineScores[]>;

/** All that the decoder asks of networks. */
export interface Scorers extends Calibration {
  names: Scorer<NameChoice>;
  lines(scene: Scene): Steps<LineScorer>;
  references: Scorer<ReferenceChoice>;
  /** The say that the links have beside those scorers. With 0 they have none of their own. */
  linkWeight: number;
}

export interface Guidance extends Corrections {
  /** Whether only the caller's cast may speak. */
  closed?: boolean;
  /** Whether to keep whom else each mention and line may mean. */
  rivals?: boolean;
  /** Whether corrections may follow. Otherwise nothing is kept, which saves memory. */
  correctable?: boolean;
}

export type Decoder = (guidance?: Guidance, onProgress?: (done: number) => void) => Steps<Cast>;

/** The share of a first decoding's time that has gone halfway through each step. */
const HALFWAY = { census: 0.15, scene: 0.35, speakers: 0.6, references: 0.9 };

function* sceneOf(census: Census, members: CastMember[], score: Scorer<NameChoice>): Steps<Scene> {
  const people = yield* findPeople(census, members, score);
  return { story: census.story, people, leanings: yield* findLeanings(census.story, people) };
}

function* censusOf(document: TaggedDocument, linked: Linked): Steps<Census> {
  return yield* takeCensus(yield* readStory(document, linked));
}

/** The first steps alone, which is all that training needs of some texts. */
export function* setScene(document: TaggedDocument, linked: Linked, score: Scorer<NameChoice>): Steps<Scene> {
  return yield* sceneOf(yield* censusOf(document, linked), [], score);
}

const aliasKeysOf = (members: CastMember[]): Set<string> =>
  new Set(members.flatMap(({ name, aliases = [] }) => [name, ...aliases]).map(aliasKey));

/** Each label of a transcript or a play is a member of the cast, unless the caller has listed it. */
function withLabels({ quotes }: TaggedDocument, members: CastMember[]): CastMember[] {
  const keys = aliasKeysOf(members);
  const isNew = (label: string): boolean => keys.size < keys.add(aliasKey(label)).size;
  return [
    ...members,
    ...quotes.flatMap(({ label }) => (label !== undefined && isNew(label) ? { name: label } : [])),
  ];
}

/** Keeps the results for the latest two keys. */
function remembered<Result>(): (key: unknown, make: () => Steps<Result>) => Steps<Result> {
  const results = new Map<string, Result>();
  return function* (key, make) {
    const id = JSON.stringify(key);
    const result = results.get(id) ?? (yield* make());
    results.delete(id);
    results.set(id, result);
    for (const stale of [...results.keys()].slice(0, -2)) results.delete(stale);
    return result;
  };
}

const newMemory = () => ({
  censuses: remembered<Census>(),
  scenes: remembered<Scene>(),
  lineScorers: remembered<LineScorer>(),
});

/** Gives a function that works out a text's cast under some corrections. If it is told `correctable`, it keeps what they leave as it was. */
export function createDecoder(document: TaggedDocument, linked: Linked, scorers: Scorers): Decoder {
  const kept = newMemory();

  /** `key` tells the scene from that of any other corrections. Its census is let go, unless it is kept for them. */
  function* sceneFor(
    { cast = [], fixed = [], correctable }: Guidance,
    pointed: number[][],
    onProgress: (done: number) => void,
  ): Steps<{ scene: Scene; key: unknown }> {
    const { censuses, scenes } = correctable ? kept : newMemory();
    // A quote that the user gives to somebody is speech, even if it looks like a title.
    const promoted = pointed.flatMap((quotes, i) =>
      quotes.filter((quote) => !document.quotes[quote].speech && Object(fixed[i]).speaker !== null),
    );
    const quotes = document.quotes.map((quote, i) =>
      promoted.includes(i) ? { ...quote, speech: true } : quote,
    );
    onProgress(HALFWAY.census);
    const census = yield* censuses(promoted, () => censusOf({ ...document, quotes }, linked));
    onProgress(HALFWAY.scene);

    const sceneWith = (members: CastMember[]): Steps<Scene> =>
      scenes([promoted, members], () => sceneOf(census, members, scorers.names));
    const listed = withLabels(document, cast);
    const members = [...listed, ...newMembers(document, fixed, (yield* sceneWith(listed)).people)];
    return { scene: yield* sceneWith(members), key: [promoted, members] };
  }

  function* choose(guidance: Guidance, onProgress: (done: number) => void): Steps<[Decided, Grouping]> {
    const { cast = [], fixed = [], closed, rivals, correctable } = guidance;
    const pointed = quotesOf(document, fixed);
    const { scene, key } = yield* sceneFor(guidance, pointed, onProgress);
    const { story, people } = scene;

    const settled = { ...settle(story, people, fixed, pointed), closed };
    function* speak(): Steps<Speech[]> {
      const start = (): Steps<LineScorer> => scorers.lines(scene);
      const scoreLines = yield* correctable ? kept.lineScorers(key, start) : start();
      onProgress(HALFWAY.speakers);
      const known = new Map([...settled.speakers].map(([line, one]) => [line, one?.id ?? null]));
      const scores = weighLines(story, scene.leanings, yield* scoreLines(known), scorers.linkWeight);
      return chooseSpeakers(story, people, scores, settled, scorers.calibrateSpeaker);
    }
    const speeches = yield* speak();
    onProgress(HALFWAY.references);

    const pins = yield* findPins(story, people, speeches, settled.pins, aliasKeysOf(cast));
    const score = weighReferences(scorers.references, scorers.linkWeight);
    const grouping = yield* chooseReferences({ ...scene, speeches, pins, rivals }, score);
    const { mentions, indices, ...told } = story;
    return [{ story: told, speeches, pins: rivals ? pins : undefined }, grouping];
  }

  // Memory peaks while the cast is written, so by then only the choices are held.
  return function* (guidance = {}, onProgress = () => {}) {
    return yield* toCast(...(yield* choose(guidance, onProgress)), scorers);
  };
}
