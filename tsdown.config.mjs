import { defineConfig } from "tsdown";

// Shared by every package, whose build script names its entry points.
export default defineConfig({
  cwd: process.cwd(),
  platform: "node",
  target: "node20",
  dts: false,
  fixedExtension: false,
  // A cache restores over dist without emptying it, so chunks named by hash would pile up there.
  hash: false,
  tsconfig: `${import.meta.dirname}/tsconfig.base.json`,
  logLevel: "warn",
});
