import { type Bracket, buildTree } from "@referent/corpus";
import { type Backend, dense, read, type Tape, withTape } from "@referent/engine";
import type { Span, Tree } from "@referent/text";
import { bestSymbols } from "../sentence/classify.ts";
import { inPasses } from "../sentence/pieces.ts";
import { type Chain, fromChains } from "./chains.ts";
import { bestSpans, marginals } from "./chart.ts";
import { labelLogits, type Parser, readSentences } from "./network.ts";

interface Piece {
  pos: string[];
  chains: Chain[];
}

/** A span raises the expected F1 when its chance is above half of that F1. */
const WORTHWHILE_CHANCE = 0.42;

function likelySpans(chart: Float32Array, length: number): Span[] {
  const gains = marginals(chart, length).chances.map((chance) => chance - WORTHWHILE_CHANCE);
  return bestSpans(gains, length);
}

function parsePieces(tape: Tape, parser: Parser, pieces: string[][]): Piece[] {
  const { vocabularies } = parser;
  const sentences = pieces.map((tokens) => ({ tokens }));
  const reading = readSentences(tape, parser, sentences);
  const { offsets, charts } = reading;
  const scores = read(reading.scores);
  const spans = pieces.map(({ length }, s) => likelySpans(scores.subarray(charts[s], charts[s + 1]), length));
  const pos = bestSymbols(dense(reading.states, parser.pos), vocabularies.pos);
  const labels = spans.some(({ length }) => length > 0)
    ? bestSymbols(labelLogits(parser, reading, spans), vocabularies.labels)
    : [];
  let next = 0;
  return spans.map((own, s) => ({
    pos: pos.slice(offsets[s], offsets[s + 1]),
    chains: own.map((span) => ({ ...span, label: labels[next++] })),
  }));
}

/** The pieces of a long sentence stand side by side in one clause. */
function joinPieces(tokens: string[], pieces: Piece[]): Tree {
  const brackets: Bracket[] = pieces.length > 1 ? [{ label: "S", start: 0, end: tokens.length }] : [];
  const pos: string[] = [];
  for (const piece of pieces) {
    brackets.push(...fromChains(piece.chains, pos.length));
    pos.push(...piece.pos);
  }
  return buildTree(tokens, pos, brackets);
}

export function parseSentences(backend: Backend, parser: Parser, sentences: string[][]): Tree[] {
  return inPasses(sentences, parser.config.maxLength, (pieces) =>
    withTape(backend, "infer", (tape) => parsePieces(tape, parser, pieces)),
  ).map((pieces, s) => joinPieces(sentences[s], pieces));
}
