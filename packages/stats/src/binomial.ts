// Written here because @stdlib's binomial CDF and incomplete gamma function would add 224 packages to every install.
import type { Random } from "@referent/common";

/** log(n!) less Stirling's formula for it. */
function stirlingError(n: number): number {
  if (n > 15) {
    const square = n * n;
    return (1 / 12 - (1 / 360 - (1 / 1260 - 1 / 1680 / square) / square) / square) / n;
  }
  let factorial = 1;
  for (let i = 2; i <= n; i++) factorial *= i;
  return Math.log(factorial) - (n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2);
}

function deviance(count: number, expected: number): number {
  const excess = count - expected;
  return count * Math.log1p(excess / expected) - excess;
}

/**
 * P[X = k] for X ~ Binomial(n, p), in the saddle-point form. The usual difference of three
 * log-factorials cancels away six digits when n is in the hundred thousands.
 */
export function binomialMass(k: number, n: number, p: number): number {
  if (k === 0) return (1 - p) ** n;
  if (k === n) return p ** n;
  const correction = stirlingError(n) - stirlingError(k) - stirlingError(n - k);
  const exponent = correction - deviance(k, n * p) - deviance(n - k, n * (1 - p));
  return Math.exp(exponent) * Math.sqrt(n / (2 * Math.PI * k * (n - k)));
}

/** P[X < k] for X ~ Binomial(n, ½) and k ≤ n / 2, where the terms only shrink. */
export function fairCoinTail(k: number, n: number): number {
  let sum = 0;
  let term = 1;
  for (let i = k; i > 0 && term > sum * Number.EPSILON; i--) {
    term *= i / (n - i + 1);
    sum += term;
  }
  return sum * binomialMass(k, n, 0.5);
}

/** A draw from Binomial(n, p), by inversion outwards from the mode: about √n steps. */
export function drawBinomial(n: number, p: number, random: Random): number {
  if (p === 0 || p === 1) return n * p;
  const odds = p / (1 - p);
  const mode = Math.floor((n + 1) * p);
  let below = binomialMass(mode, n, p);
  let above = below;
  let rest = random.next() - below;
  for (let step = 1; rest >= 0 && below + above > 0; step++) {
    below *= (mode - step + 1) / (n - mode + step) / odds;
    above *= ((n - mode - step + 1) / (mode + step)) * odds;
    if (rest < below) return mode - step;
    if (rest < below + above) return mode + step;
    rest -= below + above;
  }
  return mode;
}
