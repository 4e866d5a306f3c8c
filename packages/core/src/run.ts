import { setImmediate } from "node:timers/promises";

export interface Progress {
  /** What is being counted, such as "trees" or "epochs". */
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** Controls for long work. They never change its result. */
export interface RunOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Told when a method had to adapt to the data, as when ADASYN finds no hard rows. */
  readonly onNotice?: (message: string) => void;
}

const LONGEST_BLOCK_MS = 25;
let lastYield = performance.now();

/** Call between steps of long work: reports progress, lets timers run and honours the signal. */
export async function checkpoint(run: RunOptions, progress?: Progress): Promise<void> {
  if (progress) run.onProgress?.(progress);
  if (performance.now() - lastYield > LONGEST_BLOCK_MS) {
    await setImmediate();
    lastYield = performance.now();
  }
  run.signal?.throwIfAborted();
}
