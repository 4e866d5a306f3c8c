import root from "./package.json" with { type: "json" };

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  // vitest resolves every package by alias, so a test may use one that its own does not.
  ignoreIssues: { "packages/*/src/**/*.test.ts": ["unlisted"] },
  ignoreBinaries: ["redis-server"],
  workspaces: {
    ".": {
      entry: ["fixtures/**/*.mjs"],
      ignoreDependencies: [
        // These serve an install from a git URL. tests/architecture.test.ts keeps them exact.
        ...Object.keys(root.dependencies),
        // Started, or loaded, by a name that knip cannot follow.
        "@arethetypeswrong/cli",
        "@tensorflow/tfjs-node",
      ],
    },
    "packages/*": { entry: ["src/{index,contracts}.ts"], project: ["src/**/*.ts"] },
    "apps/*": { entry: ["src/{main,worker,compare-worker}.ts"] },
    benchmarks: {
      entry: ["src/{main,accuracy,handbook,job-process}.ts", "src/jobs/*.ts"],
      project: ["src/**/*.ts"],
    },
    examples: { entry: ["*.mjs"] },
  },
};
