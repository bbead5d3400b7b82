// Whom a line or a mention can be given to.
import type { Rival } from "@referent/cast";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Known, Person } from "../people.ts";
import { NameForm } from "./name-form.tsx";
import { Share } from "./parts.tsx";
import type { Newcomer } from "./use-corrector.ts";
import { voiceOf } from "./view.ts";

interface Props {
  known: Known;
  /** Where the line or the mention stands. */
  place: number;
  /** The answer first, and then its rivals. */
  scored: Rival[];
  /** The words of the button that gives it to nobody. */
  nobody: string;
  give(to: Person | Newcomer | null): void;
}

const OFFERED = 5;
/** A press that comes sooner than this after a card has changed was meant for the card before. */
const UNSEEN_MS = 400;

function nearby({ cast }: Known, place: number): Person[] {
  const distanceOf = ({ places }: Person): number =>
    places.reduce((least, one) => Math.min(least, Math.abs(one - place)), Number.MAX_VALUE);
  return cast
    .map((person) => ({ person, distance: distanceOf(person) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ person }) => person);
}

export function Candidates({ known, place, scored, nobody, give }: Props): JSX.Element {
  const [seen, see] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => see(place), UNSEEN_MS);
    return () => clearTimeout(timer);
  }, [place]);
  const isUnseen = seen !== place;
  const others = nearby(known, place)
    .filter(({ entity }) => !scored.some((one) => one.entity === entity))
    .map(({ entity }) => ({ entity, score: undefined }));
  return (
    <>
      <ol class="rows offers">
        {[...scored, ...others].slice(0, OFFERED).map(({ entity, score }, i) => {
          const person = known.personOf(entity);
          const share = <Share words={known.analysis.entities[entity]?.name ?? ""} share={score} />;
          return (
            // By place, so that the focus stays on the first while stepping through.
            <li key={i}>
              {person ? (
                <button
                  type="button"
                  class={`row offer ${voiceOf(person)}`}
                  aria-disabled={isUnseen}
                  onClick={() => isUnseen || give(person)}
                >
                  {share}
                </button>
              ) : (
                <span class="row voice">{share}</span>
              )}
            </li>
          );
        })}
        <li>
          <button
            type="button"
            class="row offer voice"
            aria-disabled={isUnseen}
            onClick={() => isUnseen || give(null)}
          >
            {nobody}
          </button>
        </li>
      </ol>
      <NameForm label="Somebody else" known={known} verbs={["Set", "Set"]} submit={give} />
    </>
  );
}
