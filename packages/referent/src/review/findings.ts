// What the large models found in a text, as bytes. With these, a cast is decoded again without those models.
import type { Layers } from "@referent/annotate";
import { type Candidate, KINDS, type Linked } from "@referent/cast";
import type { calibrated } from "@referent/models";
import type { Layout } from "@referent/text";

export interface Findings {
  layout: Layout;
  links: Linked;
  anaphors: Layers["anaphors"];
  /** What the decoder needs of the config of the model that made the links. */
  linking: { linkWeight: number; calibration: Parameters<typeof calibrated>[1] };
}

const WORD = Float32Array.BYTES_PER_ELEMENT;

/**
 * The count of numbers, the numbers, and then the rest as JSON. It has no version, since only the build that
 * packed it may unpack it.
 */
export function pack({ links, ...rest }: Findings): Uint8Array {
  const indices = new Map(Array.from(links.keys(), (candidate, i) => [candidate, i]));
  const numbers: number[] = [];
  const pushAll = (some: ArrayLike<number>): number => numbers.push(some.length, ...Array.from(some));
  for (const [{ start, end, head, kind, classes, agreements }, own] of links) {
    numbers.push(start, end, head, KINDS.indexOf(kind));
    pushAll(classes);
    pushAll(agreements);
    pushAll([...own].flatMap(({ antecedent, probability }) => [indices.get(antecedent) ?? -1, probability]));
  }
  const json = new TextEncoder().encode(JSON.stringify(rest));
  const bytes = new Uint8Array(WORD * (1 + numbers.length) + json.length);
  new Uint32Array(bytes.buffer, 0, 1)[0] = numbers.length;
  new Float32Array(bytes.buffer, WORD, numbers.length).set(numbers);
  bytes.set(json, WORD * (1 + numbers.length));
  return bytes;
}

export function unpack(packed: Uint8Array): Findings {
  // A copy, since numbers must start on a word of their buffer.
  const { buffer } = new Uint8Array(packed);
  const numbers = new Float32Array(buffer, WORD, new Uint32Array(buffer, 0, 1)[0]);
  let next = 0;
  const take = (count = numbers[next++]): number[] => {
    next += count;
    return Array.from(numbers.subarray(next - count, next));
  };
  const candidates: Candidate[] = [];
  const links = new Map<Candidate, { antecedent: Candidate; probability: number }[]>();
  while (next < numbers.length) {
    const [start, end, head, kind] = take(4);
    const candidate = { start, end, head, kind: KINDS[kind], classes: take(), agreements: take() };
    const pairs = take();
    candidates.push(candidate);
    links.set(
      candidate,
      pairs.flatMap((index, i) =>
        i % 2 === 0 && index >= 0 ? { antecedent: candidates[index], probability: pairs[i + 1] } : [],
      ),
    );
  }
  const rest = new TextDecoder().decode(packed.subarray(WORD * (1 + numbers.length)));
  return { ...JSON.parse(rest), links };
}
