import { availableParallelism, cpus, hostname, totalmem } from "node:os";
import { hashOf } from "./store.ts";

const BYTES_FOR_A_WORKER = 1.5 * 2 ** 30;

/** Tells machines apart without giving away a host's name to the readers of a report. */
export function machineName(): string {
  return `${cpus()[0]?.model.trim() ?? process.arch} (${hashOf(hostname()).slice(0, 8)})`;
}

/** Never more than the cores. Unless told, also no more than the memory can hold. */
export function workerCount(wanted?: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const affordable = Math.max(1, Math.floor(memory / BYTES_FOR_A_WORKER));
  return Math.min(wanted ?? affordable, availableParallelism());
}

/** Measures CPU time. In a one-thread worker that is the time the work would take on its own. */
export async function timed<Value>(
  work: () => Value | Promise<Value>,
): Promise<{ value: Value; seconds: number }> {
  const start = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(start);
  return { value, seconds: (user + system) / 1e6 };
}
