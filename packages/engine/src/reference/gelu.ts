const density = (x: number): number => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);

/** Φ(x), by Marsaglia's series: 1/2 + φ(x) · (x + x³/3 + x⁵/(3·5) + …). */
function normalCdf(x: number): number {
  if (Math.abs(x) > 8) return x > 0 ? 1 : 0;
  let sum = 0;
  for (let term = x, n = 3; Math.abs(term) > 1e-17 * Math.abs(sum); n += 2) {
    sum += term;
    term *= (x * x) / n;
  }
  return 0.5 + sum * density(x);
}

export const gelu = (x: number): number => x * normalCdf(x);

export const geluSlope = (x: number): number => normalCdf(x) + x * density(x);
