import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";

const packages = `${import.meta.dirname}/packages`;

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@fraudkit\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@fraudkit\/([\w-]+)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    // Test files already fill the cores; tests of threading ask for threads themselves.
    env: { FRAUDKIT_THREADS: "1" },
    maxWorkers: availableParallelism(),
    // Files share a process, so that kernels and TensorFlow.js are compiled once.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages,apps}/*/src/**/*.test.ts", "{benchmarks/src,tests}/**/*.test.ts"],
          exclude: [...defaultExclude, "tests/{redis,report,packaging}/**"],
        },
      },
      // Needs redis-server on the PATH.
      { extends: true, test: { name: "redis", include: ["tests/redis/**/*.test.ts"] } },
      // Needs chromium on the PATH, or a browser's path in FRAUDKIT_CHROMIUM.
      { extends: true, test: { name: "report", include: ["tests/report/**/*.test.ts"] } },
      // Installs the packages as a user would, and so needs git and the npm registry.
      {
        extends: true,
        test: {
          name: "packaging",
          include: ["tests/packaging/**/*.test.ts"],
          hookTimeout: 600_000,
        },
      },
      // Checks on the real datasets, in the folder that FRAUDKIT_DATA names.
      { extends: true, test: { name: "data", include: ["checks/**/*.test.ts"] } },
    ],
  },
});
