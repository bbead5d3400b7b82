import { counted } from "@referent/common";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deleteText, listTexts, NEW_ID, nameOf } from "../state/library.ts";

/** Every text that this browser keeps. Opening a new one never replaces another. */
export function YourTexts(): JSX.Element {
  const [texts, setTexts] = useState(listTexts);
  useEffect(() => {
    const left = new AbortController();
    addEventListener("storage", () => setTexts(listTexts()), left);
    return () => left.abort();
  }, []);
  function remove(id: string, name: string): void {
    if (!confirm(`Delete “${name}” and its corrections from this browser?`)) return;
    void deleteText(id);
    setTexts(listTexts());
  }
  return (
    <main class="single">
      <section id="text" class="card" aria-labelledby="yours" tabIndex={-1}>
        <h2 id="yours">Your texts</h2>
        <p class="note">
          These are kept in this browser until you delete them. They belong to this address, {location.host},
          so what you saved at another shows only there.
        </p>
        <ul class="exports">
          {texts.map(({ id, name: own, touched, corrections, draft }) => {
            const name = id === NEW_ID ? nameOf(draft?.text ?? "") : own;
            return (
              <li key={id}>
                <span>
                  <a href={`#${id}`}>{name}</a>
                  <span class="note">
                    {new Date(touched).toLocaleDateString()}, {counted(corrections.length, "correction")}
                    {draft && ", and an unfinished edit"}
                  </span>
                </span>
                <button type="button" aria-label={`Delete ${name}`} onClick={() => remove(id, name)}>
                  Delete
                </button>
              </li>
            );
          })}
        </ul>
      </section>
    </main>
  );
}
