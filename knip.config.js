import root from "./package.json" with { type: "json" };

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  // vitest resolves every package by alias, so a test may use one that its own does not.
  ignoreIssues: { "packages/*/src/**/*.test.ts": ["unlisted"] },
  workspaces: {
    ".": {
      entry: ["fixtures/**/*.mjs"],
      // These serve an install from a git URL. tests/architecture.test.ts keeps them exact.
      ignoreDependencies: Object.keys(root.dependencies),
    },
    "packages/*": { entry: ["src/{index,contracts}.ts"], project: ["src/**/*.ts"] },
    "apps/*": { entry: ["src/{main,worker,compare-worker}.ts"] },
    benchmarks: { entry: ["src/{main,accuracy,handbook,job-process}.ts", "src/jobs/*.ts"] },
    examples: { entry: ["*.mjs"] },
  },
};
