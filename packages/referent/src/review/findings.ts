// What the large models found in a text, as bytes. With these, a cast is decoded again without those models.
import type { Layers } from "@referent/annotate";
import { emptyLinks, type Linked } from "@referent/cast";
import type { Linking } from "@referent/models";
import type { Layout } from "@referent/text";

export interface Findings {
  layout: Layout;
  links: Linked;
  anaphors: Layers["anaphors"];
  /** What the decoder needs of the config of the model that made the links. */
  linking: Linking;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/**
 * The counts of rows and of links, their arrays, and then the rest as JSON. It has no version, since only the build
 * that packed it may unpack it.
 */
export function pack({ links, ...rest }: Findings): Uint8Array {
  const counts = Int32Array.of(links.heads.length, links.antecedents.length);
  const parts = [counts, ...Object.values(links), new TextEncoder().encode(JSON.stringify(rest))].map(
    bytesOf,
  );
  const packed = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let next = 0;
  for (const part of parts) {
    packed.set(part, next);
    next += part.length;
  }
  return packed;
}

export function unpack(packed: Uint8Array): Findings {
  let next = 0;
  function fill(array: ArrayBufferView): void {
    bytesOf(array).set(packed.subarray(next, next + array.byteLength));
    next += array.byteLength;
  }
  const counts = new Int32Array(2);
  fill(counts);
  const links = emptyLinks(counts[0], counts[1]);
  Object.values(links).forEach(fill);
  return { ...JSON.parse(new TextDecoder().decode(packed.subarray(next))), links };
}
