import { createHash } from "node:crypto";
import { build } from "esbuild";
import { defineConfig } from "vite";
import { CONTENT_SECURITY_POLICY } from "./src/policy.ts";

/** In the page itself, so that it holds on any static host. The development server needs inline styles. */
const policy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY } },
  ],
};

/** The dictionary is 3 MB of tables. Rollup would spend seconds on shaking them, so it is handed them as a file. */
const dictionary = () => ({
  name: "dictionary",
  enforce: "pre",
  async resolveId(name, importer) {
    if (name !== "wink-lemmatizer") return null;
    const { id } = await this.resolve(name, importer);
    const { outputFiles } = await build({
      entryPoints: [id],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    const source = outputFiles[0].contents;
    const file = `dictionary-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
    this.emitFile({ type: "asset", fileName: `assets/${file}`, source });
    return { id: `./${file}`, external: true };
  },
});

/** Rollup mistakes two of zod's comments for annotations. */
function onwarn(warning, warn) {
  if (warning.code !== "INVALID_ANNOTATION") warn(warning);
}

export default defineConfig({
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  base: "./",
  plugins: [policy],
  worker: { format: "es", plugins: () => [dictionary()] },
  build: {
    outDir: "dist/page",
    target: "es2022",
    // The policy allows no data: URLs.
    assetsInlineLimit: 0,
    rollupOptions: { onwarn },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
