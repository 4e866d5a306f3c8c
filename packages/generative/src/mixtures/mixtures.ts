import { checkpoint, type RunOptions, randomStream } from "@fraudkit/core";
import { type Arena, parallelFor, threadCount, withArena } from "@fraudkit/kernels";
import { groupValues, kMeansCentres, nearestCentreSums, type ValueGroups } from "./groups.ts";
import { type Posterior, posteriors } from "./posterior.ts";

const MOST_ITERATIONS = 100;
const BOUND_TOLERANCE = 1e-3;
const CHUNK_ROWS = 4096;

/** A component of a mixture, in the column's own units. */
export interface Component {
  readonly weight: number;
  readonly mean: number;
  readonly sd: number;
  /** Its log responsibility at its own mean, before normalising. */
  readonly offset: number;
}

export interface MixtureSettings {
  readonly components: number;
  /** The prior's guess at a component's variance, as a share of the column's. */
  readonly priorVariance: number;
  readonly seed: number;
}

/** One column's iterations, with the arrays that the kernel reads and writes for it. */
class ColumnFit {
  readonly job: number[];
  readonly #groups: ValueGroups;
  readonly #priorVariance: number;
  readonly #terms: Float64Array;
  readonly #sums: Float64Array;
  #posteriors: Posterior[] = [];
  #bound = -Infinity;

  constructor(arena: Arena, groups: ValueGroups, start: number[][], priorVariance: number) {
    const length = groups.sizes.length + (groups.sizes.length % 2);
    const packed = arena.zeros(Float64Array, 3 * length);
    packed.set(groups.sizes);
    packed.set(groups.means, length);
    packed.set(groups.variances, 2 * length);
    this.#groups = groups;
    this.#priorVariance = priorVariance;
    this.#terms = arena.zeros(Float64Array, 3 * start.length);
    this.#sums = arena.zeros(Float64Array, 2 * (4 * start.length + 1));
    const [terms, sums] = [this.#terms.byteOffset, this.#sums.byteOffset];
    this.job = [packed.byteOffset, length, terms, start.length, sums];
    this.#update(start);
  }

  /** Takes in the kernel's sums, and tells whether the bound is still moving. */
  maximize(): boolean {
    const sum = (pair: number): number => this.#sums[2 * pair] + this.#sums[2 * pair + 1];
    this.#update(this.#posteriors.map((_, k) => [sum(3 * k), sum(3 * k + 1), sum(3 * k + 2)]));
    const before = this.#bound;
    const entropy = sum(this.#terms.length);
    this.#bound = this.#posteriors.reduce((total, { bound }) => total + bound, entropy);
    return Math.abs(this.#bound - before) >= BOUND_TOLERANCE;
  }

  components(): Component[] {
    const { centre, scale } = this.#groups;
    const total = this.#posteriors.reduce((sum, { weight }) => sum + weight, 0);
    return this.#posteriors.map(({ weight, mean, variance, offset }) => ({
      weight: weight / total,
      mean: centre + mean * scale,
      sd: Math.sqrt(variance) * (scale || 1),
      offset,
    }));
  }

  #update(sums: number[][]): void {
    this.#posteriors = posteriors(sums, this.#priorVariance);
    this.#terms.set(
      this.#posteriors.flatMap(({ offset, mean, variance }) => [offset, mean, 0.5 / variance]),
    );
  }
}

/** Fits each grouped column from its own starting sums, all columns side by side. */
export function fitFromStarts(
  columns: readonly { groups: ValueGroups; start: number[][] }[],
  priorVariance: number,
  run: RunOptions,
): Promise<Component[][]> {
  return withArena(async (arena) => {
    const fits = columns.map(
      ({ groups, start }) => new ColumnFit(arena, groups, start, priorVariance),
    );
    const jobs = arena.zeros(Uint32Array, 5 * fits.length);
    let moving = fits;
    for (let iteration = 0; iteration < MOST_ITERATIONS && moving.length > 0; iteration++) {
      jobs.set(moving.flatMap(({ job }) => job));
      parallelFor("mixtureExpectation", moving.length, jobs);
      moving = moving.filter((fit) => fit.maximize());
      await checkpoint(run);
    }
    return fits.map((fit) => fit.components());
  });
}

/** A variational Gaussian mixture for each column, with a Dirichlet-process prior. */
export async function fitMixtures(
  columns: readonly Float64Array[],
  { components, priorVariance, seed }: MixtureSettings,
  run: RunOptions = {},
): Promise<Component[][]> {
  const started = [];
  for (const [index, values] of columns.entries()) {
    const groups = groupValues(values);
    const centres = kMeansCentres(groups, components, randomStream(seed, "mixture", index));
    // The stick-breaking prior expects the largest components first.
    const start = nearestCentreSums(groups, centres).sort((a, b) => b[0] - a[0]);
    started.push({ groups, start });
    await checkpoint(run, { stage: "mixtures", done: index + 1, total: columns.length });
  }
  return fitFromStarts(started, priorVariance, run);
}

/** For each value, the index of a component, drawn in proportion to its responsibility. */
export function drawModes(
  values: Float64Array,
  components: readonly Component[],
  seed: number,
): Uint8Array {
  const { length } = values;
  // In units of the first component, so that tiny spreads do not overflow when squared.
  const [{ mean: centre, sd: unit }] = components;
  const terms = components.flatMap(({ offset, mean, sd }) => [
    offset,
    (mean - centre) / unit,
    0.5 * (unit / sd) ** 2,
  ]);
  return withArena((arena) => {
    const padded = arena.zeros(Float64Array, length + 1);
    for (let row = 0; row < length; row++) padded[row] = (values[row] - centre) / unit;
    const modes = arena.uninitialized(Uint8Array, length + 1);
    // The spare pairs keep each thread's scratch off its neighbour's cache line.
    const scratchPairs = components.length + 8;
    parallelFor(
      "mixtureDrawModes",
      Math.ceil(length / CHUNK_ROWS),
      padded,
      length,
      CHUNK_ROWS,
      arena.copy(Float64Array.from(terms)),
      components.length,
      seed,
      arena.uninitialized(Float64Array, 2 * scratchPairs * threadCount()),
      scratchPairs,
      modes,
    );
    return modes.slice(0, length);
  });
}
