import type { Pause, StageContext } from "@referent/annotate";
import type { TaskName } from "@referent/models";
import { type Model, type ModelSource, networkFor } from "./model.ts";

/** What stages are given. A task that has no entry in `models` takes the pretrained model of its own name. */
export function stageContext(
  models: Partial<Record<TaskName, Model | ModelSource>>,
  pause: Pause,
): StageContext {
  return {
    pause,
    async load(task) {
      const model = await networkFor(task, models[task] ?? task);
      await pause();
      return model;
    },
  };
}
