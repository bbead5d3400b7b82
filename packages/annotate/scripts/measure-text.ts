// Measures @referent/text's quotes on PDNC and its sentences on GUM:
//   npx tsx --conditions=referent-source scripts/measure-text.ts DATA [train|dev]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { offsetsOf, readDocument, type Span, spanIndexAt } from "@referent/text";
import { parse } from "csv-parse/sync";

/** In characters. */
interface Reading {
  sentences: Span[];
  quotes: (Span & { speech: boolean })[];
}

function read(text: string): Reading {
  const document = readDocument(text);
  return {
    sentences: document.sentences.map((sentence) => offsetsOf(document, sentence)),
    quotes: document.quotes.map((quote) => ({ ...offsetsOf(document, quote), speech: quote.speech })),
  };
}

const [data, split = "dev"] = process.argv.slice(2);
const readZipped = (...path: string[]): string => gunzipSync(readFileSync(join(...path))).toString();
const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(2));

/** How many characters a quote's marks and spaces may add at either end of PDNC's span. */
const MARGIN = 3;

function measureQuotes(): object {
  const count = { quotations: 0, found: 0, asSpeech: 0, exact: 0 };
  const folder = join(data, "pdnc", split);
  for (const novel of readdirSync(folder)) {
    const { quotes } = read(readZipped(folder, novel, "novel_text.txt.gz"));
    const rows = parse<{ quoteByteSpans: string }>(readZipped(folder, novel, "quotation_info.csv.gz"), {
      columns: true,
    });
    for (const { quoteByteSpans } of rows) {
      const [[start, end]] = JSON.parse(quoteByteSpans);
      const middle = (start + end) >> 1;
      const quote = quotes.at(spanIndexAt(quotes, middle));
      count.quotations++;
      if (!quote || quote.start > middle) continue;
      count.found++;
      if (quote.speech) count.asSpeech++;
      if (Math.abs(quote.start - start) <= MARGIN && Math.abs(quote.end - end) <= MARGIN) count.exact++;
    }
  }
  const { quotations, found, asSpeech, exact } = count;
  return {
    quotations,
    found: percent(found, quotations),
    "as speech": percent(asSpeech, quotations),
    "both ends right": percent(exact, quotations),
  };
}

/** A GUM document's sentences joined by spaces, with a blank line at each `# newpar`. */
function gumText(conllu: string): { text: string; starts: number[] } {
  let text = "";
  const starts: number[] = [];
  for (const sentence of conllu.split("\n\n")) {
    const written = /^# text = (.*)/m.exec(sentence)?.[1];
    if (written === undefined) continue;
    if (text !== "") text += /^# newpar/m.test(sentence) ? "\n\n" : " ";
    starts.push(text.length);
    text += written;
  }
  return { text, starts };
}

/** A boundary is the first character of a sentence, other than a document's first. */
function measureSentences(): object {
  let [gold, given, right] = [0, 0, 0];
  const folder = join(data, "gum", split);
  for (const name of readdirSync(folder).filter((one) => one.endsWith(".conllu.gz"))) {
    const { text, starts } = gumText(readZipped(folder, name));
    const ours = read(text).sentences.slice(1);
    const known = new Set(starts.slice(1));
    gold += known.size;
    given += ours.length;
    right += ours.filter(({ start }) => known.has(start)).length;
  }
  return {
    boundaries: gold,
    precision: percent(right, given),
    recall: percent(right, gold),
    F1: percent(2 * right, gold + given),
  };
}

console.table({ PDNC: measureQuotes() });
console.table({ GUM: measureSentences() });
