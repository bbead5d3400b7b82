// The script of the page that `referent analyse --html` writes.
import { type JSX, render } from "preact";
import type { Book } from "../book.ts";
import { useNotes } from "./state/notes.ts";
import { Reader } from "./views/reader.tsx";
import "./layout.css";
import "./marks.css";

const book: Book & { id: string } = JSON.parse(document.getElementById("book")?.textContent ?? "");

function Offline(): JSX.Element {
  const [notes, change] = useNotes(book.id);
  return (
    <>
      <header>
        <h1>Referent</h1>
        <p class="note">
          Who “she” is, who is speaking, and what “this” means. The answers are a program’s, and some are
          wrong.
        </p>
      </header>
      <Reader {...book} isWhole notes={{ ...notes, name: book.name }} change={change} />
    </>
  );
}

document.title = `${book.name} · Referent`;
render(<Offline />, document.getElementById("app") as HTMLElement);
