// A text that has been read, and all that is asked of it afterwards. The worker and the offline page each have one.
import { aliasKey, misfitOf } from "@referent/cast";
import type { Corrections } from "referent";
import type { Reviewed, Reviewer, Watch } from "referent/review";
import { compile } from "../log/compile.ts";
import type { Correction } from "../log/correction.ts";
import { type FileRequest, fileOf, type MadeFile } from "./files.ts";

export interface Answered extends Reviewed {
  /** The corrections that these answers obey. */
  log: Correction[];
  /** By a correction's id: how many of its places hold no quote or mention now, and were passed over. */
  misfits: Record<string, number>;
  /** False while only the opening has been read. */
  isWhole: boolean;
}

export interface Desk {
  isWhole: boolean;
  answer(log: Correction[], watch?: Watch): Promise<Answered>;
  file(log: Correction[], request: FileRequest, watch?: Watch): Promise<MadeFile>;
}

export function deskOf(reviewer: Reviewer, text: string, isWhole: boolean): Desk {
  /** What the decoder has refused: places with nothing to correct, and names that are not in the text. */
  const [unfit, strangers] = [new Set<string>(), new Set<string>()];
  const placeOf = (one: Required<Corrections>["fixed"][number]): string =>
    `${"character" in one} ${one.start}`;
  const nameOf = (one: Required<Corrections>["fixed"][number]): string =>
    ("character" in one ? one.character : one.speaker) ?? "";

  /** An edit or other models can leave a correction with nothing to hold on to. The rest are still obeyed. */
  async function obey(log: Correction[], watch?: Watch) {
    const { corrections: told, owners, originOf } = compile(log);
    for (;;) {
      const fixed = told.fixed.filter((one) => !unfit.has(placeOf(one)));
      const names = fixed.map(nameOf).filter((name) => strangers.has(name) && !originOf(name));
      const added = new Map(names.map((name) => [aliasKey(name), { name }]));
      const corrections = { ...told, cast: [...told.cast, ...added.values()], fixed };
      try {
        const answers = await reviewer.answers(corrections, watch);
        const misfits: Answered["misfits"] = {};
        for (const [i, id] of owners.entries())
          if (unfit.has(placeOf(told.fixed[i]))) misfits[id] = (misfits[id] ?? 0) + 1;
        return { answers, corrections, misfits };
      } catch (error) {
        const misfit = misfitOf(error);
        if (!misfit) throw error;
        const one = fixed[misfit.index];
        if (misfit.part === "name" && !strangers.has(nameOf(one))) strangers.add(nameOf(one));
        else unfit.add(placeOf(one));
      }
    }
  }

  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  return {
    isWhole,
    answer: (log, watch) =>
      inTurn(async () => {
        const { answers, misfits } = await obey(log, watch);
        return { ...answers, log, misfits, isWhole };
      }),
    file: (log, request, watch) =>
      inTurn(async () => {
        const { answers, corrections } = await obey(log, watch);
        const characters = () => reviewer.characters(corrections, watch);
        return fileOf(request, { text, answers, corrections, characters });
      }),
  };
}
