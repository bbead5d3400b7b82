#!/usr/bin/env node
import { existsSync } from "node:fs";

if (!existsSync(new URL("../dist/main.js", import.meta.url))) {
  console.error(
    "error: Referent is not built yet [NOT_BUILT]\n  Run `npx --yes pnpm@10 build` in the clone.",
  );
  process.exit(1);
}
const { main } = await import("../dist/main.js");
await main(process.argv);
