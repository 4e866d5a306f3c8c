// Preloaded into a process, this ends its output with its peak resident bytes.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("exit", () => writeSync(1, `\n${process.resourceUsage().maxRSS * 1024}`));
}
