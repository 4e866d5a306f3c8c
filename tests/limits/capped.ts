import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const MOST_MEBIBYTES = 300;
/** Node 20's default. Node 24 lets four times as much pile up, whatever the program holds. */
const YOUNG_GARBAGE = "--max-semi-space-size=16";
/** Generous, since it is there to end a hang and not to measure speed. */
const MOST_MILLISECONDS = 60_000;
/** On Linux, `maxRSS` starts from the size of the parent process, and `VmHWM` does not. */
const REPORT_PEAK = `
  import { readFileSync, writeSync } from "node:fs";
  const kibibytes = () =>
    process.platform === "linux"
      ? parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1])
      : process.resourceUsage().maxRSS;
  process.on("exit", () => writeSync(3, String(kibibytes() / 1024)));`;

export const COMMAND = join(ROOT, "apps/cli/dist/main.js");

/** A built package, as an import specifier in quotes. */
export const built = (name) =>
  JSON.stringify(pathToFileURL(join(ROOT, "packages", name, "dist/index.js")));

/** Runs Node, and fails if it passes the cap on time or on resident memory. */
export function runCapped(args) {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const result = spawnSync(process.execPath, [YOUNG_GARBAGE, "--import", preload, ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: MOST_MILLISECONDS,
    killSignal: "SIGKILL",
  });
  expect(result.signal, result.stderr).toBeNull();
  expect(Number.parseFloat(result.output[3])).toBeLessThan(MOST_MEBIBYTES);
  return result;
}
