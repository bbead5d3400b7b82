import { type Linked, linkJoiner } from "@referent/cast";
import { type Section, sectionsOf } from "@referent/models";
import { type Document, excerptOf, finishWith } from "@referent/text";
import { shared } from "./share-out.ts";
import type { Job, Stage } from "./stage.ts";

interface Part {
  document: Document;
  section: Section;
  wanted?: Uint8Array;
}

export const linkJob: Job<Part, Linked> = {
  name: "link",
  tasks: ["coref"],
  async run({ document, section, wanted }, { load, pause }) {
    const { backend, network } = await load("coref");
    return finishWith(
      (onProgress) => network.link(backend, document, section, { onProgress, wanted }),
      pause,
    );
  },
};

/** Every mention, and the links of those whose heads `choose` marks. */
export function linksOfSome(choose?: (document: Document) => Uint8Array): Stage<"links", never> {
  return {
    adds: "links",
    needs: [],
    cost: 4.6,
    ...shared(linkJob, async (document: Document, { load }) => {
      const [sections, wanted] = [sectionsOf(document, (await load("coref")).config), choose?.(document)];
      const { add, joined } = linkJoiner();
      return {
        parts: sections.map(({ from, start, end }) => () => ({
          document: excerptOf(document, { start: from, end }),
          section: { from: 0, start: start - from, end: end - from },
          wanted: wanted?.slice(from, end),
        })),
        add: (linked, i) =>
          add({ linked, shift: sections[i].from }, sections[i].end / document.tokens.length),
        joined,
      };
    }),
  };
}

/** Every mention of a document, with its links. */
export const linksByModel = linksOfSome();
