import { checkpoint, gather, InputError, type RunOptions, rowsWhere } from "@fraudkit/core";
import { type Arena, callKernel, withArena } from "@fraudkit/kernels";
import { evaluateExpansion, expansionOf, loadExpansion } from "./expansion.ts";
import { type Points, paddedLength } from "./points.ts";
import { type Problem, standingOf, subproblem } from "./problem.ts";
import { chooseActive } from "./shrinking.ts";

/** 128 MB of kernel values. */
const CACHE_LENGTH = 2 ** 25;
/** Shrinking pays only when it leaves out enough. */
const MOST_ACTIVE_SHARE = 0.6;
/** A part is solved until its gap is this share of the whole's, since other rows may then matter more. */
const PART_GAP_SHARE = 0.03;

/** A change in each row's coefficient, which the gradients of the `stale` rows do not show yet. */
export interface Move {
  readonly problem: Problem;
  readonly changes: Float64Array;
  /** In ascending order. */
  readonly stale: Int32Array;
}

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
  #iterationsLeft = 0;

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

  /**
   * Solves problems that have the same rows, side by side, so that they share kernel values.
   *
   * @throws {InputError} If the iterations run out first.
   */
  async solve(problems: readonly Problem[], tolerance: number): Promise<void> {
    this.#iterationsLeft = this.#maxIterations * problems.length;
    await this.#descend(problems, tolerance);
  }

  /** Brings the stale gradients up to date with the moves, whose problems have the same rows. */
  async propagate(moves: readonly Move[]): Promise<void> {
    const [
      {
        problem: { rows },
      },
    ] = moves;
    const isTarget = new Uint8Array(rows.length);
    for (const { stale } of moves) for (let i = 0; i < stale.length; i++) isTarget[stale[i]] = 1;
    const places = rowsWhere(isTarget, 1);
    const expansion = expansionOf(
      this.#points,
      rows,
      moves.map(({ changes }) => changes),
    );
    const sums = await withArena((arena) => {
      const loaded = loadExpansion(arena, expansion, this.#points.width);
      return evaluateExpansion(arena, loaded, this.#points, gather(rows, places), this.#run);
    });
    moves.forEach(({ problem: { gradients }, stale }, output) => {
      for (let i = 0, next = 0; next < stale.length; i++) {
        if (places[i] === stale[next]) gradients[stale[next++]] -= sums[output][i];
      }
    });
  }

  async #descend(problems: readonly Problem[], tolerance: number): Promise<void> {
    for (let unsolved = problems; ; ) {
      const moves: Move[] = [];
      for (const problem of unsolved) {
        const move = await this.#advance(problem, tolerance);
        if (move) moves.push(move);
      }
      if (moves.length === 0) return;
      await this.propagate(moves);
      unsolved = moves.map(({ problem }) => problem);
    }
  }

  /** Works on a problem until it is solved, or until it has shrunk and so has stale gradients. */
  async #advance(problem: Problem, tolerance: number): Promise<Move | undefined> {
    for (;;) {
      const standing = standingOf(problem);
      if (!(standing.gap > tolerance)) return undefined;
      const before = this.#iterationsLeft;
      const isActive = chooseActive(problem, standing);
      let move: Move | undefined;
      if (rowsWhere(isActive, 1).length > MOST_ACTIVE_SHARE * isActive.length) {
        this.#iterate(problem, tolerance);
        await checkpoint(this.#run);
      } else {
        move = await this.#solvePart(
          problem,
          isActive,
          Math.max(tolerance, PART_GAP_SHARE * standing.gap),
        );
      }
      // Pairs are chosen in single precision, which can hide the very last of the gap.
      if (this.#iterationsLeft === before) return undefined;
      if (move) return move;
    }
  }

  /** Shrinking is recursive: the active rows are a problem of their own, which may shrink again. */
  #solvePart(problem: Problem, isActive: Uint8Array, tolerance: number): Promise<Move> {
    return withArena(async (arena) => {
      const places = rowsWhere(isActive, 1);
      const part = subproblem(arena, problem, places);
      await this.#descend([part], tolerance);
      const changes = new Float64Array(isActive.length);
      places.forEach((place, i) => {
        changes[place] = part.coefficients[i] - problem.coefficients[place];
        problem.coefficients[place] = part.coefficients[i];
        problem.gradients[place] = part.gradients[i];
      });
      return { problem, changes, stale: rowsWhere(isActive, 0) };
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
    if (this.#iterationsLeft === 0) {
      throw new InputError(
        `svm: no solution was reached in ${this.#maxIterations} iterations. Standardise the ` +
          'columns, lower "cost", or raise "maxIterations".',
      );
    }
    // Between bursts the problem may shrink, and long ones must leave room for a checkpoint.
    const burst = Math.min(1000, Math.ceil(1e7 / length), this.#iterationsLeft);
    this.#iterationsLeft -= callKernel("svmRun", this.#record, tolerance, burst);
  }
}
