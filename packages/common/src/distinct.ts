export const distinct = <T>(values: T[]): T[] => [...new Set(values)];
