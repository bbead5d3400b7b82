// The releases whose user docs are held against today's build: each one's record, and the plan for its examples.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const RECORDS = join(import.meta.dirname, "fixtures/docs");

export const releases = await Promise.all(
  readdirSync(RECORDS).map(async (file) => {
    const version = basename(file, ".json");
    const record = JSON.parse(readFileSync(join(RECORDS, file), "utf8"));
    const plan = await import(`./plans/${version}.js`);
    return { version, ...record, plan };
  }),
);

/** The blocks in some languages, as `{ id, code }`. An id is a page and the block's place in it, from 1. */
export const blocksIn = ({ blocks }, ...languages) =>
  Object.entries(blocks)
    .filter(([, { language }]) => languages.includes(language))
    .map(([id, { code }]) => ({ id, code }));
