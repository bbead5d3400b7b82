import { FORMAT_EXTENSIONS } from "@referent/text";
import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { NEW_ID, SAMPLE_ID } from "./state/library.ts";
import { LIST_ID, show, type Texts, useTexts } from "./state/use-texts.ts";
import { Skip } from "./views/parts.tsx";
import { Workspace } from "./views/workspace.tsx";
import { YourTexts } from "./views/your-texts.tsx";
import { explain } from "./work/explain.ts";
import "./styles.css";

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

/** Only `referent serve` answers at this address, and with this status. */
function useServer(): { hasBaseTier?: boolean; usualPort?: string | null } {
  const [server, setServer] = useState({});
  useEffect(() => {
    fetch("api/analyse", { method: "HEAD" }).then(
      ({ status, headers }) =>
        setServer({ hasBaseTier: status === 204, usualPort: headers.get("Referent-Usual-Port") }),
      () => setServer({ hasBaseTier: false }),
    );
  }, []);
  return server;
}

function App(): JSX.Element {
  const texts = useTexts();
  const { shown, openFile, openAfresh } = texts;
  const chooser = useRef<HTMLInputElement>(null);
  const { hasBaseTier, usualPort } = useServer();
  useDropped(texts);
  function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) void openFile(input.files[0]);
    input.value = "";
  }
  return (
    <>
      <header>
        <Skip to="text">Skip to the text</Skip>
        {typeof shown === "object" && <Skip to="lists">Skip to the characters</Skip>}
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
          <input
            id="text-file"
            ref={chooser}
            type="file"
            hidden
            accept={FORMAT_EXTENSIONS.join()}
            onChange={onChosen}
          />
          <button type="button" onClick={() => show(NEW_ID)}>
            Type or paste
          </button>
          <a href={`#${SAMPLE_ID}`}>Sample</a>
          <a href={`#${LIST_ID}`}>Your texts</a>
        </nav>
        <Opening {...texts} />
        {usualPort && (
          <p id="port" class="status">
            Another program has port {usualPort}, and a browser keeps texts by port. Those that you saved
            there are safe: stop that program and start Referent again to see them. What you save now shows on
            port {location.port}.
          </p>
        )}
        {openAfresh && (
          <div class="bar status" role="status">
            <p>You have opened this before, so here it is as you left it.</p>
            <button type="button" onClick={openAfresh}>
              Open a fresh copy
            </button>
          </div>
        )}
      </header>
      {shown === LIST_ID && <YourTexts />}
      {typeof shown === "object" && <Workspace key={shown.id} opened={shown} hasBaseTier={hasBaseTier} />}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
