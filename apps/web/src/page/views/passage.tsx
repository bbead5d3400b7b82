// One page of the text, with its answers marked.
import type { Mark } from "@referent/views";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { Quote } from "referent";
import { cutAt, overlaps, type Span } from "../pages.ts";
import { isUnsure, SURE } from "../people.ts";
import { Pressable, Prose } from "./prose.tsx";
import { chosenEntity, percent, type View, voiceOf } from "./view.ts";

/** A smaller share of the attention is not shaded. */
const NOTICED = 0.002;

const over = <One extends Span>(spans: One[], piece: Span): One | undefined =>
  spans.find((span) => overlaps(span, piece));

const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");

function Speaker({ view, quote, isMoved }: { view: View; quote: Quote; isMoved: boolean }): JSX.Element {
  const { known, choice, choose, settled } = view;
  const { start, speaker, score, speech, nobody, character } = quote;
  const isGuess = isUnsure(quote);
  const name = speech && !nobody ? (speaker ?? "Unknown") : "Not speech";
  const isAside = !speech && !settled.has(start);
  return (
    <Pressable
      kind={classes(
        isAside ? "unspoken" : "speaker",
        voiceOf(known.people[character ?? -1]),
        isGuess && "guess",
        isMoved && "moved",
        character === null && "nobody",
      )}
      tag={isAside ? "" : isGuess ? `${name}?` : name}
      label={`Speaker: ${name}${isGuess && score ? `, a guess, ${percent(score)}` : ""}${isMoved ? ", moved" : ""}`}
      isChosen={choice?.kind === "quote" && choice.start === start}
      press={() => choose({ kind: "quote", start })}
    />
  );
}

export function Passage({ view, shown, blanks }: { view: View; shown: Span; blanks: Span[] }): JSX.Element {
  const { text, known, choice, choose, place, outcome } = view;
  const onPage = <One extends Span>(spans: One[]): One[] => spans.filter((span) => overlaps(span, shown));
  const [quotes, anaphors, marks] = [
    onPage(known.analysis.quotes),
    onPage(known.analysis.anaphors),
    onPage(known.marks),
  ];
  const moved = new Set(onPage(outcome?.moves ?? []).map(({ kind, start }) => `${kind} ${start}`));
  const entity = chosenEntity(view);
  const anaphor =
    choice?.kind === "anaphor" ? anaphors.find(({ start }) => start === choice.start) : undefined;
  const antecedents =
    choice?.kind === "anaphor" ? (anaphor?.antecedents.slice(choice.rank, choice.rank + 1) ?? []) : [];
  const attention =
    (choice?.kind === "blank" && choice.filling?.attention.filter(({ weight }) => weight >= NOTICED)) || [];

  /** Shading lies inside the marks, so that the one with the focus is never cut up or drawn anew. */
  function shaded(piece: Span): ComponentChildren {
    return cutAt(piece, [...antecedents, ...attention]).map((part) => {
      const [words, attended] = [text.slice(part.start, part.end), over(attention, part)];
      if (!attended && !over(antecedents, part)) return words;
      return (
        <mark
          key={part.start}
          class={attended ? "attended" : "antecedent"}
          style={attended && { "--weight": Math.sqrt(attended.weight) }}
        >
          {words}
        </mark>
      );
    });
  }

  function mention(mark: Mark, words: ComponentChildren): JSX.Element {
    const person = known.personOf(mark.entity);
    const isOfCast = person !== undefined && person.kind !== "passing";
    const isLit = mark.entity === entity;
    return (
      <Pressable
        kind={classes(
          "mention",
          voiceOf(person),
          isOfCast && "of-cast",
          isLit && "lit",
          (isLit || isOfCast) && mark.score < SURE && "guess",
          moved.has(`mention ${mark.start}`) && "moved",
        )}
        isChosen={choice?.kind === "mention" && choice.at === mark.at}
        press={() => choose({ kind: "mention", at: mark.at })}
      >
        {words}
      </Pressable>
    );
  }

  function pressable(piece: Span): ComponentChildren {
    const words = shaded(piece);
    const [blank, pointer, mark] = [over(blanks, piece), over(anaphors, piece), over(marks, piece)];
    if (blank) {
      const isChosen = choice?.kind === "blank" && choice.start === blank.start;
      return (
        <Pressable
          kind="blank"
          label="Missing word"
          isChosen={isChosen}
          press={() => choose({ kind: "blank", ...blank })}
        >
          {words}
        </Pressable>
      );
    }
    if (!pointer) return mark ? mention(mark, words) : words;
    return (
      <Pressable
        kind={classes("anaphor", (pointer.antecedents[0]?.score ?? 0) < 0.5 && "guess")}
        isChosen={pointer === anaphor}
        press={() => choose({ kind: "anaphor", start: pointer.start, rank: 0 })}
      >
        {words}
      </Pressable>
    );
  }

  // A blank or an anaphor is one mark, whatever lies in it.
  const whole = [...blanks, ...anaphors];
  const inner = marks.filter((one) => !over(whole, one));

  function draw(piece: Span): JSX.Element {
    const quote = over(quotes, piece);
    const speaker = quote?.speech ? known.people[quote.character ?? -1] : undefined;
    const isChosen =
      quote &&
      (choice?.kind === "quote"
        ? choice.start === quote.start
        : choice?.kind === "character" && speaker && speaker.entity === entity);
    return (
      <Fragment key={piece.start}>
        {piece.start <= place && place < piece.end && <span id="place" />}
        {quote && piece.start === Math.max(quote.start, shown.start) && (
          <Speaker view={view} quote={quote} isMoved={moved.has(`line ${quote.start}`)} />
        )}
        <span class={classes(speaker && `quote ${voiceOf(speaker)}`, isChosen && "chosen") || undefined}>
          {pressable(piece)}
        </span>
      </Fragment>
    );
  }

  const cuts = [...quotes, ...whole, ...inner];
  return <Prose view={view} shown={shown} draw={(paragraph) => cutAt(paragraph, cuts).map(draw)} />;
}
