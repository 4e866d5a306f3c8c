import type { Column, Features } from "@fraudkit/core";
import { type Arena, parallelFor } from "@fraudkit/kernels";
import type { Metric } from "./options.ts";

/** The longest point, in integer steps. Twice this, squared, still fits in 31 bits. */
const RADIUS_STEPS = 22_000;
/** Coordinates of a point that one category column may take. */
const MOST_SLOTS = 16;
const SAMPLED_ROWS = 512;
const CHUNK_ROWS = 2048;
/** Rows transposed at a time, so that they stay in the first-level cache. */
const BLOCK_ROWS = 64;

/** Rows in the kernels' memory, as `Space` in the kernels' layout.ts describes them. */
export interface Space {
  readonly record: Uint32Array;
  readonly pointBytes: number;
}

/** Where a column goes in a row, and how its differences count. */
interface Axis {
  readonly column: number;
  readonly centre: number;
  readonly factor: number;
}

function sortedSample(values: Float64Array, size: number): Float64Array {
  const sample = new Float64Array(Math.min(values.length, size));
  const step = values.length / sample.length;
  for (let i = 0; i < sample.length; i++) sample[i] = values[Math.floor(i * step)];
  return sample.sort();
}

function inverseRange(values: Float64Array): number {
  let low = Infinity;
  let high = -Infinity;
  for (let row = 0; row < values.length; row++) {
    if (values[row] < low) low = values[row];
    if (values[row] > high) high = values[row];
  }
  // The cap keeps the squares of scaled values finite.
  return high > low ? Math.min(1e100, 1 / (high - low)) : 1;
}

/** The number columns, widest first: a search gives up on a row after its leading coordinates. */
function numberAxes(columns: readonly Column[], { scale }: Metric): Axis[] {
  return columns
    .flatMap(({ kind, values }, column) => {
      if (kind === "category") return [];
      const sample = sortedSample(values, Math.min(SAMPLED_ROWS, 16 + (values.length >> 8)));
      const centre = sample[sample.length >> 1];
      const factor = scale === "range" ? inverseRange(values) : 1;
      const spread = factor * sample.reduce((sum, value) => sum + Math.abs(value - centre), 0);
      return { column, centre, factor, spread };
    })
    .sort((a, b) => b.spread - a.spread);
}

/** A gap is one more category. */
function codesWithGap({ values, categories = [] }: Column): Float64Array {
  return values.map((code) => (Number.isNaN(code) ? categories.length : code));
}

/** Two columns at a time, which halves the loop's overhead. An odd last column is written twice. */
function transposeBlock(
  columns: readonly Float64Array[],
  start: number,
  end: number,
  rows: Float64Array,
): void {
  const width = columns.length;
  for (let place = 0; place < width; place += 2) {
    const next = place + 1 < width ? 1 : 0;
    const first = columns[place];
    const second = columns[place + next];
    for (let row = start, at = start * width + place; row < end; row++, at += width) {
      rows[at] = first[row];
      rows[at + next] = second[row];
    }
  }
}

function transpose(columns: readonly Float64Array[], rows: Float64Array): void {
  const rowCount = columns[0].length;
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
    transposeBlock(columns, start, Math.min(rowCount, start + BLOCK_ROWS), rows);
  }
}

/** Far outliers are left outside, or they would take all the precision from the other rows. */
function radiusOf(norms: Float64Array): number {
  let largest = 0;
  for (let row = 0; row < norms.length; row++) if (norms[row] > largest) largest = norms[row];
  const sample = sortedSample(norms, SAMPLED_ROWS);
  const usual = sample[Math.floor(0.99 * (sample.length - 1))];
  return usual > 0 ? Math.min(largest, 8 * usual) : largest;
}

/** Copies in the rows of `tables`, end to end. They share the columns of the first, which sets the scale. */
export function createSpace(arena: Arena, tables: readonly Features[], metric: Metric): Space {
  const [{ columns }] = tables;
  const axes = numberAxes(columns, metric);
  // Kernels read numbers in pairs, so an odd one out is repeated with no weight.
  if (axes.length % 2 === 1) axes.push({ ...axes[0], factor: 0 });
  const categorical = columns.flatMap(({ kind }, column) => (kind === "category" ? column : []));
  const slots = [axes.length];
  for (const column of categorical) {
    const width = Math.min(MOST_SLOTS, (columns[column].categories?.length ?? 0) + 1);
    slots.push(slots[slots.length - 1] + width);
  }
  const pointBytes = 16 * Math.ceil(slots[slots.length - 1] / 8);
  const width = axes.length + categorical.length;
  const starts = [0];
  for (const table of tables) starts.push(starts[starts.length - 1] + table.rowCount);
  const rowCount = starts[tables.length];

  const rows = arena.uninitialized(Float64Array, rowCount * width);
  tables.forEach((table, index) => {
    const numbers = axes.map(({ column }) => table.columns[column].values);
    const codes = categorical.map((column) => codesWithGap(table.columns[column]));
    transpose([...numbers, ...codes], rows.subarray(starts[index] * width));
  });

  const record = arena.zeros(Uint32Array, 14);
  record.set(
    [
      rows.byteOffset,
      rowCount,
      8 * width,
      8 * axes.length,
      categorical.length,
      arena.copy(Float64Array.from(axes, ({ centre }) => centre)).byteOffset,
      arena.copy(Float64Array.from([...axes.map(({ factor }) => factor), metric.mismatch]))
        .byteOffset,
      arena.copy(Int32Array.from(slots)).byteOffset,
      arena.uninitialized(Uint8Array, rowCount * pointBytes).byteOffset,
      pointBytes,
    ],
    4,
  );
  const norms = arena.uninitialized(Float64Array, rowCount);
  const tasks = Math.ceil(rowCount / CHUNK_ROWS);
  parallelFor("neighborsMeasureRows", tasks, record, CHUNK_ROWS, norms);
  const radii = tables.map((_, i) => radiusOf(norms.subarray(starts[i], starts[i + 1])));
  // Below the floor, squares underflow and the exact distances themselves lose their digits.
  const radius = Math.max(1e-100, ...radii);
  // Rounding moves each coordinate of both points by half a step at most.
  const slack = Math.sqrt(columns.length) + 0.01;
  new Float64Array(record.buffer, record.byteOffset, 2).set([RADIUS_STEPS / radius, slack]);
  parallelFor("neighborsQuantizeRows", tasks, record, CHUNK_ROWS, norms, radius);
  return { record, pointBytes };
}
