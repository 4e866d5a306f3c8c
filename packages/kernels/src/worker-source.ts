/** Slots of the Int32Array through which threads share a job. Each counter has a cache line. */
export const SLOT = {
  /** Tasks are numbered consecutively across jobs. This is the next one that nobody has taken. */
  next: 0,
  /** One past the current job's last task. Raising it publishes the job. */
  end: 16,
  finished: 32,
  first: 48,
  kernel: 49,
  argumentCount: 50,
  failed: 51,
  stopped: 52,
} as const;

export const CONTROL_LENGTH = 64;

/** Polls before sleeping. Jobs come in bursts, and waking a thread costs more than many of them. */
export const SPINS = 20_000;

/**
 * The helper thread, as a string so that it needs no file and survives bundling. It reads a job
 * only after taking one of its tasks, because the job cannot be replaced until that task ends.
 */
export const WORKER_SOURCE = `
const { module, memory, control, numbers, thread } = require("node:worker_threads").workerData;
const kernels = Object.values(new WebAssembly.Instance(module, { env: { memory } }).exports);
let idle = 0;
while (!Atomics.load(control, ${SLOT.stopped})) {
  const ticket = Atomics.load(control, ${SLOT.next});
  if (ticket === Atomics.load(control, ${SLOT.end})) {
    if (++idle > ${SPINS}) Atomics.wait(control, ${SLOT.end}, ticket);
    continue;
  }
  if (Atomics.compareExchange(control, ${SLOT.next}, ticket, ticket + 1) !== ticket) continue;
  idle = 0;
  try {
    const args = [(ticket - control[${SLOT.first}]) | 0, thread];
    for (let i = 0; i < control[${SLOT.argumentCount}]; i++) args.push(numbers[i + 1]);
    // This thread's view of the memory's size is stale after another thread grows it.
    if (memory.buffer.byteLength < numbers[0]) memory.grow(0);
    kernels[control[${SLOT.kernel}]](...args);
  } catch {
    // The caller is blocked and cannot receive an error event.
    Atomics.store(control, ${SLOT.failed}, 1);
  }
  const finished = (Atomics.add(control, ${SLOT.finished}, 1) + 1) | 0;
  if (finished === Atomics.load(control, ${SLOT.end})) Atomics.notify(control, ${SLOT.finished});
}
`;
