import { rowRange, rowsWhere } from "@fraudkit/core";
import { withArena } from "@fraudkit/kernels";
import { type Problem, standingOf, subproblem } from "./problem.ts";
import type { Solver } from "./solver.ts";

/** Takes rows out of a solution, and returns the changes. Others give way so that the sum stays zero. */
function withdraw({ rows, coefficients, lows, highs }: Problem, heldOut: Int32Array): Float64Array {
  const before = coefficients.slice(0, rows.length);
  let excess = 0;
  for (const row of heldOut) {
    excess -= coefficients[row];
    coefficients[row] = lows[row] = highs[row] = 0;
  }
  for (let row = 0; row < rows.length && excess !== 0; row++) {
    if (Math.sign(coefficients[row]) !== Math.sign(excess)) continue;
    const given = Math.abs(coefficients[row]) < Math.abs(excess) ? coefficients[row] : excess;
    coefficients[row] -= given;
    excess -= given;
  }
  return before.map((coefficient, row) => coefficients[row] - coefficient);
}

export function decisionValueAt(
  { gradients }: Problem,
  row: number,
  label: number,
  bias: number,
): number {
  return 2 * label - 1 - gradients[row] + bias;
}

/**
 * Each row's decision value under an SVM fitted without its fold. The dual is convex, so starting
 * from the full solution saves steps without changing where they end. Rows are in random order.
 */
export function heldOutValues(
  solver: Solver,
  solved: Problem,
  labels: Uint8Array,
  { folds, tolerance }: { readonly folds: number; readonly tolerance: number },
): Promise<Float64Array> {
  const everyRow = rowRange(0, labels.length);
  const dealt = [0, 0];
  const foldOf = labels.map((label) => dealt[label]++ % folds);
  return withArena(async (arena) => {
    const problems = Array.from({ length: folds }, () => subproblem(arena, solved, everyRow));
    await solver.propagate(
      problems.map((problem, fold) => ({
        problem,
        changes: withdraw(problem, rowsWhere(foldOf, fold)),
        stale: everyRow,
      })),
    );
    await solver.solve(problems, tolerance);
    const biases = problems.map((problem) => standingOf(problem).bias);
    return new Float64Array(labels.length).map((_, row) =>
      decisionValueAt(problems[foldOf[row]], row, labels[row], biases[foldOf[row]]),
    );
  });
}
