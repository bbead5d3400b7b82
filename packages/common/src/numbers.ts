/** "2,000" */
export const count = (value: number): string => Math.round(value).toLocaleString("en");

/** "1 example", "2,000 examples" */
export const counted = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "61.59%" */
export const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

/** As `toFixed`, but what rounds to nothing has no sign. */
export const decimals = (value: number, digits: number): string =>
  value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");

/** A difference between two shares: "+1.25", "-0.50", "0.00". */
export function signedPoints(difference: number): string {
  const text = decimals(100 * difference, 2);
  return Number(text) > 0 ? `+${text}` : text;
}
