import { Tinypool } from "tinypool";
import type { Outcome, Task } from "./types.ts";

const ONE_THREAD = {
  FRAUDKIT_THREADS: "1",
  OMP_NUM_THREADS: "1",
  TF_NUM_INTEROP_THREADS: "1",
  TF_NUM_INTRAOP_THREADS: "1",
};

/**
 * A pool of one child process. Separate pools let the queue choose the process that already holds
 * a cell's shared work, and confine a crash to the cell that caused it.
 */
export class WorkerProcess {
  readonly #module: URL;
  #pool: Tinypool | undefined;

  constructor(module: URL) {
    this.#module = module;
  }

  start(): Tinypool {
    if (this.#pool) return this.#pool;
    const pool = new Tinypool({
      filename: this.#module.href,
      runtime: "child_process",
      minThreads: 1,
      maxThreads: 1,
      serialization: "advanced",
      env: { ...process.env, ...ONE_THREAD },
      // The collector's helper threads would take other workers' cores, and count as CPU time.
      execArgv: ["--single-threaded-gc"],
    });
    // The pool replaces a process that dies between cells, and no cell is lost.
    pool.on("error", () => {});
    this.#pool = pool;
    return pool;
  }

  async run(task: Task): Promise<Outcome> {
    try {
      return (await this.start().run(task)) as Outcome;
    } catch (error) {
      await this.stop();
      return {
        status: "failed",
        error:
          `The worker process crashed (${(error as Error).message}). ` +
          "If the machine ran out of memory, use fewer workers.",
      };
    }
  }

  async stop(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }
}
