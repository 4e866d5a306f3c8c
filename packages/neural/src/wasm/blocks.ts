import { callKernel, parallelFor, threadCount } from "@fraudkit/kernels";
import type { Workspace } from "./backend.ts";

/** Enough elements to repay handing a task to another thread. */
const SMALLEST_TASK = 32_768;

/**
 * Shares out `count` items of `size` elements, at most one run to a thread. Consecutive operations
 * then tend to give a thread the same rows, which are still in its cache.
 */
export function share(count: number, size = 1): { tasks: number; chunk: number } {
  const threads = Math.min(threadCount(), Math.ceil((count * size) / SMALLEST_TASK));
  const chunk = Math.ceil(count / threads);
  return { tasks: Math.ceil(count / chunk), chunk };
}

export function copyRows(
  source: Float32Array,
  sourceStride: number,
  target: Float32Array,
  targetStride: number,
  width: number,
  rows: number,
): void {
  const { tasks, chunk } = share(rows, width);
  const layout = [width, rows, chunk] as const;
  parallelFor("neuralCopyRows", tasks, source, sourceStride, target, targetStride, ...layout);
}

/** `target = first + second`, where the target is laid out as `first` is. */
export function addRows(
  first: Float32Array,
  target: Float32Array,
  stride: number,
  second: Float32Array,
  secondStride: number,
  width: number,
  rows: number,
): void {
  const { tasks, chunk } = share(rows, width);
  const layout = [width, rows, chunk] as const;
  parallelFor("neuralAddRows", tasks, first, target, stride, second, secondStride, ...layout);
}

export function zeros(workspace: Workspace, length: number): Float32Array {
  const values = workspace.borrow(length);
  callKernel("neuralClear", values, length);
  return values;
}

export function columnSums(
  workspace: Workspace,
  values: Float32Array,
  width: number,
): Float32Array {
  const sums = zeros(workspace, width);
  callKernel("neuralColumnSums", values, sums, values.length / width, width);
  return sums;
}
