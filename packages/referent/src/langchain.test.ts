import { Document } from "@langchain/core/documents";
import { RunnableLambda } from "@langchain/core/runnables";
import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { expect, test } from "vitest";
import { ReferentTextSplitter } from "./langchain.ts";

const pageContent = "Ida Blom founded the mill.\n\nShe retired in 1902.";
const documents = [new Document({ pageContent, metadata: { source: "mill.txt", loc: { pageNumber: 3 } } })];

test("it gives what LangChain's own splitter gives, with names for pronouns", async () => {
  const theirs = await new RecursiveCharacterTextSplitter({ chunkSize: 30, chunkOverlap: 0 }).splitDocuments(
    documents,
  );
  const ours = await new ReferentTextSplitter({ chunkSize: 30, chunkOverlap: 0 }).splitDocuments(documents);
  expect(ours.map(({ metadata }) => metadata)).toMatchObject(theirs.map(({ metadata }) => metadata));
  expect(ours[1]).toBeInstanceOf(Document);
  expect(ours[1]).toMatchObject({
    pageContent: "Ida Blom retired in 1902.",
    metadata: { entities: ["Ida Blom"], loc: { start: 28, end: 48 } },
  });
});

test("it is a step of a chain, and takes the options of chunks", async () => {
  const splitter = new ReferentTextSplitter({ chunkSize: 35, style: "note" });
  const chain = RunnableLambda.from(() => documents).pipe(splitter);
  const texts = (await chain.invoke({})).map((one) => one.pageContent);
  expect(texts).toEqual(["Ida Blom founded the mill.", "She [Ida Blom] retired in 1902."]);
  expect(await splitter.splitText(pageContent)).toEqual(texts);
});

test("an overlap is refused", () => {
  expect(() => new ReferentTextSplitter({ chunkOverlap: 200 })).toThrow(/cannot overlap/);
});
