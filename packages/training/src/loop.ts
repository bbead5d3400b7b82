import { setImmediate } from "node:timers/promises";
import { seeded } from "@referent/common";
import type { Parameter, Tape } from "@referent/engine";
import type { BuiltModel, TrainingConfig, TrainingSet } from "@referent/models";
import { accumulatedStep } from "./accumulation.ts";
import { diverged, type Learner, type State } from "./checkpoint.ts";
import { stepsOfEpoch } from "./epoch.ts";
import type { Metric } from "./run-record.ts";
import { affordableSteps, calibrationSeconds, learningRateAt, lengthOf } from "./schedule.ts";

export interface Progress {
  step: number;
  totalSteps: number;
  epoch: number;
  loss: number;
  examplesPerSecond: number;
  secondsLeft: number;
}

export interface Loop extends Learner, BuiltModel {
  config: TrainingConfig;
  set: TrainingSet<unknown>;
  seed: number;
  /** For the parameters that have a rate of their own. */
  rateFactors: ReadonlyMap<Parameter, number>;
  /** When a time budget ends, on the clock of `performance.now()`. */
  deadline?: number;
  signal?: AbortSignal;
  validationExamples: number;
  validate(): Promise<number>;
  /** The checkpoint, and the best model if that is this step's. */
  save(): Promise<void>;
  log(metric: Metric): Promise<void>;
  onProgress?(progress: Progress): void;
}

const LOG_STEPS = 100;
const CHECKPOINT_MS = 60_000;
const PROGRESS_MS = 200;
/** Prediction has no backward pass, but passes are smaller and their examples are not packed yet. */
const VALIDATION_COST = 0.5;

/** Trains from `state`, updating it, until the run is over or `signal` aborts. Returns whether it is over. */
export async function runLoop(loop: Loop, state: State): Promise<boolean> {
  const { backend, adam, network, config, set, seed, deadline } = loop;
  let current = { epoch: 0, steps: stepsOfEpoch(set, config, seed, 0) };
  const perEpoch = current.steps.length;
  const tokensPerStep =
    current.steps.flat().reduce((sum, indices) => sum + set.tokens(indices), 0) / perEpoch;

  const lastStep = (): number => lengthOf(config, state, perEpoch).last;

  function step(): number {
    const epoch = Math.floor(state.step / perEpoch);
    if (epoch !== current.epoch) current = { epoch, steps: stepsOfEpoch(set, config, seed, epoch) };
    const [batches, noise] = [current.steps[state.step % perEpoch], seeded(seed, "dropout", state.step)];
    const rate = learningRateAt(config, state.step, lengthOf(config, state, perEpoch).planned);
    const settings = {
      rate,
      beta1: config.beta1,
      clip: config.clip,
      step: state.step + 1,
      decay: config.weightDecay,
      rateFactor: (parameter: Parameter) => loop.rateFactors.get(parameter) ?? 1,
    };
    const losses = batches.map((indices) => (tape: Tape) => network.loss(tape, set.batch(indices), noise));
    const { loss, gradientNorm } = accumulatedStep(backend, adam, losses, settings);
    if (!Number.isFinite(loss + gradientNorm)) throw diverged("the loss or its gradient", settings.step);
    state.step++;
    for (const indices of batches) {
      state.examples += indices.length;
      state.tokens += set.tokens(indices);
    }
    state.pending = { sum: state.pending.sum + loss, count: state.pending.count + 1 };
    return rate;
  }

  async function log(learningRate: number, validation?: number): Promise<void> {
    const { step, examples, seconds, pending } = state;
    const metric = {
      step,
      epoch: step / perEpoch,
      examples,
      seconds,
      learningRate,
      loss: pending.sum / pending.count,
      validation,
    };
    state.metrics.push(metric);
    state.pending = { sum: 0, count: 0 };
    await loop.log(metric);
  }

  async function validate(learningRate: number): Promise<void> {
    const score = await loop.validate();
    if (!state.best || score > state.best.score) {
      state.best = { score, step: state.step, epoch: Math.ceil(state.step / perEpoch) };
    }
    await log(learningRate, score);
  }

  const started = performance.now();
  let [saved, shown] = [started, started];
  function settleBudget(now: number): void {
    if (deadline === undefined || state.budgetSteps !== null) return;
    if (now - started < 1000 * calibrationSeconds((deadline - started) / 1000)) return;
    const validationShare =
      (VALIDATION_COST * loop.validationExamples * config.validationsPerEpoch) / set.size;
    const pace = {
      secondsLeft: (deadline - now) / 1000,
      tokensPerSecond: state.tokens / state.seconds,
      tokensPerStep,
      validationShare,
    };
    state.budgetSteps = state.step + affordableSteps(pace);
  }

  function progress(): Progress {
    const { step, examples, tokens, seconds, pending, metrics } = state;
    const unsettled = deadline !== undefined && state.budgetSteps === null;
    const atMost = unsettled ? (deadline - performance.now()) / 1000 : Infinity;
    return {
      step,
      totalSteps: lastStep(),
      epoch: step / perEpoch,
      loss: pending.count > 0 ? pending.sum / pending.count : metrics[metrics.length - 1].loss,
      examplesPerSecond: examples / seconds,
      secondsLeft: Math.min(atMost, ((lastStep() - step) * tokensPerStep * seconds) / tokens),
    };
  }

  const periodOf = (step: number): number => Math.floor((step * config.validationsPerEpoch) / perEpoch);
  while (state.step < lastStep() && !loop.signal?.aborted) {
    const before = performance.now();
    const rate = step();
    const now = performance.now();
    state.seconds += (now - before) / 1000;
    settleBudget(now);

    const due = periodOf(state.step) > periodOf(state.step - 1) || state.step >= lastStep();
    if (due) await validate(rate);
    else if (state.step % LOG_STEPS === 0) await log(rate);
    if (due || now - saved > CHECKPOINT_MS) {
      await loop.save();
      saved = performance.now();
    }
    if (now - shown > PROGRESS_MS) {
      loop.onProgress?.(progress());
      shown = now;
    }
    await setImmediate();
  }
  return state.step >= lastStep();
}
