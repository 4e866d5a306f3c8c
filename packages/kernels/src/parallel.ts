import { availableParallelism } from "node:os";
import { FraudkitError, InputError } from "@fraudkit/core";
import { type KernelArgument, type KernelArguments, kernels, toNumber } from "./engine.ts";
import type { Kernels } from "./generated/module.ts";
import { memoryInUse } from "./resident.ts";
import { type TaskKernel, ThreadPool } from "./thread-pool.ts";

/** Starting a thread costs milliseconds, so a process first does this much parallel work alone. */
const SOLO_MS = 4;

let threads: number | undefined;
let pool: ThreadPool | undefined;
let soloMs = 0;

function checkedThreadCount(count: number, origin: string): number {
  if (Number.isInteger(count) && count >= 1 && count <= 256) return count;
  throw new InputError(`${origin} must be a whole number from 1 to 256.`);
}

/** The threads that a fit may use, the caller's included: `FRAUDKIT_THREADS`, or every core. */
export function threadCount(): number {
  if (threads !== undefined) return threads;
  const setting = process.env.FRAUDKIT_THREADS;
  threads = setting
    ? checkedThreadCount(Number(setting), "FRAUDKIT_THREADS")
    : Math.min(256, availableParallelism());
  return threads;
}

/** Sets the number of threads. Results do not depend on it. */
export function setThreadCount(count: number): void {
  if (checkedThreadCount(count, "The thread count") === threads) return;
  // Running work has sized its scratch space for the old count.
  if (memoryInUse() > 0) throw new FraudkitError("The thread count cannot change during a fit.");
  pool?.stop();
  pool = undefined;
  threads = count;
}

type AfterTaskAndThread<Name extends keyof Kernels> =
  Parameters<Kernels[Name]> extends [number, number, ...infer Rest] ? Rest : never;

/**
 * Calls `kernel(task, thread, ...args)` for every task below `taskCount`, and returns when all
 * are done. Each thread starts on its own stretch of the tasks. `thread` is below `threadCount()` and selects scratch
 * space only: what a task computes must depend on `task` alone, so that any number of threads
 * gives the same result.
 */
export function parallelFor<Name extends keyof Kernels>(
  name: Name,
  taskCount: number,
  ...args: KernelArguments<AfterTaskAndThread<Name>>
): void {
  const kernel = kernels()[name] as TaskKernel;
  const numbers = (args as KernelArgument[]).map(toNumber);
  const shareable = taskCount > 1 && threadCount() > 1;
  let task = 0;
  for (; task < taskCount && !(shareable && pool); task++) {
    const start = shareable ? performance.now() : 0;
    kernel(task, 0, ...numbers);
    if (!shareable) continue;
    soloMs += performance.now() - start;
    if (soloMs > SOLO_MS) pool = new ThreadPool(threadCount() - 1);
  }
  if (task < taskCount) pool?.run(kernel, task, taskCount, numbers);
}
