// `pnpm tarballs FOLDER`: packs every package that is not private.
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { fail, run } from "../programs.js";
import { published } from "./packages.js";

if (process.argv.length !== 3) fail("usage: pnpm tarballs FOLDER");
// pnpm runs scripts at the root, and the user's paths start from where they stood.
const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
// npm is given all of a folder's tarballs, so those of an earlier version must not lie among them.
if (existsSync(folder) && readdirSync(folder).length > 0) fail(`${folder} is not empty. Name a new folder.`);

const filters = published.map(({ path }) => `--filter=./${path}`);
run("pnpm", [...filters, "pack", "--pack-destination", folder], { capture: true });
console.log(`Wrote ${published.length} tarballs to ${folder}. Keep them together.`);
