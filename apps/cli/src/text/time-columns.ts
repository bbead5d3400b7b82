import type { Turn } from "@referent/text";

/** The last columns of a speech's row, in seconds. They are empty where the file has no times. */
export const TIME_COLUMNS = ["startTime", "endTime"] as const;

export const timeCells = ({ time }: Turn): Record<(typeof TIME_COLUMNS)[number], number | undefined> => ({
  startTime: time?.start,
  endTime: time?.end,
});
