// The script of the page that `referent analyse --html` writes. It has no worker, since a file may start none.
import CRC32 from "crc-32";
import { gunzipSync, strFromU8 } from "fflate";
import { type JSX, render } from "preact";
import { type Reviewed, resumeReview } from "referent/review";
import type { EmbeddedBook } from "../book.ts";
import { fromCastFile } from "./log/correction.ts";
import { writeNotes } from "./state/notes.ts";
import { useNotes } from "./state/use-notes.ts";
import { Skip } from "./views/parts.tsx";
import { Reader } from "./views/reader.tsx";
import { fromBase64 } from "./work/base64.ts";
import { type Desk, deskOf } from "./work/desk.ts";
import { explain } from "./work/explain.ts";
import { readCastFile } from "./work/files.ts";
import { useAnswers } from "./work/use-answers.ts";
import "./styles.css";

/** The decoder's models and kernels in base 64, by the last two parts of their paths. */
declare const EMBEDDED_FILES: Record<string, string>;

const files = EMBEDDED_FILES;
globalThis.fetch = async (url) => new Response(fromBase64(files[String(url).split("/").slice(-2).join("/")]));

const book: EmbeddedBook = JSON.parse(document.getElementById("book")?.textContent ?? "");
const { id, name, text, corrections } = book;
const unpacked = (part: string): Uint8Array => gunzipSync(fromBase64(part));
const answers: Reviewed = JSON.parse(strFromU8(unpacked(book.answers)));

/** The cast file that the page was made with is its first correction. */
const GIVEN = "given";
const given = Object.values(corrections).some((part) => Object.keys(part).length > 0)
  ? [
      {
        ...fromCastFile(corrections, "Loaded the cast file of this page.", text, answers.analysis.quotes),
        id: GIVEN,
      },
    ]
  : [];
const fingerprint = String(CRC32.str(JSON.stringify(given)));
writeNotes(id, (notes) =>
  notes.fingerprint === fingerprint
    ? {}
    : { fingerprint, corrections: [...given, ...notes.corrections.filter((one) => one.id !== GIVEN)] },
);

/** Nothing is unpacked until it is needed. */
let opened: Promise<Desk> | undefined;
function open(): Promise<Desk> {
  opened ??= resumeReview(unpacked(book.saved)).then((reviewer) => deskOf(reviewer, text, true));
  return opened;
}
const desk: Desk = {
  isWhole: true,
  answer: async (...asked) => (await open()).answer(...asked),
  file: async (...asked) => (await open()).file(...asked),
};
const reading = { scope: id, desk, first: { ...answers, log: given, misfits: {}, isWhole: true } };

function Offline(): JSX.Element {
  const [notes, change] = useNotes(id);
  const answering = useAnswers(reading, notes.corrections);
  const { trouble } = answering;
  return (
    <>
      <header>
        <Skip to="text">Skip to the text</Skip>
        <Skip to="lists">Skip to the characters</Skip>
        <h1>Referent</h1>
        <p class="note">
          Who “she” is, who is speaking, and what “this” means. The answers are a program’s, and some are
          wrong.
        </p>
      </header>
      <Reader
        {...{ ...answering, text, change }}
        chapters={answers.analysis.chapters}
        notes={{ ...notes, name }}
        isWorking={!trouble}
        saving={{ desk, readCast: readCastFile }}
      >
        {trouble && (
          <p class="problem" role="alert">
            {explain(trouble)}
          </p>
        )}
      </Reader>
    </>
  );
}

document.title = `${name} · Referent`;
render(<Offline />, document.getElementById("app") as HTMLElement);
