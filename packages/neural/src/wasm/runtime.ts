import { createRequire } from "node:module";
import { copyInto, parallelFor } from "@fraudkit/kernels";
import type { Runtime, TensorFlow } from "../operations.ts";
import { BACKEND_NAME, valuesOf, Workspace } from "./backend.ts";
import { share } from "./blocks.ts";
import { denseOperations } from "./dense.ts";
import { layoutOperations } from "./layout.ts";
import { sequenceOperations } from "./sequences.ts";
import { recorder, registerKernels } from "./tape.ts";

let loaded: TensorFlow | undefined;

/** `import()` would first scan the whole bundle for its exports. */
function tensorFlow(): TensorFlow {
  if (!loaded) {
    loaded = createRequire(import.meta.url)("@tensorflow/tfjs-core") as TensorFlow;
    registerKernels(loaded);
  }
  return loaded;
}

/** A TensorFlow.js back end in which each operation is one of fraudkit's WebAssembly kernels. */
export function wasmRuntime(): Runtime {
  const tf = tensorFlow();
  const workspace = new Workspace(tf);
  const record = recorder(tf, workspace);
  return {
    tf,
    backendName: BACKEND_NAME,
    backend: workspace.asBackend(),
    ops: {
      ...denseOperations(workspace, record),
      ...layoutOperations(workspace, record),
      ...sequenceOperations(workspace, record),
    },
    tensor: (values, columns) => workspace.wrap(workspace.borrowCopy(values), columns),
    parameter(rows, columns, values) {
      const own = workspace.arena.uninitialized(Float32Array, rows * columns);
      if (values) copyInto(own, values);
      return { value: tf.keep(workspace.wrap(own, columns)) };
    },
    assign: ({ value }, values) => copyInto(valuesOf(value), values),
    adam({ parameter, mean, square }, gradient, { stepSize, beta1, beta2, epsilon, weightDecay }) {
      const { size } = gradient;
      const { tasks, chunk } = share(Math.ceil(size / 4), 4);
      const moments = [valuesOf(mean.value), valuesOf(square.value)] as const;
      const arrays = [valuesOf(parameter.value), valuesOf(gradient), ...moments] as const;
      const settings = [stepSize, beta1, beta2, epsilon, weightDecay] as const;
      parallelFor("neuralAdam", tasks, ...arrays, ...settings, size, 4 * chunk);
    },
    endStep: () => workspace.endStep(),
    close: () => workspace.arena.free(),
  };
}
