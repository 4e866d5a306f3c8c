import type { AdamState, Parameter, Tensor } from "./operations.ts";
import type { Session } from "./session.ts";

export interface AdamOptions {
  readonly learningRate: number;
  /** @default 0.9 */
  readonly beta1?: number;
  /** @default 0.999 */
  readonly beta2?: number;
  /** @default 1e-8 */
  readonly epsilon?: number;
  /** Times the weights, and added to the gradient: plain L2, and not AdamW. @default 0 */
  readonly weightDecay?: number;
}

export interface Optimizer {
  /** Takes one step on the parameters that the loss depends on, and returns the loss before it. */
  minimize(loss: () => Tensor, learningRate?: number): number;
}

/** Kingma and Ba's optimiser (2015), over the given parameters only. */
export function adam(
  session: Session,
  parameters: readonly Parameter[],
  options: AdamOptions,
): Optimizer {
  const { beta1 = 0.9, beta2 = 0.999, epsilon = 1e-8, weightDecay = 0 } = options;
  const { runtime } = session;
  const zerosLike = ({ value }: Parameter): Parameter =>
    session.parameter(new Float32Array(value.size), value.shape[1]);
  const states: AdamState[] = parameters.map((parameter) => ({
    parameter,
    mean: zerosLike(parameter),
    square: zerosLike(parameter),
  }));
  let steps = 0;

  return {
    minimize: (loss, learningRate = options.learningRate) =>
      session.step(() => {
        const tensors = parameters.map(({ value }) => value);
        const { value, grads } = runtime.tf.engine().gradients(loss, tensors);
        steps++;
        const correction = Math.sqrt(1 - beta2 ** steps);
        const stepSize = (learningRate * correction) / (1 - beta1 ** steps);
        const step = { stepSize, beta1, beta2, epsilon: epsilon * correction, weightDecay };
        for (const [index, gradient] of grads.entries()) {
          if (gradient) runtime.adam(states[index], gradient as Tensor, step);
        }
        return value.dataSync()[0];
      }),
  };
}
