// Records what the user docs of a built release show: node tooling/compatibility/record.js CHECKOUT
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "../programs.js";
import { commandsOf, entryPoints, exportsOf } from "./surface.js";

const checkout = resolve(process.argv[2]);
const read = (path) => readFileSync(join(checkout, path), "utf8");

const FOR_DEVELOPERS = /CHANGELOG\.md$|^\.changeset\/|^packages\/testing\/|\/fixtures\//;
const FENCE = /^```(\w*)\n(.*?)^```$/gms;

const pages = run("git", ["ls-files", "*.md"], { cwd: checkout, capture: true })
  .split("\n")
  .filter((page) => page !== "" && !FOR_DEVELOPERS.test(page));

const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(FENCE)].map(([, language, code], i) => [`${page} ${i + 1}`, { language, code }]),
);

/** What stands between backticks in prose and tables. */
const spans = pages.flatMap(
  (page) =>
    read(page)
      .replace(FENCE, "")
      .match(/(?<=`)[^`\n]+(?=`)/g) ?? [],
);
const names = new Set(spans.map((span) => /^(?:await )?([\w/-]+)(?:$|[(<])/.exec(span)?.[1]));
const flags = new Set(pages.flatMap((page) => read(page).match(/--[a-z][a-z-]*/g) ?? []));

const shown = (table, known) =>
  Object.fromEntries(
    Object.entries(table)
      .map(([key, all]) => [key, all.filter((one) => known.has(one))])
      .filter(([, kept]) => kept.length > 0),
  );

const { PRESET_NAMES, PRETRAINED_NAMES } = await import(
  pathToFileURL(join(checkout, "packages/referent/dist/node.js")).href
);

const record = {
  blocks: Object.fromEntries(blocks),
  exports: shown(exportsOf(entryPoints(checkout)), names),
  flags: shown(await commandsOf(checkout), flags),
  ...shown({ presets: PRESET_NAMES, pretrained: PRETRAINED_NAMES }, names),
};

const { version } = JSON.parse(read("packages/referent/package.json"));
const file = join(import.meta.dirname, `fixtures/docs/${version}.json`);
writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`, { flag: "wx" });
