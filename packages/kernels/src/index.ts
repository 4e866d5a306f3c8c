export { Arena, withArena } from "./arena.ts";
export { callKernel, type KernelArgument } from "./engine.ts";
export type { Kernels } from "./generated/module.ts";
export { memoryInUse } from "./heap.ts";
export { narrowInto } from "./narrow.ts";
export { parallelFor, setThreadCount, threadCount } from "./parallel.ts";
export { pointers, roundUp, struct } from "./struct.ts";
