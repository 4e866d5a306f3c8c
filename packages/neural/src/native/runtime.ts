import type { Parameter, Runtime, Tensor, TensorFlow } from "../operations.ts";
import { replace, standardOperations } from "./standard-operations.ts";

/** Runs on one of TensorFlow.js's own back ends, which must have all the standard kernels. */
export function standardRuntime(tf: TensorFlow, backendName: string): Runtime {
  const tensor = (values: Float32Array, columns: number): Tensor =>
    tf.tensor2d(values.slice(), [values.length / columns, columns]);
  const decay = (moment: Parameter, latest: Tensor, beta: number): void =>
    replace(tf, moment, tf.add(tf.mul(tf.sub(moment.value, latest), beta), latest));
  return {
    tf,
    backendName,
    backend: tf.findBackend(backendName),
    ops: standardOperations(tf),
    tensor,
    parameter: (rows, columns, values = new Float32Array(rows * columns)) => ({
      value: tf.keep(tensor(values, columns)),
    }),
    assign: (parameter, values) => replace(tf, parameter, tensor(values, parameter.value.shape[1])),
    adam({ parameter, mean, square }, lossGradient, step) {
      const gradient = tf.add<Tensor>(lossGradient, tf.mul(parameter.value, step.weightDecay));
      decay(mean, gradient, step.beta1);
      decay(square, tf.square(gradient), step.beta2);
      const direction = tf.div(mean.value, tf.add(tf.sqrt(square.value), step.epsilon));
      replace(tf, parameter, tf.sub(parameter.value, tf.mul(direction, step.stepSize)));
    },
  };
}
