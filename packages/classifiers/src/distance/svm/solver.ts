import { checkpoint, gather, InputError, type RunOptions, rowsWhere } from "@fraudkit/core";
import { type Arena, callKernel, withArena } from "@fraudkit/kernels";
import { evaluateExpansion, expansionOf } from "./expansion.ts";
import { type Points, paddedLength } from "./points.ts";
import { type Problem, standingOf, subproblem } from "./problem.ts";
import { chooseActive } from "./shrinking.ts";

/** 128 MB of kernel values. */
const CACHE_LENGTH = 2 ** 25;
/** Shrinking pays only when it leaves out enough. */
const MOST_ACTIVE_SHARE = 0.6;
/** A part is solved until its gap is this share of the whole's, since other rows may then matter more. */
const PART_GAP_SHARE = 0.03;

/** Solves problems over one set of points, with one cache of kernel rows. */
export class Solver {
  readonly #points: Points;
  readonly #run: RunOptions;
  readonly #maxIterations: number;
  readonly #record: Uint32Array;
  /** What the kernel's `Solver` needs beyond the problem, from `tiles` to `cache`. */
  readonly #workspace: number[];
  readonly #cacheLength: number;
  /** The problem that the workspace is prepared for. */
  #prepared: Problem | undefined;
  #iterations = 0;

  constructor(arena: Arena, points: Points, maxIterations: number, run: RunOptions) {
    const length = paddedLength(points.count);
    this.#points = points;
    this.#run = run;
    this.#maxIterations = maxIterations;
    this.#cacheLength = Math.max(2 * length, Math.min(CACHE_LENGTH, length * length));
    this.#workspace = [length * points.width, ...Array(7).fill(length), this.#cacheLength].map(
      (size) => arena.uninitialized(Float32Array, size).byteOffset,
    );
    this.#record = arena.zeros(Uint32Array, 19);
  }

  /** @throws {InputError} If the iterations run out first. */
  async solve(problem: Problem, tolerance: number): Promise<void> {
    this.#iterations = 0;
    await this.#descend(problem, tolerance);
  }

  /** Updates the gradients at `places` for `changes` in the coefficients of the points `rows`. */
  async propagate(
    problem: Problem,
    places: Int32Array,
    rows: Int32Array,
    changes: Float64Array,
  ): Promise<void> {
    const expansion = expansionOf(this.#points, rows, changes);
    const targets = gather(problem.rows, places);
    const sums = await evaluateExpansion(expansion, this.#points, targets, this.#run);
    for (let i = 0; i < places.length; i++) problem.gradients[places[i]] -= sums[i];
  }

  /** Shrinking is recursive: the active rows are a problem of their own, which may shrink again. */
  async #descend(problem: Problem, tolerance: number): Promise<void> {
    for (
      let standing = standingOf(problem);
      standing.gap > tolerance;
      standing = standingOf(problem)
    ) {
      const before = this.#iterations;
      const isActive = chooseActive(problem, standing);
      if (rowsWhere(isActive, 1).length > MOST_ACTIVE_SHARE * isActive.length) {
        this.#iterate(problem, tolerance);
        await checkpoint(this.#run);
      } else {
        await this.#solvePart(
          problem,
          isActive,
          Math.max(tolerance, PART_GAP_SHARE * standing.gap),
        );
      }
      // Pairs are chosen in single precision, which can hide the very last of the gap.
      if (this.#iterations === before) return;
    }
  }

  #solvePart(problem: Problem, isActive: Uint8Array, tolerance: number): Promise<void> {
    return withArena(async (arena) => {
      const places = rowsWhere(isActive, 1);
      const part = subproblem(arena, problem, places);
      await this.#descend(part, tolerance);
      const changes = new Float64Array(places.length);
      places.forEach((place, i) => {
        changes[i] = part.coefficients[i] - problem.coefficients[place];
        problem.coefficients[place] = part.coefficients[i];
        problem.gradients[place] = part.gradients[i];
      });
      await this.propagate(problem, rowsWhere(isActive, 0), part.rows, changes);
    });
  }

  #iterate(problem: Problem, tolerance: number): void {
    const { rows, coefficients, lows, highs, gradients } = problem;
    const { length } = gradients;
    if (this.#prepared !== problem) {
      const arrays = [rows, coefficients, lows, highs, gradients].map((array) => array.byteOffset);
      const slots = Math.min(length, Math.floor(this.#cacheLength / length));
      this.#record.set([
        this.#points.record.byteOffset,
        rows.length,
        length,
        ...arrays,
        ...this.#workspace,
        slots,
        0,
      ]);
      callKernel("svmPrepare", this.#record);
      this.#prepared = problem;
    }
    if (this.#iterations >= this.#maxIterations) {
      throw new InputError(
        `svm: no solution was reached in ${this.#maxIterations} iterations. Standardise the ` +
          'columns, lower "cost", or raise "maxIterations".',
      );
    }
    // Between bursts the problem may shrink, and long ones must leave room for a checkpoint.
    const burst = Math.min(1000, Math.ceil(1e7 / length), this.#maxIterations - this.#iterations);
    this.#iterations += callKernel("svmRun", this.#record, tolerance, burst);
  }
}
