import type { JSX } from "preact";
import { SURE } from "../people.ts";
import { Candidates } from "./candidates.tsx";
import { clipped } from "./parts.tsx";
import { useLast } from "./use-known.ts";
import { choiceOf, percent, type View } from "./view.ts";

export function MentionDetails({ view, at }: { view: View; at: number }): JSX.Element | null {
  const { known, text, choose } = view;
  const current = known.marks.find((one) => one.at === at);
  const mark = useLast(current);
  if (!mark) return null;
  const { start, end } = mark.whole ?? mark;
  const words = clipped(text.slice(start, end), 50);
  const { score } = mark;
  const entity = known.analysis.entities[current?.entity ?? -1];
  const person = known.personOf(entity?.id ?? null);
  const isAlone = entity?.mentions.length === 1 && (person?.kind ?? "passing") === "passing";
  const verdict =
    !entity || isAlone
      ? "Nobody of the cast, and nothing that is mentioned elsewhere."
      : `${score < SURE ? "Perhaps " : ""}${entity.name}: ${percent(score)} likely.`;
  const own = entity && !isAlone ? [{ entity: entity.id, score }] : [];
  return (
    <>
      <h2>
        {person || !entity ? "Who" : "What"} is <q>{words}</q>?
      </h2>
      <p class="verdict">
        {verdict}{" "}
        {own.length > 0 && (
          <button
            type="button"
            class="link"
            onClick={() => choose(person ? choiceOf(person) : { kind: "entity", at })}
          >
            Follow {entity.name}
          </button>
        )}
      </p>
      <Candidates
        known={known}
        place={at}
        scored={[...own, ...(current?.rivals ?? [])]}
        nobody="Nobody of the cast"
        give={(to) => view.give({ mentions: [at] }, `“${words}”`, to)}
      />
    </>
  );
}
