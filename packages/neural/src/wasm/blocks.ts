import { callKernel, parallelFor } from "@fraudkit/kernels";
import type { Workspace } from "./backend.ts";

/** Enough elements to repay handing a task to another thread. */
export const CHUNK_LENGTH = 16_384;

export function chunksOf(length: number): number {
  return Math.ceil(length / CHUNK_LENGTH);
}

/** How to share out rows: the number of tasks, and the rows in each. */
export function rowChunks(rows: number, width: number): { tasks: number; chunkRows: number } {
  const chunkRows = Math.ceil(CHUNK_LENGTH / width);
  return { tasks: Math.ceil(rows / chunkRows), chunkRows };
}

export function copyRows(
  source: Float32Array,
  sourceStride: number,
  target: Float32Array,
  targetStride: number,
  width: number,
  rows: number,
): void {
  const { tasks, chunkRows } = rowChunks(rows, width);
  const layout = [width, rows, chunkRows] as const;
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
  const { tasks, chunkRows } = rowChunks(rows, width);
  const layout = [width, rows, chunkRows] as const;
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
