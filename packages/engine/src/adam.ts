import type { Backend, Tensor } from "./backend.ts";
import type { Gradient } from "./gradients.ts";
import type { Parameter } from "./parameters.ts";
import { transformerBackend } from "./transformer/backend.ts";

export interface AdamSettings {
  rate: number;
  beta1: number;
  /** The gradient is rescaled to this global norm when it is longer. */
  clip: number;
  /** From 1. */
  step: number;
  /** AdamW's weight decay. Parameters of one row, such as biases and gains, do not decay. */
  decay?: number;
  /** What `rate` is multiplied by, for each parameter. */
  rateFactor?(parameter: Parameter): number;
}

export interface Adam {
  readonly moments: ReadonlyMap<Parameter, { mean: Tensor; variance: Tensor }>;
  /** Returns the gradient's norm before clipping. If that is not finite, nothing has been changed. */
  update(gradients: Gradient[], settings: AdamSettings): number;
}

const BETA2 = 0.999;
const EPSILON = 1e-8;

export function createAdam(backend: Backend, parameters: readonly Parameter[]): Adam {
  const zerosLike = ({ tensor }: Parameter): Tensor => backend.keep(tensor.rows, tensor.cols);
  const trained = parameters.filter((parameter) => parameter.trained);
  const moments = new Map(trained.map((one) => [one, { mean: zerosLike(one), variance: zerosLike(one) }]));
  return {
    moments,
    update(gradients, { rate, beta1, clip, step, decay = 0, rateFactor }) {
      const norm = Math.sqrt(backend.sumSquares(gradients.map(({ tensor }) => tensor)));
      if (!Number.isFinite(norm)) return norm;
      const settings = {
        scale: Math.min(1, clip / (norm + 1e-6)),
        beta1,
        beta2: BETA2,
        epsilon: EPSILON,
        step,
      };
      for (const { parameter, tensor, rows } of gradients) {
        const own = moments.get(parameter);
        if (!own) continue;
        const weights = parameter.tensor;
        const ownRate = rate * (rateFactor?.(parameter) ?? 1);
        const update = { ...settings, ...own, rate: ownRate, weights, gradient: tensor, rows };
        if (decay > 0 && weights.rows > 1) transformerBackend(backend).adamW({ ...update, decay });
        else backend.adam(update);
      }
      return norm;
    },
  };
}
