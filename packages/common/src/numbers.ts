/** "2,000" */
export const count = (value: number): string => Math.round(value).toLocaleString("en");

/** "1 example", "2,000 examples" */
export const counted = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "61.59%" */
export const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;
