// `chunks` as a LangChain.js text splitter. Only this entry point needs @langchain/core.
import { BaseDocumentTransformer, Document } from "@langchain/core/documents";
import { UsageError, validate } from "@referent/common";
import { z } from "zod";
import { type ChunksOptions, chunks, chunksOptionsSchema } from "./chunks.ts";
import { text } from "./text.ts";

export interface ReferentTextSplitterParams extends Omit<ChunksOptions, "size"> {
  /** The most characters in a chunk. By default 1,000. */
  chunkSize?: number;
  /** Chunks stand alone, so they do not overlap. */
  chunkOverlap?: 0;
}

type Metadata = Document["metadata"];

const { size, ...others } = chunksOptionsSchema.shape;
const paramsSchema = z.strictObject({
  ...others,
  chunkSize: size,
  chunkOverlap: z.literal(0, "chunks stand alone, so they cannot overlap").optional(),
});

const lineEnds = (text: string): number => text.match(/\r\n|\r|\n/g)?.length ?? 0;

/**
 * Splits documents into chunks that can be read alone.
 *
 * @example
 * const pieces = await new ReferentTextSplitter({ chunkSize: 800 }).splitDocuments(documents);
 */
export class ReferentTextSplitter extends BaseDocumentTransformer {
  override lc_namespace = ["referent", "langchain"];
  readonly #options: ChunksOptions;

  constructor(params: ReferentTextSplitterParams = {}) {
    super();
    const expected = {
      code: "OPTION_INVALID",
      remedy: "Correct this option, or leave it out.",
      errorClass: UsageError,
    };
    const { chunkSize, chunkOverlap, ...options } = validate(paramsSchema, params, expected);
    this.#options = { ...options, size: chunkSize };
  }

  async splitText(input: string): Promise<string[]> {
    return (await chunks(input, this.#options)).chunks.map((chunk) => chunk.text);
  }

  /** Each chunk keeps its text's metadata, and gains `loc`, `chapter`, `heading` and `entities`. */
  async createDocuments(texts: string[], metadatas: Metadata[] = []): Promise<Document[]> {
    const documents: Document[] = [];
    for (const [i, input] of texts.entries()) {
      const { format, turns } = this.#options;
      const source = format === undefined ? input : (await text(input, { format, turns })).text;
      let [line, counted] = [1, 0];
      for (const { text: pageContent, start, end, chapter, heading, entities } of (
        await chunks(input, this.#options)
      ).chunks) {
        const from = line + lineEnds(source.slice(counted, start));
        [line, counted] = [from + lineEnds(source.slice(start, end)), end];
        const loc = { ...metadatas[i]?.loc, lines: { from, to: line }, start, end };
        documents.push(
          new Document({ pageContent, metadata: { chapter, heading, entities, ...metadatas[i], loc } }),
        );
      }
    }
    return documents;
  }

  splitDocuments(documents: Document[]): Promise<Document[]> {
    return this.createDocuments(
      documents.map(({ pageContent }) => pageContent),
      documents.map(({ metadata }) => metadata),
    );
  }

  transformDocuments(documents: Document[]): Promise<Document[]> {
    return this.splitDocuments(documents);
  }
}
