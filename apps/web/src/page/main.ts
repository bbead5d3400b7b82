import { byId, keepingFocus } from "./dom.ts";
import { startEditor } from "./editor.ts";
import { type Page, paginate } from "./pages.ts";
import { describeReading, drawAnswer, drawCast, drawProblems } from "./panels.ts";
import { drawPassage } from "./passage.ts";
import { isPending, type Reader, readPage } from "./reading.ts";
import { SAMPLE } from "./sample.ts";
import { type Paint, palette } from "./voices.ts";

interface OpenText {
  text: string;
  pages: Page[];
  paint: Paint;
}

const pageField = byId<HTMLInputElement>("page");
let open: OpenText;
let pageIndex = 0;
let reader: Reader | undefined;

function draw(): void {
  const shown = reader as Reader;
  const { reading } = shown;
  keepingFocus(() => {
    byId("passage").replaceChildren(...drawPassage(shown, open.paint));
    byId("answer").replaceChildren(...drawAnswer(shown));
  });
  byId("passage").ariaBusy = String(isPending(reading.quotes) || isPending(reading.anaphors));
  byId("cast").replaceChildren(...drawCast(reading, open.paint));
  byId("problems").replaceChildren(...drawProblems(reading, () => turnTo(pageIndex)));
  // A screen reader would read it out again if it were rewritten unchanged.
  const status = describeReading(reading);
  if (byId("status").textContent !== status) byId("status").textContent = status;
}

function turnTo(index: number): void {
  const last = open.pages.length - 1;
  pageIndex = Math.max(0, Math.min(index, last));
  pageField.value = `${pageIndex + 1}`;
  byId<HTMLButtonElement>("previous").disabled = pageIndex === 0;
  byId<HTMLButtonElement>("next").disabled = pageIndex === last;
  reader?.stop();
  reader = readPage(open.text, open.pages[pageIndex], draw);
  draw();
  scrollTo(0, 0);
}

function openText(text: string): void {
  open = { text, pages: paginate(text), paint: palette() };
  byId("source").textContent = text === SAMPLE ? "Sample text, model-written" : "Your text";
  byId("pager").hidden = open.pages.length === 1;
  byId("pages").textContent = pageField.max = `${open.pages.length}`;
  turnTo(0);
}

function turnBy(step: number): void {
  turnTo(pageIndex + step);
  byId("passage").focus({ preventScroll: true });
}

byId("previous").addEventListener("click", () => turnBy(-1));
byId("next").addEventListener("click", () => turnBy(1));
pageField.addEventListener("change", () => turnBy(Math.round(pageField.valueAsNumber) - 1 - pageIndex || 0));
startEditor(() => open.text, openText);
openText(SAMPLE);
