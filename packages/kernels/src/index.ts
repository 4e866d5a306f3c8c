export { Arena, withArena } from "./arena.ts";
export { fillGaps, inStretches, narrowInto, rescaled } from "./columns.ts";
export { copyInto } from "./copy.ts";
export { callKernel, type KernelArgument, kernels } from "./engine.ts";
export type { Kernels } from "./generated/module.ts";
export { parallelFor, setThreadCount, threadCount } from "./parallel.ts";
export { memoryInUse, type Resident, resident } from "./resident.ts";
export { pointers, roundUp, struct } from "./struct.ts";
export { momentsOf, type Totals, totalsOf, withQuantilesInPlace } from "./totals.ts";
