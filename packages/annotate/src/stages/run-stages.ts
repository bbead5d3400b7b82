import type { Document } from "@referent/text";
import type { Annotated, LayerName, Stage, StageContext, Underway } from "./stage.ts";

/** The stages that the wanted layers call for, each once, and after those that it needs. */
function plan(document: Document, wanted: readonly LayerName[], stages: readonly Stage[]): Stage[] {
  const planned = new Set<Stage>();
  function add(layer: LayerName, usual: readonly Stage[] = []): void {
    if (layer in document || [...planned].some(({ adds }) => adds === layer)) return;
    const stage = [...stages, ...usual].find(({ adds }) => adds === layer);
    if (!stage) throw new Error(`no stage adds the layer "${layer}"`);
    for (const need of stage.needs) add(need, stage.brings);
    planned.add(stage);
  }
  for (const layer of wanted) add(layer);
  return [...planned];
}

/**
 * The Document with the wanted layers, and any that those need. A layer that it already has is kept.
 * Where several of `stages` add the same layer, the first is used.
 */
export async function runStages<Wanted extends LayerName>(
  document: Document,
  wanted: readonly Wanted[],
  stages: readonly Stage[],
  context: StageContext,
): Promise<Annotated<Wanted>> {
  const planned = plan(document, wanted, stages);
  const costOf = ({ adds, cost = 1 }: Stage): number => cost * (context.costs?.[adds] ?? 1);
  const total = planned.reduce((sum, stage) => sum + costOf(stage), 0) || 1;
  const underway = new Map<Stage, Underway<unknown>>();
  let annotated = document as Annotated<LayerName>;
  let spent = 0;
  try {
    for (const [place, stage] of planned.entries()) {
      for (const later of planned.slice(place)) {
        if (later.begin && !underway.has(later) && later.needs.every((need) => need in annotated))
          underway.set(later, await later.begin(annotated, context));
      }
      const cost = costOf(stage);
      const pause = (done = 0): Promise<void> => context.pause((spent + done * cost) / total);
      const layer = await (underway.get(stage)?.finish(pause) ?? stage.run(annotated, { ...context, pause }));
      annotated = { ...annotated, [stage.adds]: layer };
      spent += cost;
    }
    return annotated;
  } finally {
    for (const { stop } of underway.values()) stop();
  }
}
