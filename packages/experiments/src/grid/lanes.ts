import { workerCount } from "./machine.ts";
import type { Lane, RunningGrid, SharedPlace } from "./types.ts";
import { WorkerProcess } from "./worker-process.ts";

interface LaneOptions extends Pick<RunningGrid, "settle"> {
  readonly module: URL;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  readonly place: () => Promise<SharedPlace>;
}

/**
 * Gives `use` a lane for each worker, and a signal that aborts on the caller's or when `use` ends.
 * The workers are then stopped, and the cells that they finished are saved.
 */
export async function withLanes(
  { module, workers, signal, place, settle }: LaneOptions,
  use: (lanes: readonly Lane[], signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const processes = Array.from({ length: workerCount(workers) }, () => new WorkerProcess(module));
  const ended = new AbortController();
  const live = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  let stopping: Promise<unknown> | undefined;
  live.addEventListener("abort", () => {
    stopping = Promise.all(processes.map((worker) => worker.stop()));
  });

  const saving = processes.map(() => Promise.resolve());
  const lanes = processes.map(
    (worker, lane): Lane =>
      async (job) => {
        live.throwIfAborted();
        // The process loads its code while the place is prepared.
        worker.start();
        const task = { input: job.input, place: await place() };
        live.throwIfAborted();
        const outcome = await worker.run(task);
        // A cell that was cut short has not failed.
        if (outcome.status === "failed") live.throwIfAborted();
        // The next cell runs while this one reaches the disk. If it cannot, the run stops at once.
        await saving[lane];
        saving[lane] = settle(job, outcome).catch((error) => ended.abort(error));
      },
  );

  try {
    await use(lanes, live);
    await Promise.all(saving);
    ended.signal.throwIfAborted();
  } finally {
    ended.abort();
    await Promise.all([stopping, ...saving]);
  }
}
