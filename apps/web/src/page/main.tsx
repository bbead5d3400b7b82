import { FORMAT_EXTENSIONS } from "@referent/text";
import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LIST_ID, SAMPLE_ID, type Texts, useTexts } from "./state/use-texts.ts";
import { Workspace } from "./views/workspace.tsx";
import { YourTexts } from "./views/your-texts.tsx";
import { explain } from "./work/explain.ts";
import "./layout.css";
import "./marks.css";

/** What is pasted or dropped onto the page opens as a text of its own. */
function useDropped({ openFile, openTyped }: Texts): void {
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null): void {
      const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
      if (!file && (event.target as Element).closest?.("input, textarea")) return;
      event.preventDefault();
      // A word processor puts a picture of the text beside it.
      if (text.trim() !== "" && (!file || file.type.startsWith("image/"))) void openTyped(text);
      else if (file) void openFile(file);
    }
    addEventListener("paste", (event) => take(event, event.clipboardData));
    addEventListener("drop", (event) => event.dataTransfer?.files[0] && take(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
  }, []);
}

function Opening({ opening, openFile }: Texts): JSX.Element | null {
  if (!opening) return null;
  const { name, trouble, file } = opening;
  if (!trouble || !file)
    return (
      <p class="status" role="status">
        Opening {name}…
      </p>
    );
  return (
    <div class="bar problem" role="alert">
      <p>
        {name} could not be opened. {explain(trouble)}
      </p>
      {/^[a-z]/.test(trouble.code) && (
        <button type="button" onClick={() => openFile(file)}>
          Try again
        </button>
      )}
    </div>
  );
}

function App(): JSX.Element {
  const texts = useTexts();
  const { shown, openFile, openTyped } = texts;
  const chooser = useRef<HTMLInputElement>(null);
  // Only `referent serve` answers at this address, and with this status.
  const [hasBaseTier, setBaseTier] = useState<boolean>();
  useEffect(() => {
    fetch("api/analyse", { method: "HEAD" }).then(
      ({ status }) => setBaseTier(status === 204),
      () => setBaseTier(false),
    );
  }, []);
  useDropped(texts);
  function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) void openFile(input.files[0]);
    input.value = "";
  }
  return (
    <>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="28" height="28" />
          Referent
        </h1>
        <p class="note">
          Who “she” is, who is speaking, and what “this” means. Your text stays on this device.
        </p>
        <nav class="bar" aria-label="Texts">
          <button type="button" class="primary" onClick={() => chooser.current?.click()}>
            Open a file
          </button>
          <input ref={chooser} type="file" hidden accept={FORMAT_EXTENSIONS.join()} onChange={onChosen} />
          <button type="button" onClick={() => openTyped("")}>
            Type or paste
          </button>
          <a href={`#${SAMPLE_ID}`}>Sample</a>
          <a href={`#${LIST_ID}`}>Your texts</a>
        </nav>
        <Opening {...texts} />
      </header>
      {shown === LIST_ID && <YourTexts />}
      {typeof shown === "object" && hasBaseTier !== undefined && (
        <Workspace key={shown.id} opened={shown} hasBaseTier={hasBaseTier} />
      )}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
