import { aliasKey } from "@referent/cast";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { isSameName } from "../log/compile.ts";
import type { Known, Person } from "../people.ts";
import type { Newcomer } from "./use-corrector.ts";

interface Props {
  label: string;
  known: Known;
  /** Whose names are no other person's. */
  self?: Person;
  /** The button's words for a new name, and for somebody of the cast. */
  verbs: [fresh: string, known: string];
  /** What an empty box stands for. */
  fallback?: string;
  isDisabled?: boolean;
  submit(to: Person | Newcomer): void;
}

/** A name that is somebody's alias could mean them or somebody else, so the form asks which. */
export function NameForm({ label, known, self, verbs, fallback, isDisabled, submit }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const question = useRef<HTMLDivElement>(null);
  const id = useId();
  const name = typed.trim() || (fallback ?? "");
  const found = known.named(name);
  const bearer = found?.name === self?.name ? undefined : found;
  const isAlias = bearer && !isSameName(bearer.name, name);
  function finish(to: Person | Newcomer): void {
    submit(to);
    setTyped("");
    document.getElementById(`${id}-name`)?.focus({ preventScroll: true });
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (isAlias) question.current?.focus();
    else if (aliasKey(name) !== "" && !isDisabled) finish(bearer ?? { name });
  }
  return (
    <form class="name-form" onSubmit={onSubmit}>
      <label for={`${id}-name`}>{label}</label>
      <input
        id={`${id}-name`}
        list={id}
        dir="auto"
        value={typed}
        placeholder={fallback}
        maxLength={200}
        required={!fallback}
        pattern=".*[^.\s].*"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <datalist id={id}>
        {known.cast.flatMap((one) =>
          one.name === self?.name ? [] : <option key={one.name} value={one.name} />,
        )}
      </datalist>
      <button type="submit" disabled={isDisabled}>
        {verbs[bearer ? 1 : 0]}
      </button>
      {isAlias && (
        <div class="bar status" role="status" tabIndex={-1} ref={question}>
          <p>
            “{name}” is another name of {bearer.name}. Whom do you mean?
          </p>
          <button type="button" disabled={isDisabled} onClick={() => finish(bearer)}>
            I mean {bearer.name}
          </button>
          <button type="button" disabled={isDisabled} onClick={() => finish({ name, from: bearer })}>
            Somebody else called {name}
          </button>
        </div>
      )}
    </form>
  );
}
