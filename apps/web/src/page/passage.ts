import { type Child, choice, element } from "./dom.ts";
import { cutAt, overlaps, type Span } from "./pages.ts";
import { isAnaphor, type Question, type Reader } from "./reading.ts";
import { type Paint, speakerLabel } from "./voices.ts";

/** A word with less of the reader's attention is left unshaded. */
const LEAST_WEIGHT = 0.002;

function label(className: string, text: string): HTMLElement {
  const node = element("span", className);
  node.dataset.label = text;
  return node;
}

function attended(child: Child, weight: number): HTMLElement {
  const node = element("span", "attended", child);
  // The root keeps a small weight visible beside a large one.
  node.style.setProperty("--weight", Math.sqrt(weight).toFixed(3));
  node.title = `Attention: ${(100 * weight).toFixed(1)}%`;
  return node;
}

/** The page's text with its marks. Marks may nest and cross, so the text is cut wherever one starts or ends. */
export function drawPassage({ reading, choose }: Reader, paint: Paint): Child[] {
  const { text, shown, chosen, rank } = reading;
  const quotes = reading.quotes.value ?? [];
  const questions: Question[] = [...(reading.anaphors.value ?? []), ...reading.blanks];
  const antecedents = chosen && isAnaphor(chosen) ? chosen.antecedents : [];
  const filling = chosen && !isAnaphor(chosen) ? chosen.filling?.value : undefined;
  const attention = filling?.attention.filter(({ weight }) => weight >= LEAST_WEIGHT) ?? [];

  const opensAt = (piece: Span, span: Span): boolean =>
    overlaps(span, piece) && Math.max(span.start, shown.start) === piece.start;

  function speakersAt(piece: Span): HTMLElement[] {
    return quotes
      .filter((quote) => opensAt(piece, quote))
      .map(({ speaker }) => paint(label("speaker", speakerLabel(speaker)), speaker));
  }

  function marked(piece: Span): Child {
    const covers = (span: Span): boolean => overlaps(span, piece);
    const [quote, word] = [quotes.find(covers), attention.find(covers)];
    const ranks = antecedents.flatMap((span, i) => (opensAt(piece, span) ? [i + 1] : []));
    let child: Child = text.slice(piece.start, piece.end);
    if (word) child = attended(child, word.weight);
    if (ranks.length > 0) child = element("span", "", label("rank", ranks.join(",")), child);
    if (antecedents[rank] && covers(antecedents[rank])) child = element("mark", "", child);
    else if (antecedents.some(covers)) child = element("span", "antecedent", child);
    return quote ? paint(element("span", "quote", child), quote.speaker) : child;
  }

  function buttonFor(question: Question): HTMLButtonElement {
    const className = isAnaphor(question) ? "question anaphor" : "question blank";
    const button = choice(`question-${question.start}`, className, question === chosen, () =>
      choose(question),
    );
    if (!isAnaphor(question)) button.setAttribute("aria-label", "Blank");
    return button;
  }

  const children: Child[] = [];
  let open: { question: Question; button: HTMLButtonElement } | undefined;
  for (const piece of cutAt(shown, [...quotes, ...questions, ...antecedents, ...attention])) {
    const question = questions.findLast((span) => overlaps(span, piece));
    if (open && open.question === question) {
      open.button.append(...speakersAt(piece), marked(piece));
      continue;
    }
    open = question && { question, button: buttonFor(question) };
    open?.button.append(marked(piece));
    children.push(...speakersAt(piece), open?.button ?? marked(piece));
  }
  return children;
}
