// Builds the script that `analyse --html` puts inside its one file: the reader, the decoder and its small models.
// esbuild does it, since Vite would put in every pretrained model, and take ten times as long.
import { readFileSync } from "node:fs";
import { PRETRAINED } from "@referent/pretrained";
import { build } from "esbuild";

const kernels = new URL("../wasm/", import.meta.resolve("@referent/backend-cpu"));
const files = [
  ...["cast", "speakers", "rewriter"].flatMap((name) => Object.values(PRETRAINED[name])),
  ...["relaxed.wasm", "simd.wasm"].map((name) => new URL(name, kernels)),
];
const embedded = files.map((url) => [
  url.pathname.split("/").slice(-2).join("/"),
  readFileSync(url, "base64"),
]);

/** It opens no file and parses no sentence, so the readers and the dictionary stay out. */
const lean = {
  name: "lean",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" && !/^(yaml|@referent\/views\/(csv|files))$/.test(path)
        ? { external: true }
        : undefined,
    );
  },
};

await build({
  entryPoints: { viewer: "src/page/offline.tsx" },
  outdir: "dist/offline",
  bundle: true,
  minify: true,
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "preact",
  // The library finds its files beside its modules. The page answers for that folder from what is embedded.
  define: {
    "import.meta.url": '"file:///referent/dist/"',
    EMBEDDED_FILES: JSON.stringify(Object.fromEntries(embedded)),
  },
  plugins: [lean],
  logLevel: "warning",
});
