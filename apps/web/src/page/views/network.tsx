import { counted } from "@referent/common";
import { describeLine, drawingOf } from "@referent/views/drawing";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Person } from "../people.ts";
import { pressByKey } from "./keys.ts";
import { clipped, List, Tabs } from "./parts.tsx";
import { choiceOf, chosenEntity, type View, voiceOf } from "./view.ts";

const KINDS = { "Who speaks to whom": "speaks", "Who appears with whom": "appears" } as const;
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
const WIDE = { width: 760, height: 520, most: 20, radius: 20 };
const NARROW = { width: 340, height: 460, most: 10, radius: 14 };
/** Room for the labels. */
const MARGIN = { x: 60, y: 42 };

export function Network({ view }: { view: View }): JSX.Element {
  const { known, choose } = view;
  const [name, setName] = useState(NAMES[0]);
  const kind = KINDS[name];
  const { width, height, most, radius } = matchMedia("(max-width: 36rem)").matches ? NARROW : WIDE;
  const { nodes, lines } = useMemo(() => drawingOf(known.cast, known.edges, kind, most), [known, kind, most]);
  const chosen = nodes.find(({ entity }) => entity === chosenEntity(view));
  const own = lines.filter(({ from, to }) => !chosen || from === chosen || to === chosen);
  const xOf = ({ x }: { x: number }): number => MARGIN.x + x * (width - 2 * MARGIN.x);
  const yOf = ({ y }: { y: number }): number => MARGIN.y - 12 + y * (height - 2 * MARGIN.y);
  const radiusOf = ({ places }: Person): number =>
    5 + radius * Math.sqrt(places.length / nodes[0].places.length);
  return (
    <>
      <Tabs label="Networks" names={NAMES} current={name} choose={setName} />
      <p class="note">
        {nodes.length === 0
          ? `Nobody ${kind === "speaks" ? "speaks to" : "appears with"} anybody in this text.`
          : `The ${nodes.length} main characters. A larger circle is seen more, and a thicker line stands for more ${kind === "speaks" ? "speech" : "shared paragraphs"}. Choose a circle to see only its lines.`}
      </p>
      {nodes.length > 0 && (
        <svg class="network" viewBox={`0 0 ${width} ${height}`} onKeyDown={pressByKey}>
          <title>{name}</title>
          {lines.map((line) => (
            <line
              key={`${line.from.id} ${line.to.id}`}
              class={own.includes(line) ? voiceOf(chosen) : "voice faint"}
              x1={xOf(line.from)}
              y1={yOf(line.from)}
              x2={xOf(line.to)}
              y2={yOf(line.to)}
              stroke-width={0.5 + 7 * Math.sqrt(line.share)}
            >
              <title>{describeLine(line, kind)}</title>
            </line>
          ))}
          {nodes.map((node) => (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
            <circle
              key={node.name}
              class={voiceOf(node)}
              role="button"
              tabindex={0}
              aria-label={`${node.name}, ${counted(node.marks.length, "mention")}`}
              aria-pressed={node === chosen}
              cx={xOf(node)}
              cy={yOf(node)}
              r={radiusOf(node)}
              onClick={() => choose(node === chosen ? undefined : choiceOf(node))}
            />
          ))}
          {nodes.map((node) => (
            <text key={node.name} x={xOf(node)} y={yOf(node) + radiusOf(node) + 13}>
              {clipped(node.name, 20)}
            </text>
          ))}
        </svg>
      )}
      <List items={own} first={6} draw={(line) => <span class="note">{describeLine(line, kind)}.</span>} />
    </>
  );
}
