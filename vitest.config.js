import { defineConfig } from "vitest/config";

const ALL = "{packages,apps,tooling}/**/*.test.{ts,js}";
const SLOW = "**/*.slow.test.{ts,js}";
/**
 * These mock nothing and change no global, so their files share a process and import each module once.
 * One that must is named `*.isolated.test.ts`.
 */
const PURE =
  "{packages/{annotate,cast,corpus,engine,experiments,models,referent,report,sample,stats,text,vectors,views},apps/{cli,pipelines},tooling/inputs}/**/!(*.isolated).test.ts";

const project = (name, include, exclude, settings) => ({
  extends: true,
  test: { name, include: [include], exclude: ["**/node_modules/**", "**/dist/**", ...exclude], ...settings },
});

const fast = [project("shared", PURE, [SLOW], { isolate: false }), project("isolated", ALL, [SLOW, PURE])];

/** `--mode slow` runs the suites that take long, or need more than Node: TensorFlow, a queue, a browser. */
export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ["referent-source", "node"] } },
  test: {
    projects: mode === "slow" ? [project("slow", SLOW, [], { testTimeout: 600_000, maxWorkers: 1 })] : fast,
    setupFiles: ["tooling/test-setup.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core idle, which on two cores is half. The slow suites fill them all by themselves.
    maxWorkers: "100%",
  },
}));
