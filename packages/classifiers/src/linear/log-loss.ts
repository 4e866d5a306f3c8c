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
    const { width, blockRows, signedWeights } = design;
    const moments = design.sum("linearMoments", 2 * width, signedWeights);
    const [totalWeight] = moments;
    this.hasFullHessian = width <= WIDEST_HESSIAN;
    this.negligibleLoss = 1e-9 * totalWeight;
    this.means = Float64Array.from({ length: width }, (_, i) => moments[2 * i] / totalWeight);
    this.#design = design;
    this.#l2 = l2;
    const meanWeight = totalWeight / design.rowCount;
    this.#norms = this.means.map((_, i) => Math.sqrt(moments[2 * i + 1] / meanWeight));
    this.#coefficients = arena.zeros(Float64Array, width);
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
    const { width, signedWeights } = this.#design;
    this.#coefficients.set(position);
    const sums = this.#design.sum(
      "linearLoss",
      width + 1,
      this.#coefficients,
      signedWeights,
      this.#curvatures,
      this.#scratch,
    );
    const gradient = sums.subarray(0, width);
    let loss = sums[width];
    for (let i = 1; i < width; i++) {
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

  /** Treats the columns as uncorrelated once each is centred on its mean under the curvature. */
  #diagonalSolver(): Solver {
    const { width } = this.#design;
    const moments = this.#design.sum("linearMoments", 2 * width, this.#curvatures);
    const [total] = moments;
    const centres = Float64Array.from({ length: width }, (_, i) => moments[2 * i] / total);
    const spreads = centres.map(
      (centre, i) => Math.abs(moments[2 * i + 1] - total * centre ** 2) + this.#l2 || 1,
    );
    return (gradient) => {
      const step = gradient.map((slope, i) => (slope - centres[i] * gradient[0]) / spreads[i]);
      step[0] = gradient[0] / total;
      for (let i = 1; i < width; i++) step[0] -= centres[i] * step[i];
      return step;
    };
  }
}
