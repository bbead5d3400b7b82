const density = (z: number): number => Math.exp(-(z * z) / 2) / Math.sqrt(2 * Math.PI);

/** P[Z > z] for a standard normal Z, with its relative accuracy kept far into the tail. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  if (z < 3) {
    let sum = 0;
    for (let term = z, i = 3; term > sum * Number.EPSILON; term *= (z * z) / i, i += 2) sum += term;
    return 0.5 - density(z) * sum;
  }
  // Laplace's continued fraction, z + 1 / (z + 2 / (z + …)), which has converged by this depth.
  let fraction = z;
  for (let i = 60; i > 0; i--) fraction = z + i / fraction;
  return density(z) / fraction;
}

/** The z for which P[|Z| < z] is `confidence`, by bisection. */
export function criticalValue(confidence: number): number {
  let low = 0;
  let high = 10;
  while (high - low > 1e-14) {
    const middle = (low + high) / 2;
    if (2 * normalTail(middle) > 1 - confidence) low = middle;
    else high = middle;
  }
  return low;
}
