import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteNotes, listNotes } from "../state/notes.ts";
import { deleteSource } from "../state/sources.ts";
import { counted } from "./view.ts";

/** Every text that this browser keeps. Opening a new one never replaces another. */
export function YourTexts(): JSX.Element {
  const [texts, setTexts] = useState(listNotes);
  async function remove(id: string, name: string): Promise<void> {
    if (!confirm(`Delete “${name}” and its corrections from this browser?`)) return;
    deleteNotes(id);
    setTexts(listNotes());
    await deleteSource(id);
  }
  return (
    <main class="single">
      <section class="card" aria-labelledby="yours">
        <h2 id="yours">Your texts</h2>
        <p class="note">These are kept in this browser, on this device, until you delete them.</p>
        <ul class="exports">
          {texts.map(({ id, name, touched, corrections }) => (
            <li key={id}>
              <span>
                <a href={`#${id}`}>{name}</a>{" "}
                <span class="note">
                  {new Date(touched).toLocaleDateString()}, {counted(corrections.length, "correction")}
                </span>
              </span>
              <button type="button" aria-label={`Delete ${name}`} onClick={() => remove(id, name)}>
                Delete
              </button>
            </li>
          ))}
        </ul>
      </section>
    </main>
  );
}
