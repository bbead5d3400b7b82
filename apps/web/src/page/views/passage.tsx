// One page of the text, with its answers marked.
import type { ComponentChildren, JSX } from "preact";
import { isUnsure, SURE } from "../corrections.ts";
import { cutAt, overlaps, type Span } from "../pages.ts";
import { type Choice, characterNamed, chosenMentions, percent, type View, voiceOf } from "./view.ts";

interface Props {
  view: View;
  shown: Span;
  blanks: Span[];
}

/** A smaller share of the attention is not shaded. */
const NOTICED = 0.002;

const over = <One extends Span>(spans: One[], piece: Span): One | undefined =>
  spans.find((span) => overlaps(span, piece));

function onPage<One extends Span>(spans: One[], shown: Span): (One & { index: number })[] {
  return spans.flatMap((span, index) => (overlaps(span, shown) ? [{ ...span, index }] : []));
}

export function Passage({ view, shown, blanks }: Props): JSX.Element {
  const { text, analysis, choice, choose, place } = view;
  const quotes = onPage(analysis.quotes, shown).filter(
    ({ speech, index }) => speech || (choice?.kind === "quote" && choice.index === index),
  );
  const anaphors = onPage(analysis.anaphors, shown);
  const mentions = onPage(chosenMentions(view), shown);
  const antecedents =
    choice?.kind === "anaphor"
      ? analysis.anaphors[choice.index].antecedents.slice(choice.rank, choice.rank + 1)
      : [];
  const attention =
    choice?.kind === "blank"
      ? (choice.filling?.attention.filter(({ weight }) => weight >= NOTICED) ?? [])
      : [];
  const character = choice?.kind === "character" ? characterNamed(analysis, choice.name)?.id : undefined;

  function control(
    name: string,
    isChosen: boolean,
    chosen: Choice,
    words: string,
    label?: string,
  ): JSX.Element {
    return (
      <button
        type="button"
        class={name}
        aria-pressed={isChosen}
        aria-label={label}
        onClick={() => choose(chosen)}
      >
        {words}
      </button>
    );
  }

  function marked(piece: Span): ComponentChildren {
    const words = text.slice(piece.start, piece.end);
    const [anaphor, blank, mention, attended] = [
      over(anaphors, piece),
      over(blanks, piece),
      over(mentions, piece),
      over(attention, piece),
    ];
    if (blank)
      return control(
        "blank",
        choice?.kind === "blank" && choice.start === blank.start,
        { kind: "blank", ...blank },
        words,
        "Missing word",
      );
    if (anaphor) {
      const { index, antecedents: ranked } = anaphor;
      const name = (ranked[0]?.score ?? 0) < 0.5 ? "anaphor guess" : "anaphor";
      return control(
        name,
        choice?.kind === "anaphor" && choice.index === index,
        { kind: "anaphor", index, rank: 0 },
        words,
      );
    }
    if (over(antecedents, piece)) return <mark class="antecedent">{words}</mark>;
    if (mention) return <mark class={mention.score < SURE ? "mention guess" : "mention"}>{words}</mark>;
    return attended ? (
      <mark class="attended" style={{ "--weight": Math.sqrt(attended.weight) }}>
        {words}
      </mark>
    ) : (
      words
    );
  }

  const cuts = [...quotes, ...anaphors, ...blanks, ...mentions, ...antecedents, ...attention];
  const pieces = cutAt(shown, cuts).flatMap((piece) => {
    const quote = over(quotes, piece);
    const anchor = piece.start <= place && place < piece.end && <span id="place" />;
    if (!quote) return [anchor, marked(piece)];
    const { index, speaker, score, speech } = quote;
    const isChosen = choice?.kind === "quote" && choice.index === index;
    const name = speech ? (speaker ?? "Unknown") : "Nobody";
    // The name is drawn by the style sheet, so that copying a passage gives only the text.
    const label = piece.start === Math.max(quote.start, shown.start) && (
      <button
        type="button"
        class={`speaker ${voiceOf(quote.character)}${isUnsure(quote) ? " guess" : ""}`}
        data-label={isUnsure(quote) ? `${name}?` : name}
        aria-label={`Speaker: ${name}${isUnsure(quote) && score ? `, a guess, ${percent(score)}` : ""}`}
        aria-pressed={isChosen}
        onClick={() => choose({ kind: "quote", index })}
      />
    );
    const isMarked = isChosen || (character !== undefined && quote.character === character);
    const words = (
      <span class={`quote ${voiceOf(quote.character)}${isMarked ? " chosen" : ""}`}>{marked(piece)}</span>
    );
    return [anchor, label, words];
  });
  return (
    <div id="passage" tabIndex={-1} dir="auto">
      {pieces}
    </div>
  );
}
