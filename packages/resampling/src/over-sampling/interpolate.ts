import { appendSynthetic, type Dataset, type RandomStream, roundToColumn } from "@fraudkit/core";
import type { Minority } from "./minority.ts";

interface Plan {
  /** The new rows that start from each minority row. */
  readonly quotas: Int32Array;
  /** The rows that each minority row may move towards. @default minority.nearest */
  readonly partners?: Int32Array;
}

/**
 * A segment joins a minority row to one of its partners. New rows are grouped by segment, so a
 * column is written in runs that share their ends, twice as fast as in random order.
 */
interface Segments {
  readonly partners: Int32Array;
  /** The new rows of segment `s` are those from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  /** For each new row, the row it starts from, and how far it goes. */
  readonly parents: Int32Array;
  readonly steps: Float64Array;
}

function drawSegments(
  { rows, neighbors }: Minority,
  { quotas, partners }: Required<Plan>,
  random: RandomStream,
): Segments {
  const count = quotas.reduce((sum, quota) => sum + quota, 0);
  const starts = new Int32Array(partners.length + 1);
  const parents = new Int32Array(count);
  const steps = new Float64Array(count);
  for (let base = 0, i = 0; base < rows.length; base++) {
    for (const end = i + quotas[base]; i < end; i++) {
      // The whole part picks a partner, and the fraction, which is independent of it, is a step.
      const draw = random.uniform() * neighbors;
      const place = Math.floor(draw);
      starts[base * neighbors + place + 1]++;
      parents[i] = rows[base];
      steps[i] = draw - place;
    }
  }
  for (let segment = 0; segment < partners.length; segment++)
    starts[segment + 1] += starts[segment];
  return { partners, starts, parents, steps };
}

function blend(
  source: Float64Array,
  labels: Uint8Array,
  segments: Segments,
  values: Float64Array,
): void {
  const { partners, starts, parents, steps } = segments;
  for (let segment = 0; segment < partners.length; segment++) {
    const start = starts[segment];
    const end = starts[segment + 1];
    if (start === end) continue;
    const parent = parents[start];
    const partner = partners[segment];
    const from = source[parent];
    // Towards the other class, a new row stays on its own half of the segment.
    const span = (source[partner] - from) * (labels[partner] === labels[parent] ? 1 : 0.5);
    for (let i = start; i < end; i++) values[i] = from + steps[i] * span;
  }
}

/** The categories that are most frequent among `rows`. */
function commonestCodes(source: Float64Array, rows: Int32Array): number[] {
  const counts = new Map<number, number>();
  for (const row of rows) counts.set(source[row], (counts.get(source[row]) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts.keys()].filter((code) => counts.get(code) === most);
}

/** SMOTE-NC: the most frequent category among the parent's neighbours, with ties drawn at random. */
function vote(
  source: Float64Array,
  { neighbors, nearest }: Minority,
  { starts }: Segments,
  random: RandomStream,
  values: Float64Array,
): void {
  for (let first = 0; first < nearest.length; first += neighbors) {
    const end = starts[first + neighbors];
    if (starts[first] === end) continue;
    const tied = commonestCodes(source, nearest.subarray(first, first + neighbors));
    for (let i = starts[first]; i < end; i++) {
      values[i] = tied[tied.length > 1 ? random.integer(tied.length) : 0];
    }
  }
}

/** Appends each minority row's quota of new rows, on the segments to its partners. */
export function interpolate(
  data: Dataset,
  minority: Minority,
  { quotas, partners = minority.nearest }: Plan,
  random: RandomStream,
): Dataset {
  const segments = drawSegments(minority, { quotas, partners }, random);
  return appendSynthetic(data, {
    labels: new Uint8Array(segments.parents.length).fill(minority.label),
    parents: segments.parents,
    fill(values, index) {
      const column = data.columns[index];
      if (column.kind === "category") {
        vote(column.values, minority, segments, random, values);
      } else {
        blend(column.values, data.labels, segments, values);
        roundToColumn(values, column);
      }
    },
  });
}

/** Quotas from `count` draws, with replacement, among the minority rows at `places`. */
export function drawQuotas(
  { rows }: Minority,
  places: Int32Array,
  count: number,
  random: RandomStream,
): Int32Array {
  const quotas = new Int32Array(rows.length);
  for (let i = 0; i < count; i++) quotas[places[random.integer(places.length)]]++;
  return quotas;
}
