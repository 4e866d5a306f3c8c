import { Worker } from "node:worker_threads";
import { FraudkitError } from "@fraudkit/core";
import { engine } from "./engine.ts";
import { CONTROL_LENGTH, SLOT, SPINS, WORKER_SOURCE } from "./worker-source.ts";

export type TaskKernel = (task: number, thread: number, ...args: number[]) => void;

const MOST_ARGUMENTS = 63;

/** Helper threads that take tasks from a shared counter, beside the calling thread. */
export class ThreadPool {
  readonly #control = new Int32Array(new SharedArrayBuffer(4 * CONTROL_LENGTH));
  /** The memory's size, then the job's arguments. */
  readonly #numbers = new Float64Array(new SharedArrayBuffer(8 * (1 + MOST_ARGUMENTS)));
  readonly #indices = new Map(Object.values(engine().kernels).map((kernel, i) => [kernel, i]));
  readonly #workers: Worker[];

  constructor(helperCount: number) {
    const { module, memory } = engine();
    const shared = { module, memory, control: this.#control, numbers: this.#numbers };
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
    const first = (control[SLOT.end] - firstTask) | 0;
    const end = (first + endTask) | 0;
    control[SLOT.first] = first;
    control[SLOT.kernel] = this.#indices.get(kernel) ?? -1;
    control[SLOT.argumentCount] = args.length;
    control[SLOT.failed] = 0;
    this.#numbers[0] = engine().memory.buffer.byteLength;
    this.#numbers.set(args, 1);
    Atomics.store(control, SLOT.end, end);
    Atomics.notify(control, SLOT.end);

    let cause: unknown;
    for (
      let ticket = Atomics.load(control, SLOT.next);
      ticket !== end;
      ticket = Atomics.load(control, SLOT.next)
    ) {
      if (Atomics.compareExchange(control, SLOT.next, ticket, ticket + 1) !== ticket) continue;
      try {
        kernel((ticket - first) | 0, 0, ...args);
      } catch (error) {
        // Helpers may still be writing to memory that the caller would free, so see the job out.
        cause = error;
        control[SLOT.failed] = 1;
      }
      Atomics.add(control, SLOT.finished, 1);
    }
    for (let spins = 0; ; spins++) {
      const finished = Atomics.load(control, SLOT.finished);
      if (finished === end) break;
      if (spins > SPINS) Atomics.wait(control, SLOT.finished, finished);
    }
    if (control[SLOT.failed]) throw new FraudkitError("A numerical kernel failed.", { cause });
  }

  stop(): void {
    Atomics.store(this.#control, SLOT.stopped, 1);
    for (const worker of this.#workers) void worker.terminate();
  }
}
