import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@fraudkit/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "{benchmarks/src,tests}/**/*.test.ts"],
    // Test files already fill the cores; tests of threading ask for threads themselves.
    env: { FRAUDKIT_THREADS: "1" },
    maxWorkers: availableParallelism(),
    // Files share a process, so that kernels and TensorFlow.js are compiled once.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
