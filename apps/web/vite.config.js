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

/** Rollup mistakes two of zod's comments for annotations. */
function onwarn(warning, warn) {
  if (warning.code !== "INVALID_ANNOTATION") warn(warning);
}

export default defineConfig({
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  base: "./",
  plugins: [policy],
  worker: { format: "es" },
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
