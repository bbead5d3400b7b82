import { write } from "graphology-gexf";
import type { AbstractGraph } from "graphology-types";
import { forXml } from "../pages/xml.ts";
import { Graph } from "./drawing.ts";
import type { CharacterEdge } from "./networks.ts";
import type { CharactersResult } from "./profiles.ts";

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
