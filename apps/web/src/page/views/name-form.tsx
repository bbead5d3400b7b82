import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

interface Props {
  label: string;
  /** Offered as the user types. */
  names: string[];
  /** The button's words, for what has been typed so far. */
  action(name: string): string;
  submit(name: string): void;
}

export function NameForm({ label, names, action, submit }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const id = useId();
  const name = typed.trim();
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (name !== "") submit(name);
    setTyped("");
  }
  return (
    <form class="name-form" onSubmit={onSubmit}>
      <label for={`${id}-name`}>{label}</label>
      <input
        id={`${id}-name`}
        list={id}
        value={typed}
        maxLength={200}
        required
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <datalist id={id}>
        {names.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      <button type="submit">{action(name)}</button>
    </form>
  );
}
