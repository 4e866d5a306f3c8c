import { type Column, evenSample, type Features } from "@fraudkit/core";
import {
  type Arena,
  copyInto,
  fillGaps,
  parallelFor,
  pointers,
  roundUp,
  totalsOf,
  withArena,
} from "@fraudkit/kernels";
import type { Metric } from "./options.ts";

/** The longest point, in integer steps. Twice this, squared, still fits in 31 bits. */
const RADIUS_STEPS = 22_000;
/** Coordinates of a point that one category column may take. */
const MOST_SLOTS = 16;
const SAMPLED_ROWS = 512;
/** About this many values make a task. */
const CHUNK_VALUES = 2 ** 15;
/** Columns are copied in by blocks of at least this many values, and then turned into rows. */
const BLOCK_VALUES = 2 ** 18;
const LEAST_BLOCK_ROWS = 1024;

/** Where a column goes in a row, and how its differences count. */
interface Axis {
  readonly column: number;
  readonly centre: number;
  readonly factor: number;
}

function inverseRange(values: Float64Array): number {
  const { lowest, highest } = totalsOf(values);
  // The cap keeps the squares of scaled values finite.
  return highest > lowest ? Math.min(1e100, 1 / (highest - lowest)) : 1;
}

/** The number columns, widest first: a search gives up on a row after its leading coordinates. */
function numberAxes(columns: readonly Column[], { scale }: Metric): Axis[] {
  return columns
    .flatMap(({ kind, values }, column) => {
      if (kind === "category") return [];
      const sample = evenSample(values, Math.min(SAMPLED_ROWS, 16 + (values.length >> 8)));
      const centre = sample[sample.length >> 1];
      const factor = scale === "range" ? inverseRange(values) : 1;
      let spread = 0;
      for (let i = 0; i < sample.length; i++) spread += Math.abs(sample[i] - centre);
      return { column, centre, factor, spread: factor * spread };
    })
    .sort((a, b) => b.spread - a.spread);
}

/** Far outliers are left outside, or they would take all the precision from the other rows. */
function radiusOf(norms: Float64Array): number {
  let largest = 0;
  for (let row = 0; row < norms.length; row++) if (norms[row] > largest) largest = norms[row];
  const sample = evenSample(norms, SAMPLED_ROWS);
  const usual = sample[Math.floor(0.99 * (sample.length - 1))];
  return usual > 0 ? Math.min(largest, 8 * usual) : largest;
}

/** Rows in the kernels' memory, as `Space` in the kernels' layout.ts describes them. */
export class Space {
  readonly record: Uint32Array;
  readonly pointBytes: number;
  /** The column of each value of a row. */
  readonly #order: readonly number[];
  readonly #norms: Float64Array;
  readonly #radius: number;

  /**
   * Copies in the rows of `tables`, end to end. They share the columns of the first, which sets the
   * scale. `spareRows` more can follow them later.
   */
  constructor(arena: Arena, tables: readonly Features[], metric: Metric, spareRows = 0) {
    const [{ columns }] = tables;
    const axes = numberAxes(columns, metric);
    // Kernels read numbers in pairs, so an odd one out is repeated with no weight.
    if (axes.length % 2 === 1) axes.push({ ...axes[0], factor: 0 });
    const categorical = [...columns.keys()].filter((column) => columns[column].kind === "category");
    const slots = [axes.length];
    for (const column of categorical) {
      const width = Math.min(MOST_SLOTS, (columns[column].categories?.length ?? 0) + 1);
      slots.push(slots[slots.length - 1] + width);
    }
    const starts = [0];
    for (const table of tables) starts.push(starts[starts.length - 1] + table.rowCount);
    const rowCount = starts[tables.length];
    const capacity = rowCount + spareRows;
    this.#order = [...axes.map(({ column }) => column), ...categorical];
    this.pointBytes = 16 * Math.ceil(slots[slots.length - 1] / 8);
    this.#norms = arena.uninitialized(Float64Array, capacity);
    // The first four words are two doubles, which are known only once the rows are measured.
    this.record = pointers(arena, [
      ...Array<number>(4).fill(0),
      arena.uninitialized(Float64Array, capacity * this.#order.length),
      8 * this.#order.length,
      8 * axes.length,
      categorical.length,
      arena.copy(Float64Array.from(axes, ({ centre }) => centre)),
      arena.copy(Float64Array.from([...axes.map(({ factor }) => factor), metric.mismatch])),
      pointers(arena, slots),
      arena.uninitialized(Uint8Array, capacity * this.pointBytes),
      this.pointBytes,
    ]);
    const radii = tables.map((table, i) => radiusOf(this.#measure(table, starts[i])));
    // Below the floor, squares underflow and the exact distances themselves lose their digits.
    this.#radius = Math.max(1e-100, ...radii);
    // Rounding moves each coordinate of both points by half a step at most.
    const slack = Math.sqrt(columns.length) + 0.01;
    const { buffer, byteOffset } = this.record;
    new Float64Array(buffer, byteOffset, 2).set([RADIUS_STEPS / this.#radius, slack]);
    this.#quantize(0, rowCount);
  }

  /** Replaces the rows from `firstRow` on. Any beyond the radius are drawn in to it, as outliers are. */
  place(table: Features, firstRow: number): void {
    this.#measure(table, firstRow);
    this.#quantize(firstRow, firstRow + table.rowCount);
  }

  /** The task count, and the arguments that every pass over some rows starts with. */
  #chunks(first: number, end: number): [number, Uint32Array, number, number, number] {
    const chunkRows = roundUp(CHUNK_VALUES / this.#order.length, 8);
    return [Math.ceil((end - first) / chunkRows), this.record, first, end, chunkRows];
  }

  /** Copies rows in, and returns their distances from the centre. */
  #measure({ rowCount, columns }: Features, firstRow: number): Float64Array {
    const sources = this.#order.map((column) => {
      const { kind, values, categories = [] } = columns[column];
      // A gap is one more category.
      return kind === "category" ? fillGaps(values, categories.length) : values;
    });
    const wanted = Math.max(LEAST_BLOCK_ROWS, Math.ceil(BLOCK_VALUES / sources.length));
    // An odd number of cache lines spreads the columns over the cache's sets.
    const stride = roundUp(Math.min(rowCount, wanted), 16) + 8;
    withArena((arena) => {
      const block = arena.uninitialized(Float64Array, sources.length * stride);
      for (let start = 0; start < rowCount; start += stride) {
        const end = Math.min(rowCount, start + stride);
        for (const [place, values] of sources.entries())
          copyInto(block, values.subarray(start, end), place * stride);
        const chunks = this.#chunks(firstRow + start, firstRow + end);
        parallelFor("neighborsPlaceRows", ...chunks, block, stride);
        parallelFor("neighborsMeasureRows", ...chunks, this.#norms);
      }
    });
    return this.#norms.subarray(firstRow, firstRow + rowCount);
  }

  #quantize(first: number, end: number): void {
    parallelFor("neighborsQuantizeRows", ...this.#chunks(first, end), this.#norms, this.#radius);
  }
}
