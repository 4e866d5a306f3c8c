import {
  appendSynthetic,
  type Dataset,
  gather,
  type RandomStream,
  roundToColumn,
} from "@fraudkit/core";
import type { Minority } from "./minority.ts";

/** New row `i` lies `steps[i]` of the way from its parent to its partner. */
interface Segments {
  readonly parents: Int32Array;
  readonly partners: Int32Array;
  readonly steps: Float64Array;
}

function drawSegments(
  { labels }: Dataset,
  { label, rows, neighbors }: Minority,
  { bases, partners: candidates }: Required<Plan>,
  random: RandomStream,
): Segments {
  const partners = new Int32Array(bases.length);
  const steps = new Float64Array(bases.length);
  for (let i = 0; i < bases.length; i++) {
    // The whole part picks the partner, and the fraction, which is independent of it, the step.
    const draw = random.uniform() * neighbors;
    const place = Math.floor(draw);
    const partner = candidates[bases[i] * neighbors + place];
    partners[i] = partner;
    // Towards the other class, a new row stays on its own half of the segment.
    steps[i] = labels[partner] === label ? draw - place : (draw - place) / 2;
  }
  return { parents: gather(rows, bases), partners, steps };
}

function blend(source: Float64Array, segments: Segments, values: Float64Array): void {
  const { parents, partners, steps } = segments;
  for (let i = 0; i < values.length; i++) {
    const from = source[parents[i]];
    values[i] = from + steps[i] * (source[partners[i]] - from);
  }
}

/** For each minority row, the categories that are most frequent among its neighbours. */
function commonestCodes(source: Float64Array, { rows, neighbors, nearest }: Minority): number[][] {
  return Array.from(rows, (_, base) => {
    const counts = new Map<number, number>();
    let most = 0;
    for (let place = base * neighbors; place < (base + 1) * neighbors; place++) {
      const code = source[nearest[place]];
      const count = (counts.get(code) ?? 0) + 1;
      counts.set(code, count);
      most = Math.max(most, count);
    }
    return [...counts.keys()].filter((code) => counts.get(code) === most);
  });
}

interface Plan {
  /** For each new row, the place in `minority.rows` of the row it starts from. */
  readonly bases: Int32Array;
  /** The rows that each minority row may move towards. @default minority.nearest */
  readonly partners?: Int32Array;
}

/**
 * Appends one row for each base, on the segment to one of its partners. Categories follow
 * SMOTE-NC: the most frequent among the base's neighbours in its class, with ties drawn at random.
 */
export function interpolate(
  data: Dataset,
  minority: Minority,
  { bases, partners = minority.nearest }: Plan,
  random: RandomStream,
): Dataset {
  const segments = drawSegments(data, minority, { bases, partners }, random);
  return appendSynthetic(data, {
    labels: new Uint8Array(bases.length).fill(minority.label),
    parents: segments.parents,
    fill(values, index) {
      const column = data.columns[index];
      if (column.kind !== "category") {
        blend(column.values, segments, values);
        roundToColumn(values, column);
        return;
      }
      const commonest = commonestCodes(column.values, minority);
      for (let i = 0; i < values.length; i++) {
        const tied = commonest[bases[i]];
        values[i] = tied[tied.length > 1 ? random.integer(tied.length) : 0];
      }
    },
  });
}

/** `count` draws, with replacement, from 0 to `bound - 1`. */
export function drawPlaces(count: number, bound: number, random: RandomStream): Int32Array {
  const places = new Int32Array(count);
  for (let i = 0; i < count; i++) places[i] = random.integer(bound);
  return places;
}
