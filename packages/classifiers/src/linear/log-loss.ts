import { type Arena, threadCount } from "@fraudkit/kernels";
import { choleskySolver, type Solver } from "./cholesky.ts";
import type { Design } from "./design.ts";
import type { Objective, Point } from "./minimize.ts";

/** The Hessian's cost grows with the square of the width. Beyond this, its diagonal serves. */
const WIDEST_HESSIAN = 256;

/** Σ weight × log loss + l2 / 2 × Σ coefficient², without the intercept: scikit-learn's, over C. */
export class LogLoss implements Objective {
  readonly hasFullHessian: boolean;
  readonly negligibleLoss: number;
  /** The weighted mean of each column of the design. */
  readonly means: Float64Array;
  readonly #design: Design;
  readonly #l2: number;
  readonly #norms: Float64Array;
  readonly #coefficients: Float64Array;
  readonly #curvatures: Float64Array;
  readonly #scales: Float32Array;
  readonly #scratch: Float32Array;

  constructor(arena: Arena, design: Design, l2: number) {
    const { width, size, blockRows, signedWeights } = design;
    const moments = design.sum("linearMoments", 2 * size, signedWeights);
    const [totalWeight] = moments;
    this.hasFullHessian = width <= WIDEST_HESSIAN && size === width + 1;
    this.negligibleLoss = 1e-9 * totalWeight;
    this.means = Float64Array.from({ length: size }, (_, i) => moments[2 * i] / totalWeight);
    this.#design = design;
    this.#l2 = l2;
    const meanWeight = totalWeight / design.rowCount;
    this.#norms = this.means.map((_, i) => Math.sqrt(moments[2 * i + 1] / meanWeight));
    this.#coefficients = arena.zeros(Float64Array, size);
    this.#curvatures = arena.uninitialized(Float64Array, signedWeights.length);
    // Squares of unscaled columns could overflow single precision.
    this.#scales = arena.zeros(Float32Array, width).fill(1);
    for (let i = 0; i < width; i++) {
      if (moments[2 * i + 1] > 0)
        this.#scales[i] = Math.min(1e30, Math.sqrt(totalWeight / moments[2 * i + 1]));
    }
    this.#scratch = arena.uninitialized(Float32Array, threadCount() * (width + 1) * blockRows);
  }

  at(position: Float64Array): Point {
    const { size, signedWeights } = this.#design;
    this.#coefficients.set(position);
    const sums = this.#design.sum(
      "linearLoss",
      size + 1,
      this.#coefficients,
      signedWeights,
      this.#curvatures,
      this.#scratch,
    );
    const gradient = sums.subarray(0, size);
    // Without a slope, the gaps' coefficient stays at 0.
    gradient[size - 1] = 0;
    let loss = sums[size];
    for (let i = 1; i < size; i++) {
      loss += (this.#l2 / 2) * position[i] ** 2;
      gradient[i] += this.#l2 * position[i];
    }
    return { position, loss, gradient };
  }

  reach(step: Float64Array): number {
    return step.reduce((most, value, i) => Math.max(most, Math.abs(value) * this.#norms[i]), 0);
  }

  solver(): Solver {
    return this.hasFullHessian ? this.#newtonSolver() : this.#diagonalSolver();
  }

  #newtonSolver(): Solver {
    const { width } = this.#design;
    const scales = this.#scales;
    const hessian = this.#design.sum(
      "linearHessian",
      width * width,
      scales,
      this.#curvatures,
      this.#scratch,
    );
    for (let i = 0; i < width; i++) {
      for (let j = 0; j <= i; j++) hessian[i * width + j] /= scales[i] * scales[j];
      if (i > 0) hessian[i * width + i] += this.#l2;
    }
    return choleskySolver(hessian, width);
  }

  /**
   * Beyond the columns that have a Hessian, treats each as uncorrelated with the others once it is
   * centred on its mean under the curvature.
   */
  #diagonalSolver(): Solver {
    const { width, size } = this.#design;
    const moments = this.#design.sum("linearMoments", 2 * size, this.#curvatures);
    const [total] = moments;
    const isNarrow = width <= WIDEST_HESSIAN;
    const solveNarrow = isNarrow ? this.#newtonSolver() : undefined;
    return (gradient) => {
      const step =
        solveNarrow?.(gradient) ?? new Float64Array(size).fill(gradient[0] / total, 0, 1);
      for (let i = isNarrow ? width : 1; i < size - 1; i++) {
        const centre = moments[2 * i] / total;
        const spread = Math.abs(moments[2 * i + 1] - total * centre * centre) + this.#l2 || 1;
        step[i] = (gradient[i] - centre * gradient[0]) / spread;
        step[0] -= centre * step[i];
      }
      return step;
    };
  }
}
