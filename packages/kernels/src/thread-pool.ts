import { Worker } from "node:worker_threads";
import { FraudkitError } from "@fraudkit/core";
import { engine, memoryBuffer } from "./engine.ts";
import { LANE, SLOT, SPINS, WORKER_SOURCE } from "./worker-source.ts";

export type TaskKernel = (task: number, thread: number, ...args: number[]) => void;

const MOST_ARGUMENTS = 63;

function laneOf(thread: number): number {
  return SLOT.lanes + LANE.length * thread;
}

/**
 * Helper threads that work beside the calling one. Each thread first takes its own stretch of a
 * job's tasks, and then helps with the others'. Jobs over the same data so find it in the same
 * core's cache, and fetching it from another can take longer than working on it.
 */
export class ThreadPool {
  readonly #control: Int32Array;
  /** The memory's size, then the job's arguments. */
  readonly #numbers = new Float64Array(new SharedArrayBuffer(8 * (1 + MOST_ARGUMENTS)));
  readonly #indices = new Map(Object.values(engine().kernels).map((kernel, i) => [kernel, i]));
  readonly #workers: Worker[];
  /** The tasks that helpers have finished in earlier jobs. */
  #helped = 0;

  constructor(helperCount: number) {
    const { module, memory } = engine();
    const threads = helperCount + 1;
    this.#control = new Int32Array(new SharedArrayBuffer(4 * laneOf(threads)));
    const shared = { module, memory, control: this.#control, numbers: this.#numbers, threads };
    this.#workers = Array.from({ length: helperCount }, (_, index) => {
      const workerData = { ...shared, thread: index + 1 };
      const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], workerData });
      worker.unref();
      // A helper that cannot start takes no task, so the others simply do its share.
      worker.on("error", () => {});
      return worker;
    });
  }

  /** Runs the tasks from `firstTask` up to `endTask`, and returns when all have finished. */
  run(kernel: TaskKernel, firstTask: number, endTask: number, args: readonly number[]): void {
    const control = this.#control;
    const threads = this.#workers.length + 1;
    this.#publish(kernel, firstTask, endTask - firstTask, args);
    let left = endTask - firstTask;
    let cause: unknown;
    for (let lane = laneOf(0); lane < laneOf(threads); lane += LANE.length) {
      for (;;) {
        const ticket = Atomics.load(control, lane + LANE.next);
        if (ticket === control[lane + LANE.end]) break;
        if (Atomics.compareExchange(control, lane, ticket, ticket + 1) !== ticket) continue;
        left--;
        try {
          kernel((ticket - control[lane + LANE.origin]) | 0, 0, ...args);
        } catch (error) {
          // Helpers may still be writing to memory that the caller would free, so see the job out.
          cause = error;
          control[SLOT.failed] = 1;
        }
      }
    }
    this.#helped = (this.#helped + left) | 0;
    for (let spins = 0; ; spins++) {
      const finished = Atomics.load(control, SLOT.finished);
      if (finished === this.#helped) break;
      if (spins > SPINS) Atomics.wait(control, SLOT.finished, finished);
    }
    if (!control[SLOT.failed]) return;
    control[SLOT.failed] = 0;
    throw new FraudkitError("A numerical kernel failed.", { cause });
  }

  #publish(kernel: TaskKernel, firstTask: number, count: number, args: readonly number[]): void {
    const control = this.#control;
    const threads = this.#workers.length + 1;
    control[SLOT.kernel] = this.#indices.get(kernel) ?? -1;
    control[SLOT.argumentCount] = args.length;
    this.#numbers[0] = memoryBuffer().byteLength;
    for (let i = 0; i < args.length; i++) this.#numbers[i + 1] = args[i];
    for (let thread = threads - 1; thread >= 0; thread--) {
      const start = Math.ceil((count * thread) / threads);
      const length = Math.ceil((count * (thread + 1)) / threads) - start;
      if (length === 0) continue;
      const lane = laneOf(thread);
      const before = control[lane + LANE.end];
      control[lane + LANE.origin] = before - firstTask - start;
      Atomics.store(control, lane + LANE.end, before + length);
      if (thread > 0) Atomics.notify(control, lane + LANE.end);
    }
  }

  stop(): void {
    Atomics.store(this.#control, SLOT.stopped, 1);
    for (const worker of this.#workers) void worker.terminate();
  }
}
