// What a drawing of a network shows, and where.
import { counted } from "@referent/common";
import graphology from "graphology";
import forceAtlas2 from "graphology-layout-forceatlas2";
import type { AbstractGraph } from "graphology-types";
import type { CharacterEdge } from "./networks.ts";

// These packages are CommonJS, and their types take them for modules.
export const Graph = graphology as unknown as typeof graphology.default;
const atlas = forceAtlas2 as unknown as typeof forceAtlas2.default;

const ITERATIONS = 400;

interface Point {
  x: number;
  y: number;
}

/** A place for each character, within a square from 0 to 1. They start on a circle, so it is always the same. */
function layOut(characters: { id: number }[], edges: CharacterEdge[]): Point[] {
  const graph: AbstractGraph = new Graph({ type: "undirected", multi: true });
  for (const [i, { id }] of characters.entries())
    graph.addNode(id, { x: Math.sqrt(i + 1) * Math.cos(2.4 * i), y: Math.sqrt(i + 1) * Math.sin(2.4 * i) });
  for (const { source, target, weight } of edges)
    graph.addEdge(source, target, { weight: Math.log1p(weight) });
  const settings = { scalingRatio: 20, gravity: 0.3, strongGravityMode: true, slowDown: 5 };
  const places = atlas(graph, { iterations: ITERATIONS, settings });
  const points = characters.map(({ id }) => places[id]);
  const scaled = (axis: keyof Point, value: number): number => {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis])));
    return most > least ? (value - least) / (most - least) : 0.5;
  };
  return points.map(({ x, y }) => ({ x: scaled("x", x), y: scaled("y", y) }));
}

export interface Drawing<Node> {
  /** `x` and `y` are from 0 to 1. */
  nodes: (Node & Point)[];
  /** One stands for both directions, and `back` is the other's weight. `share` is of the heaviest edge. */
  lines: { from: Node & Point; to: Node & Point; weight: number; back: number; share: number }[];
}

/** The network of the first `most` of these characters that have an edge. The heaviest edges must come first. */
export function drawingOf<Node extends { id: number }>(
  characters: Node[],
  all: CharacterEdge[],
  kind: CharacterEdge["kind"],
  most: number,
): Drawing<Node> {
  const idsIn = (some: CharacterEdge[]): Set<number> =>
    new Set(some.flatMap(({ source, target }) => [source, target]));
  const own = all.filter((edge) => edge.kind === kind);
  const joined = idsIn(own);
  const candidates = new Set(characters.flatMap(({ id }) => (joined.has(id) ? id : [])).slice(0, most));
  const edges = own.filter(({ source, target }) => candidates.has(source) && candidates.has(target));
  const ends = idsIn(edges);
  const drawn = characters.filter(({ id }) => ends.has(id));
  if (drawn.length === 0) return { nodes: [], lines: [] };
  const nodes = new Map(layOut(drawn, edges).map((point, i) => [drawn[i].id, { ...drawn[i], ...point }]));
  const weights = new Map(edges.map(({ source, target, weight }) => [`${source} ${target}`, weight]));
  const lines = edges.flatMap(({ source, target, weight }) => {
    const [from, to, back] = [nodes.get(source), nodes.get(target), weights.get(`${target} ${source}`) ?? 0];
    if (!from || !to || (back > 0 && source > target)) return [];
    return { from, to, weight, back, share: (weight + back) / edges[0].weight };
  });
  return { nodes: [...nodes.values()], lines };
}

/** What a line of a drawing stands for. */
export function describeLine(
  { from, to, weight, back }: Drawing<{ name: string }>["lines"][number],
  kind: CharacterEdge["kind"],
): string {
  return kind === "speaks"
    ? `${from.name} says ${counted(weight, "line")} to ${to.name}, and hears ${back}`
    : `${from.name} and ${to.name} share ${counted(weight, "paragraph")}`;
}
