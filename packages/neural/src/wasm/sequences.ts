import { callKernel, parallelFor, roundUp, threadCount } from "@fraudkit/kernels";
import type { Operations } from "../operations.ts";
import { valuesOf, type Workspace } from "./backend.ts";
import { columnSums, share, zeros } from "./blocks.ts";
import {
  type Matrix,
  matrix,
  matrixOf,
  multiply,
  TILE_COLUMNS,
  TILE_ROWS,
  transposed,
} from "./product.ts";
import type { Recorder } from "./tape.ts";

type SequenceOperations = Pick<Operations, "recur" | "windows" | "maxPool">;

/** Sixteen numbers fill a cache line, which threads should not share. */
const CACHE_LINE = 16;

/** The operations on rows that are sequences. */
export function sequenceOperations(workspace: Workspace, record: Recorder): SequenceOperations {
  function packed({ values, rows, columns, rowStride, columnStride }: Matrix): Float32Array {
    const panels = workspace.borrow(roundUp(columns, TILE_COLUMNS) * rows);
    callKernel("neuralPackRight", values, columnStride, rowStride, columns, rows, panels);
    return panels;
  }

  return {
    recur(x, cell, { input, state, bias }) {
      const [inputs, width] = input.shape;
      const [units] = state.shape;
      const [rows] = x.shape;
      const steps = x.shape[1] / inputs;
      if (!Number.isInteger(steps)) {
        throw new RangeError(`Cannot make steps of ${inputs} from ${x.shape[1]} columns.`);
      }
      const tasks = Math.ceil(rows / TILE_ROWS);
      const scratchLength = roundUp(TILE_ROWS * Math.max(inputs, width), CACHE_LINE);
      const scratch = [workspace.borrow(threadCount() * scratchLength), scratchLength] as const;
      const gates = matrix(workspace.borrow(rows * steps * 4 * units), 4 * units);
      const hidden = matrix(workspace.borrow(rows * steps * units), units);
      const memory = cell === "lstm" ? workspace.borrow(rows * (2 * steps + 1) * units) : 0;
      const trace = [gates.values, hidden.values, memory] as const;
      const weights = [packed(matrixOf(input)), packed(matrixOf(state)), valuesOf(bias)] as const;
      const output = workspace.borrow(rows * units);
      const sizes = [rows, steps, inputs, units] as const;
      parallelFor(
        "neuralRecur",
        tasks,
        valuesOf(x),
        ...weights,
        ...trace,
        output,
        ...sizes,
        ...scratch,
      );

      return record([x, input, state, bias], output, units, (gradient) => {
        const panels = packed(transposed(matrixOf(state)));
        const carried = [workspace.borrowCopy(gradient), zeros(workspace, rows * units)] as const;
        const given = [panels, ...trace, ...carried] as const;
        parallelFor("neuralRecurGradient", tasks, ...given, rows, steps, units, ...scratch);
        const inputSums = { ...gates, columns: width };
        const stateSums = { ...inputSums, values: gates.values.subarray(4 * units - width) };
        return [
          () => multiply(workspace, inputSums, transposed(matrixOf(input))),
          () => multiply(workspace, transposed(matrix(valuesOf(x), inputs)), inputSums),
          () => multiply(workspace, transposed(hidden), stateSums),
          () => columnSums(workspace, gates.values, 4 * units),
        ];
      });
    },

    windows(x, channels, size) {
      const [rows, length] = x.shape;
      const steps = length / channels;
      const width = size * channels;
      const output = workspace.borrow(rows * (steps - size + 1) * width);
      const { tasks, chunk } = share(rows, output.length / rows);
      const layout = [steps, channels, size, rows, chunk] as const;
      parallelFor("neuralWindows", tasks, valuesOf(x), output, ...layout);
      return record([x], output, width, (gradient) => {
        const result = workspace.borrow(x.size);
        parallelFor("neuralWindowsGradient", tasks, gradient, result, ...layout);
        return [() => result];
      });
    },

    maxPool(x, channels) {
      const [rows, length] = x.shape;
      const steps = length / channels;
      const width = Math.ceil(steps / 2) * channels;
      const { tasks, chunk } = share(rows, length);
      const layout = [steps, channels, rows, chunk] as const;
      const output = workspace.borrow(rows * width);
      parallelFor("neuralMaxPool", tasks, valuesOf(x), output, ...layout);
      return record([x], output, width, (gradient) => {
        const result = workspace.borrow(x.size);
        parallelFor("neuralMaxPoolGradient", tasks, valuesOf(x), gradient, result, ...layout);
        return [() => result];
      });
    },
  };
}
