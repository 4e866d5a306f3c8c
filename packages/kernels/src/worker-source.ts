/** Slots of the Int32Array through which threads share a job. Each group has its own cache lines. */
export const SLOT = {
  /** Tasks are counted across jobs, so that nothing has to be reset. */
  finished: 0,
  failed: 1,
  stopped: 32,
  kernel: 64,
  argumentCount: 65,
  /** Each thread has a lane of tasks. The lanes follow each other from here. */
  lanes: 96,
} as const;

/** Slots within a lane. Its tickets are numbered consecutively across jobs. */
export const LANE = {
  /** The next ticket that nobody has taken. */
  next: 0,
  /** One past the current job's last ticket. Raising it publishes the job. */
  end: 1,
  /** A ticket less this is its task. */
  origin: 2,
  length: 32,
} as const;

/** Polls before sleeping. Jobs come in bursts, and waking a thread costs more than many of them. */
export const SPINS = 20_000;

/**
 * The helper thread, as a string so that it needs no file and survives bundling. It reads a job
 * only after taking one of its tasks, because the job cannot be replaced until it has reported that.
 */
export const WORKER_SOURCE = `
const { module, memory, control, numbers, thread, threads } = require("node:worker_threads").workerData;
const kernels = Object.values(new WebAssembly.Instance(module, { env: { memory } }).exports);
const laneOf = (index) => ${SLOT.lanes} + ${LANE.length} * (index % threads);
const own = laneOf(thread);
let knownBytes = 0;

function readArguments() {
  // This thread's view of the memory's size is stale after another thread grows it.
  if (knownBytes !== numbers[0]) memory.grow(0);
  knownBytes = numbers[0];
  const args = [0, thread];
  for (let i = 0; i < control[${SLOT.argumentCount}]; i++) args.push(numbers[i + 1]);
  return args;
}

function work() {
  let done = 0;
  let args;
  for (let turn = 0; turn < threads; turn++) {
    const lane = laneOf(thread + turn);
    for (let ticket; (ticket = Atomics.load(control, lane)) !== Atomics.load(control, lane + ${LANE.end}); ) {
      if (Atomics.compareExchange(control, lane, ticket, ticket + 1) !== ticket) continue;
      done++;
      try {
        args ??= readArguments();
        args[0] = (ticket - control[lane + ${LANE.origin}]) | 0;
        kernels[control[${SLOT.kernel}]](...args);
      } catch {
        // The caller is blocked and cannot receive an error event.
        Atomics.store(control, ${SLOT.failed}, 1);
      }
    }
  }
  if (done === 0) return;
  Atomics.add(control, ${SLOT.finished}, done);
  Atomics.notify(control, ${SLOT.finished});
}

for (let seen = Atomics.load(control, own), idle = 0; !Atomics.load(control, ${SLOT.stopped}); ) {
  const end = Atomics.load(control, own + ${LANE.end});
  if (end === seen) {
    if (++idle > ${SPINS}) Atomics.wait(control, own + ${LANE.end}, seen);
    continue;
  }
  seen = end;
  idle = 0;
  work();
}
`;
