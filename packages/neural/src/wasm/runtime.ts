import { parallelFor } from "@fraudkit/kernels";
import type { Runtime, TensorFlow } from "../operations.ts";
import { BACKEND_NAME, valuesOf, Workspace } from "./backend.ts";
import { share } from "./blocks.ts";
import { denseOperations } from "./dense.ts";
import { layoutOperations } from "./layout.ts";
import { sequenceOperations } from "./sequences.ts";
import { recorder, registerKernels } from "./tape.ts";

let loading: Promise<TensorFlow> | undefined;

/** A TensorFlow.js back end in which each operation is one of fraudkit's WebAssembly kernels. */
export async function wasmRuntime(): Promise<Runtime> {
  loading ??= import("@tensorflow/tfjs-core");
  const tf = await loading;
  registerKernels(tf);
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
    parameter: (values, columns) => ({
      value: tf.keep(workspace.wrap(workspace.arena.copy(values), columns)),
    }),
    assign: ({ value }, values) => valuesOf(value).set(values),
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
