/** Makes a step towards the minimum out of a gradient. */
export type Solver = (gradient: Float64Array) => Float64Array;

/** A single-precision Hessian cannot tell a pivot below this share of its diagonal from zero. */
const LEAST_PIVOT = 1e-6;

/**
 * Factors, in place, a symmetric matrix given by its lower triangle. The diagonal is raised a
 * little, so that repeated or empty columns get a modest step where an exact solve has none.
 */
export function choleskySolver(matrix: Float64Array, size: number): Solver {
  for (let i = 0; i < size; i++) {
    const least = LEAST_PIVOT * matrix[i * size + i] || 1;
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i * size + j];
      for (let k = 0; k < j; k++) rest -= matrix[i * size + k] * matrix[j * size + k];
      matrix[i * size + j] =
        j < i ? rest / matrix[j * size + j] : Math.sqrt(Math.abs(rest) + least);
    }
  }
  return (gradient) => {
    const solution = gradient.slice();
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < i; j++) solution[i] -= matrix[i * size + j] * solution[j];
      solution[i] /= matrix[i * size + i];
    }
    for (let i = size - 1; i >= 0; i--) {
      solution[i] /= matrix[i * size + i];
      for (let j = 0; j < i; j++) solution[j] -= matrix[i * size + j] * solution[i];
    }
    return solution;
  };
}
