import { parallelFor } from "@fraudkit/kernels";
import { ACTIVATIONS, type Nonlinearity, type Operations } from "../operations.ts";
import { valuesOf, type Workspace } from "./backend.ts";
import { columnSums, share } from "./blocks.ts";
import { LINEAR, matrix, matrixOf, multiply, transposed } from "./product.ts";
import type { Recorder } from "./tape.ts";

type DenseOperations = Pick<Operations, "dense" | "denseBackward" | "batchNorm" | "heads">;

/** The operations that end in an activation. */
export function denseOperations(workspace: Workspace, record: Recorder): DenseOperations {
  function throughActivation(
    gradient: Float32Array,
    output: Float32Array,
    { activation, dropout, seed }: Nonlinearity,
  ): Float32Array {
    const { length } = gradient;
    const { tasks, chunk } = share(length);
    const result = workspace.borrow(length);
    const settings = [ACTIVATIONS.indexOf(activation), dropout, seed, length, chunk] as const;
    parallelFor("neuralActivationGradient", tasks, gradient, output, result, ...settings);
    return result;
  }

  return {
    dense(x, weights, bias, nonlinearity) {
      const units = weights.shape[1];
      const [left, right] = [matrixOf(x), matrixOf(weights)];
      const output = multiply(workspace, left, right, valuesOf(bias), nonlinearity);
      return record([x, weights, bias], output, units, (gradient) => {
        const sums = matrix(throughActivation(gradient, output, nonlinearity), units);
        return [
          () => multiply(workspace, sums, transposed(right)),
          () => multiply(workspace, transposed(left), sums),
          () => columnSums(workspace, sums.values, units),
        ];
      });
    },

    denseBackward(gradient, weights, output, nonlinearity) {
      const [inputs, units] = weights.shape;
      const right = matrixOf(weights);
      const gate = (values: Float32Array): Float32Array =>
        throughActivation(values, valuesOf(output), nonlinearity);
      const sums = matrix(gate(valuesOf(gradient)), units);
      const result = multiply(workspace, sums, transposed(right));
      return record([gradient, weights], result, inputs, (outer) => [
        () => gate(multiply(workspace, matrix(outer, inputs), right)),
        () => multiply(workspace, transposed(matrix(outer, inputs)), sums),
      ]);
    },

    batchNorm(x, affine, running, { training, momentum, activation }) {
      const [rows, width] = x.shape;
      const { tasks, chunk } = share(width, rows);
      const layout = [rows, width, chunk] as const;
      const given = [valuesOf(x), valuesOf(affine)] as const;
      const used = workspace.borrow(2 * width);
      const output = workspace.borrow(x.size);
      const arrays = [...given, valuesOf(running.value), used, output] as const;
      const settings = [Number(training), momentum, ACTIVATIONS.indexOf(activation)] as const;
      parallelFor("neuralBatchNorm", tasks, ...arrays, ...settings, ...layout);
      return record([x, affine], output, width, (gradient) => {
        const incoming = throughActivation(gradient, output, { ...LINEAR, activation });
        const results = [workspace.borrow(x.size), workspace.borrow(2 * width)] as const;
        const inputs = [...given, used, incoming] as const;
        parallelFor(
          "neuralBatchNormGradient",
          tasks,
          ...inputs,
          ...results,
          settings[0],
          ...layout,
        );
        return results.map((result) => () => result);
      });
    },

    heads(logits, { spans, activation, temperature, seed }) {
      const [rows, width] = logits.shape;
      const { tasks, chunk } = share(rows, width);
      const layout = [width, rows, chunk] as const;
      const { buffer, byteOffset, length } = workspace.borrow(2 * spans.length);
      const bounds = new Int32Array(buffer, byteOffset, length);
      bounds.set(spans.flatMap((span) => [span.start, span.start + span.width]));
      const output = workspace.borrow(logits.size);
      const arrays = [valuesOf(logits), output, bounds, spans.length] as const;
      const settings = [ACTIVATIONS.indexOf(activation), temperature, seed] as const;
      parallelFor("neuralHeads", tasks, ...arrays, ...settings, ...layout);
      return record([logits], output, width, (gradient) => {
        const result = throughActivation(gradient, output, { ...LINEAR, activation });
        const given = [gradient, output, result, bounds, spans.length, temperature] as const;
        parallelFor("neuralHeadsGradient", tasks, ...given, ...layout);
        return [() => result];
      });
    },
  };
}
