import type { Tensor } from "../backend.ts";
import { dropoutFactors } from "../dropout-mask.ts";
import type { Normalisation, NormalisationGradient } from "../transformer/backend.ts";
import { addScaled, dot, rowOf, valuesOf } from "./matrix.ts";

const meanOf = (row: Float32Array): number => row.reduce((sum, value) => sum + value, 0) / row.length;

export function layerNorm(
  out: Tensor,
  { x, mask, residual, gain, bias, epsilon, state }: Normalisation,
): void {
  const factors = mask && dropoutFactors(x.rows, x.cols, mask);
  for (let i = 0; i < x.rows; i++) {
    const sum = rowOf(x, i).map((value, j) => value * (factors ? factors[i * x.cols + j] : 1));
    if (residual) addScaled(sum, rowOf(residual, i));
    const mean = meanOf(sum);
    const centred = sum.map((value) => value - mean);
    const scale = 1 / Math.sqrt(dot(centred, centred) / x.cols + epsilon);
    const normalised = centred.map((value) => value * scale);
    rowOf(out, i).set(normalised.map((value, j) => value * valuesOf(gain)[j] + valuesOf(bias)[j]));
    if (state) {
      rowOf(state.normalised, i).set(normalised);
      valuesOf(state.scales)[i] = scale;
    }
  }
}

export function layerNormGradient(
  out: Tensor,
  { gradient, gain, state, dGain, dBias }: NormalisationGradient,
): void {
  for (const sums of [dGain, dBias]) if (sums) valuesOf(sums).fill(0);
  for (let i = 0; i < out.rows; i++) {
    const [dResult, normalised] = [rowOf(gradient, i), rowOf(state.normalised, i)];
    const dGainTerms = dResult.map((value, j) => value * normalised[j]);
    if (dGain) addScaled(valuesOf(dGain), dGainTerms);
    if (dBias) addScaled(valuesOf(dBias), dResult);
    const dNormalised = dResult.map((value, j) => value * valuesOf(gain)[j]);
    const [mean, along] = [meanOf(dNormalised), dot(dNormalised, normalised) / out.cols];
    const scale = valuesOf(state.scales)[i];
    rowOf(out, i).set(dNormalised.map((value, j) => scale * (value - mean - along * normalised[j])));
  }
}
