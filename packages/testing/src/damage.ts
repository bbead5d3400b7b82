import fc from "fast-check";

/** What has a meaning in one format or another. */
const PIECES = [
  ..."()[]{}<>\"'“’\\/|=+-.,;:#&*_019 \t\n\r\0\u00a0\u2028\ufeff",
  ...["", "\n\n", "|||", "XXXXX", "21 ", "null", "-1", "1e99", "constructor", "__proto__"],
];

type Edit = (text: string) => string;

const share = fc.noBias(fc.nat(9999)).map((n) => n / 10_000);

const splice = fc.tuple(share, fc.nat(8), fc.constantFrom(...PIECES)).map(([at, cut, piece]): Edit => {
  return (text) => {
    const start = Math.floor(at * text.length);
    return text.slice(0, start) + piece + text.slice(start + cut);
  };
});

/** Drops a line or a word, or copies another over it or before it. Such damage gets past the first checks. */
const shuffle = fc
  .tuple(fc.constantFrom(/(?<=\n)/, /\b/), share, fc.option(share, { freq: 3 }), fc.nat(1))
  .map(([boundary, at, from, cut]): Edit => {
    return (text) => {
      const parts = text.split(boundary);
      const copied = from === null ? [] : [parts[Math.floor(from * parts.length)]];
      return parts.toSpliced(Math.floor(at * parts.length), from === null ? 1 : cut, ...copied).join("");
    };
  });

const cutShort = share.map(
  (at): Edit =>
    (text) =>
      text.slice(0, Math.floor(at * text.length)),
);

/** `text` after one to three edits. */
export function damaged(text: string): fc.Arbitrary<string> {
  const edit = fc.oneof({ arbitrary: splice, weight: 5 }, { arbitrary: shuffle, weight: 4 }, cutShort);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, change) => change(now), text));
}
