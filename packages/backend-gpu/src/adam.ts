import type { AdamUpdate, Tensor } from "@referent/engine";
import type { Arithmetic } from "./arithmetic.ts";
import type { Handle } from "./device.ts";
import { assign, checkRows, handleOf, select } from "./matrix.ts";

export function adam(tf: Arithmetic, update: AdamUpdate, decay = 0): void {
  const { rows, rate, beta1, beta2, epsilon, step } = update;
  const { add, sub, mul, div } = tf;
  if (rows) checkRows(rows, 0, update.weights);
  if (update.gradient.rows === 0) return;

  function change(tensor: Tensor, rule: (old: Handle) => Handle): Handle {
    const values = rule(select(tf, { tensor, rows }));
    // The one operation that overwrites an array. It spares a copy of the whole embedding table.
    if (rows) tf.op("InplaceUpdate", [handleOf(tensor), rows, values]);
    else assign(tf, tensor, () => values);
    return values;
  }

  tf.scope(() => {
    const gradient = mul(handleOf(update.gradient), update.scale);
    const mean = change(update.mean, (old) => add(mul(old, beta1), mul(gradient, 1 - beta1)));
    const variance = change(update.variance, (old) =>
      add(mul(old, beta2), mul(mul(gradient, gradient), 1 - beta2)),
    );
    const spread = add(tf.op("Sqrt", [mul(variance, 1 / (1 - beta2 ** step))]), epsilon);
    const move = div(mul(mean, rate / (1 - beta1 ** step)), spread);
    change(update.weights, (old) => sub(decay > 0 ? mul(old, 1 - rate * decay) : old, move));
  });
}
