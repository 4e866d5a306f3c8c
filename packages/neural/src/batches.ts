import { rowRange } from "@fraudkit/core";
import type { Session } from "./session.ts";

export interface Batches {
  /** The batches in an epoch. The last may be short. */
  readonly count: number;
  /** The row indices of a batch. Asking for batch 0 starts an epoch, in a new order. */
  rows(index: number): Int32Array;
}

export function shuffledBatches(session: Session, rowCount: number, batchSize: number): Batches {
  const order = rowRange(0, rowCount);
  return {
    count: Math.ceil(rowCount / batchSize),
    rows(index) {
      if (index === 0) session.random.shuffle(order);
      return order.subarray(index * batchSize, (index + 1) * batchSize);
    },
  };
}

/** The given rows of a row-major matrix. `room` spares a new array for every batch. */
export function takeMatrixRows(
  matrix: Float32Array,
  columns: number,
  rows: Int32Array,
  room: Float32Array = new Float32Array(rows.length * columns),
): Float32Array {
  for (let i = 0, to = 0; i < rows.length; i++) {
    for (let from = rows[i] * columns, end = to + columns; to < end; ) room[to++] = matrix[from++];
  }
  return room.subarray(0, rows.length * columns);
}
