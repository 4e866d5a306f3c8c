import type { NamedAttrMap } from "@tensorflow/tfjs-core";
import type { Tensor, TensorFlow } from "../operations.ts";
import { BACKEND_NAME, valuesOf, type Workspace } from "./backend.ts";
import { addRows } from "./blocks.ts";

const FUSED = "FraudkitFused";

/** For each input, how to compute its gradient. The tape calls only those that it needs. */
type Backward = (gradient: Float32Array) => (() => Float32Array)[];

interface Recorded {
  readonly workspace: Workspace;
  readonly inputs: readonly Tensor[];
  readonly values: Float32Array;
  readonly columns: number;
  readonly backward: Backward;
}

/**
 * Makes a tensor of a kernel's result and puts it on the gradient tape. Unlike `tf.customGrad`,
 * this computes no gradient that is not asked for.
 */
export type Recorder = (
  inputs: readonly Tensor[],
  values: Float32Array,
  columns: number,
  backward: Backward,
) => Tensor;

const names: string[] = [];

/** The tape wants inputs by name. V8 is slow to list the keys of an object if they are numbers. */
function byName<Item>(items: readonly Item[]): Record<string, Item> {
  const named: Record<string, Item> = {};
  for (let i = 0; i < items.length; i++) {
    names[i] ??= `input${i}`;
    named[names[i]] = items[i];
  }
  return named;
}

export function recorder(tf: TensorFlow, workspace: Workspace): Recorder {
  return (inputs, values, columns, backward) => {
    const recorded: Recorded = { workspace, inputs, values, columns, backward };
    return tf
      .engine()
      .runKernel(FUSED, byName(inputs), recorded as unknown as NamedAttrMap) as Tensor;
  };
}

/** Tells TensorFlow.js about recorded results, and how to add gradients where branches meet. */
export function registerKernels(tf: TensorFlow): void {
  if (tf.getKernel(FUSED, BACKEND_NAME)) return;
  tf.registerKernel({
    kernelName: FUSED,
    backendName: BACKEND_NAME,
    kernelFunc({ attrs }) {
      const { workspace, values, columns } = attrs as unknown as Recorded;
      return workspace.wrap(values, columns);
    },
  });
  tf.registerGradient({
    kernelName: FUSED,
    gradFunc(gradient, _saved, attrs) {
      const { workspace, inputs, backward } = attrs as unknown as Recorded;
      const gradients = backward(valuesOf(gradient as Tensor)).map(
        (compute, index) => (): Tensor => workspace.wrap(compute(), inputs[index].shape[1]),
      );
      return byName(gradients);
    },
  });
  tf.registerKernel({
    kernelName: tf.Add,
    backendName: BACKEND_NAME,
    kernelFunc({ inputs, backend }) {
      const { workspace } = backend as { workspace: Workspace };
      const { a, b } = inputs as Record<"a" | "b", Tensor>;
      const [rows, width] = a.shape;
      const sum = workspace.borrow(a.size);
      addRows(valuesOf(a), sum, width, valuesOf(b), width, width, rows);
      return workspace.wrap(sum, width);
    },
  });
}
