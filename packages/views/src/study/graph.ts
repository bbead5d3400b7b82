// A network as a graph: laid out for a drawing, and written as GEXF.
import graphology from "graphology";
import { write } from "graphology-gexf";
import forceAtlas2 from "graphology-layout-forceatlas2";
import type { AbstractGraph } from "graphology-types";
import { forXml } from "../pages/xml.ts";
import type { CharacterEdge } from "./networks.ts";
import type { CharactersResult, Profile } from "./profiles.ts";

// These packages are CommonJS, and their types take them for modules.
const Graph = graphology as unknown as typeof graphology.default;
const atlas = forceAtlas2 as unknown as typeof forceAtlas2.default;

const ITERATIONS = 400;

export function gexfOf({ characters, edges }: CharactersResult, network: CharacterEdge["kind"]): string {
  const graph: AbstractGraph = new Graph({ type: network === "speaks" ? "directed" : "undirected" });
  for (const { id, name, aliases, gender, kind, mentions, lines, words } of characters) {
    const names = { label: forXml(name), aliases: forXml(aliases.join("; ")) };
    graph.addNode(id, { ...names, gender: gender ?? "unknown", kind, mentions, lines, words });
  }
  for (const { kind, source, target, weight } of edges)
    if (kind === network) graph.addEdgeWithKey(graph.size, source, target, { weight });
  return write(graph, { version: "1.2", pedantic: true });
}

export interface Point {
  x: number;
  y: number;
}

/** A place for each character, within a square from 0 to 1. They start on a circle, so it is always the same. */
export function layOut(characters: Profile[], edges: CharacterEdge[]): Point[] {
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
