import { parallelFor, roundUp, threadCount } from "@fraudkit/kernels";
import { ACTIVATIONS, type Nonlinearity, type Tensor } from "../operations.ts";
import { valuesOf, type Workspace } from "./backend.ts";

/** The kernel computes tiles of this size. */
export const TILE_ROWS = 4;
export const TILE_COLUMNS = 8;

/** Blocks this large, once packed, fit in a core's second-level cache. */
const LEFT_BLOCK_LENGTH = 65_536;
const BLOCK_COLUMNS = 128;
const BLOCK_DEPTH = 256;

/** Both operands' panels, and the marks of the left one's values, which take less room than it. */
const SCRATCH_LENGTH = 2 * LEFT_BLOCK_LENGTH + BLOCK_COLUMNS * BLOCK_DEPTH;
/** The kernel skips zeros only in blocks whose width is a multiple of this. */
const SPARSE_COLUMNS = 32;
/** Multiplications that repay handing a task to another thread. */
const SMALLEST_TASK = 1_000_000;

export const LINEAR: Nonlinearity = { activation: "linear", dropout: 0, seed: 0 };

/** A view of an array as a matrix. One of the strides is 1. */
export interface Matrix {
  readonly values: Float32Array;
  readonly rows: number;
  readonly columns: number;
  readonly rowStride: number;
  readonly columnStride: number;
}

export function matrix(values: Float32Array, columns: number): Matrix {
  return { values, rows: values.length / columns, columns, rowStride: columns, columnStride: 1 };
}

export function matrixOf(tensor: Tensor): Matrix {
  return matrix(valuesOf(tensor), tensor.shape[1]);
}

export function transposed({ values, rows, columns, rowStride, columnStride }: Matrix): Matrix {
  return { values, rows: columns, columns: rows, rowStride: columnStride, columnStride: rowStride };
}

/** Cuts the result into equal blocks, as large as the cache and an even share of threads allow. */
function blockSize(rows: number, columns: number, depth: number): [number, number] {
  const threads = Math.min(threadCount(), Math.ceil((rows * columns * depth) / SMALLEST_TASK));
  const mostRows =
    TILE_ROWS * Math.floor(LEFT_BLOCK_LENGTH / (TILE_ROWS * Math.min(depth, BLOCK_DEPTH)));
  let down = Math.ceil(rows / mostRows);
  let across = Math.ceil(columns / BLOCK_COLUMNS);
  while (down * across < 4 * threads && (down * across) % threads !== 0) {
    if (rows / down > columns / across) down++;
    else across++;
  }
  const multiple = columns % SPARSE_COLUMNS === 0 ? SPARSE_COLUMNS : TILE_COLUMNS;
  return [roundUp(rows / down, TILE_ROWS), roundUp(columns / across, multiple)];
}

/** `left × right`, plus a row of biases, through a nonlinearity. */
export function multiply(
  workspace: Workspace,
  left: Matrix,
  right: Matrix,
  bias: Float32Array | 0 = 0,
  { activation, dropout, seed }: Nonlinearity = LINEAR,
): Float32Array {
  const { rows, columns: depth } = left;
  const { columns } = right;
  if (right.rows !== depth) {
    throw new RangeError(`A layer with ${right.rows} inputs was given ${depth} columns.`);
  }
  const [blockRows, blockColumns] = blockSize(rows, columns, depth);
  const product = workspace.borrow(rows * columns);
  parallelFor(
    "neuralProduct",
    Math.ceil(rows / blockRows) * Math.ceil(columns / blockColumns),
    left.values,
    left.rowStride,
    left.columnStride,
    right.values,
    right.columnStride,
    right.rowStride,
    bias,
    product,
    rows,
    columns,
    depth,
    blockRows,
    blockColumns,
    Math.ceil(depth / Math.ceil(depth / BLOCK_DEPTH)),
    workspace.scratch(threadCount() * SCRATCH_LENGTH),
    SCRATCH_LENGTH,
    ACTIVATIONS.indexOf(activation),
    dropout,
    seed,
  );
  return product;
}
