import { createDecoder, type Decoder, type Guidance, type Linked, type Scorers } from "@referent/cast";
import { finishWith } from "@referent/text";
import { linksByModel } from "./links.ts";
import { wholeNames } from "./names.ts";
import type { Stage, StageContext } from "./stage.ts";
import { tagsByRules } from "./tags.ts";

const TASKS = ["coref", "cast", "speakers"] as const;

/** What the caller's models for these tasks bring to the decoder. */
export async function scorersOf(
  { load }: StageContext,
  tasks: readonly (typeof TASKS)[number][],
): Promise<Partial<Scorers>> {
  const scorers = {};
  for (const task of tasks) {
    const { backend, network } = await load(task);
    Object.assign(scorers, network.scorers(backend));
  }
  return scorers;
}

/** A decoder lives as long as the links that it reads. */
const decoders = new WeakMap<Linked, { networks: unknown[]; decode: Decoder }>();

/**
 * Who is who. Run again on the same links as `correctable`, it redoes only what the new corrections change. `linking` is what the
 * model that made the links brings, for a caller who has kept the links and not that model.
 */
export function castByModel(
  guidance: Guidance = {},
  linking?: Pick<Scorers, "calibrateLink" | "linkWeight">,
): Stage<"cast", "tags" | "names" | "links"> {
  const tasks = TASKS.filter((task) => task !== "coref" || !linking);
  return {
    adds: "cast",
    needs: ["tags", "names", "links"],
    brings: [tagsByRules, wholeNames, linksByModel],
    cost: 1.1,
    async run(document, context) {
      const networks = [];
      for (const task of tasks) networks.push((await context.load(task)).network);
      const kept = decoders.get(document.links);
      const decode = networks.every((network, i) => network === kept?.networks[i])
        ? (kept?.decode as Decoder)
        : createDecoder(document, document.links, {
            ...linking,
            ...(await scorersOf(context, tasks)),
          } as Scorers);
      if (guidance.correctable) decoders.set(document.links, { networks, decode });
      return finishWith((onProgress) => decode(guidance, onProgress), context.pause);
    },
  };
}

/**
 * The cast's entities, as a layer of their own.
 * @public
 */
export const entitiesByLinks: Stage<"entities", "cast"> = {
  adds: "entities",
  needs: ["cast"],
  brings: [castByModel()],
  cost: 0,
  run: async ({ cast }) => cast.entities,
};

/**
 * The cast's quotes, as a layer of their own.
 * @public
 */
export const speakersByModel = (guidance?: Guidance): Stage<"speakers", "cast"> => ({
  adds: "speakers",
  needs: ["cast"],
  brings: [castByModel(guidance)],
  cost: 0,
  run: async ({ cast }) => ({ cast: cast.entities, quotes: cast.quotes }),
});
