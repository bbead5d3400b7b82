export const isWord = (token: string): boolean =>
  /[\p{L}\p{N}]/u.test(token) && !/^-[LR][RSC]B-$/.test(token);

/** The line of an offset, from 1, for messages. */
export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n|\r|\n/).length;

/** How many tokens' results are put together between pauses. */
export const RESULT_BATCH = 5000;
