import type { Pause, StageContext } from "@referent/annotate";
import type { TaskName } from "@referent/models";
import { platform } from "#platform";
import { isLoaded } from "../loading/loaded-model.ts";
import { type Model, type ModelSource, networkFor } from "../loading/model.ts";
import { isBaseModel } from "../platform/pretrained.ts";

/** The shares of a call's time that go to reading its text and loading models, and to making its answer. */
const [BEFORE, AFTER] = [0.08, 0.02];
/** How many times as long the links take with a pretrained transformer. */
const WITH_ENCODER = 15;

const hasEncoder = (model: Model | ModelSource = ""): boolean =>
  isLoaded(model) ? Boolean(model.config.encoder) : isBaseModel(String(model));

/** What stages are given. A task that has no entry in `models` takes the pretrained model of its own name. */
export function stageContext(
  models: Partial<Record<TaskName, Model | ModelSource>>,
  pause: Pause,
): StageContext {
  const nameOf = (task: TaskName): string => {
    const model = models[task] ?? task;
    return isLoaded(model) ? model.name : String(model);
  };
  const isPretrained = (task: TaskName): boolean => [task, `${task}-base`].includes(nameOf(task));
  return {
    crew: {
      recruit(job, tokens, work) {
        const names = Object.fromEntries(job.tasks.map((task) => [task, nameOf(task)]));
        if (job.tasks.every(isPretrained)) platform.crew?.with(names).recruit(job, tokens, work);
      },
    },
    pause: (done = 0) => pause(done && BEFORE + done * (1 - BEFORE - AFTER)),
    costs: { links: hasEncoder(models.coref) ? WITH_ENCODER : platform.linkCost },
    async load(task) {
      const model = await networkFor(task, models[task] ?? task);
      await pause();
      return model;
    },
  };
}
