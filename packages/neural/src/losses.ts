import { sigmoid } from "@fraudkit/core";
import type { DenseLayer } from "./layers.ts";
import type { Span, Tensor } from "./operations.ts";
import type { Session } from "./session.ts";

export interface LossWithGradients {
  readonly loss: number;
  /** A new array for each input. */
  readonly gradients: readonly Float32Array[];
}

/** A loss computed in plain TypeScript from its inputs' values, which it must not change or keep. */
export function customLoss(
  session: Session,
  inputs: readonly Tensor[],
  compute: (values: Float32Array[]) => LossWithGradients,
): Tensor {
  return session.runtime.tf.customGrad(() => {
    const { loss, gradients } = compute(inputs.map((input) => input.dataSync<"float32">()));
    const gradFunc = (outer: Tensor): Tensor[] => {
      const [factor] = outer.dataSync();
      return gradients.map((gradient, index) => {
        if (factor !== 1) for (let i = 0; i < gradient.length; i++) gradient[i] *= factor;
        return session.tensor(gradient, inputs[index].shape[1]);
      });
    };
    return { value: session.tensor(Float32Array.of(loss), 1), gradFunc };
  })(...inputs);
}

export function meanOf(session: Session, x: Tensor): Tensor {
  return customLoss(session, [x], ([values]) => ({
    loss: values.reduce((sum, value) => sum + value, 0) / x.size,
    gradients: [new Float32Array(x.size).fill(1 / x.size)],
  }));
}

/** Adds losses, each times its weight. */
export function weightedSum(
  session: Session,
  terms: readonly (readonly [Tensor, number])[],
): Tensor {
  const losses = terms.map(([loss]) => loss);
  return customLoss(session, losses, (values) => ({
    loss: terms.reduce((sum, [, weight], index) => sum + weight * values[index][0], 0),
    gradients: terms.map(([, weight]) => Float32Array.of(weight)),
  }));
}

/** The cross-entropy of one logit, in a form that cannot overflow. */
export function logitLoss(logit: number, target: number): number {
  return Math.max(logit, 0) - logit * target + Math.log1p(Math.exp(-Math.abs(logit)));
}

/** The mean over rows of each one's cross-entropy times its weight. */
export function binaryCrossEntropy(
  session: Session,
  logits: Tensor,
  targets: ArrayLike<number>,
  weights?: ArrayLike<number>,
): Tensor {
  return customLoss(session, [logits], ([values]) => {
    const gradient = new Float32Array(values.length);
    let loss = 0;
    for (let row = 0; row < values.length; row++) {
      const share = (weights?.[row] ?? 1) / values.length;
      loss += share * logitLoss(values[row], targets[row]);
      gradient[row] = share * (sigmoid(values[row]) - targets[row]);
    }
    return { loss, gradients: [gradient] };
  });
}

/** The mean cross-entropy between the softmax of each row's own span and its chosen place in it. */
export function spanCrossEntropy(
  session: Session,
  logits: Tensor,
  spans: readonly Span[],
  chosen: ArrayLike<number>,
): Tensor {
  const [rows, columns] = logits.shape;
  return customLoss(session, [logits], ([values]) => {
    const gradient = new Float32Array(values.length);
    let loss = 0;
    for (let row = 0; row < rows; row++) {
      const start = row * columns + spans[row].start;
      const end = start + spans[row].width;
      let peak = Number.NEGATIVE_INFINITY;
      for (let i = start; i < end; i++) peak = Math.max(peak, values[i]);
      let total = 0;
      for (let i = start; i < end; i++) total += Math.exp(values[i] - peak);
      const normaliser = peak + Math.log(total);
      for (let i = start; i < end; i++) gradient[i] = Math.exp(values[i] - normaliser) / rows;
      gradient[start + chosen[row]] -= 1 / rows;
      loss += (normaliser - values[start + chosen[row]]) / rows;
    }
    return { loss, gradients: [gradient] };
  });
}

/** The mean over rows of (‖row‖ - 1)². */
function distanceFromUnitNorm(values: Float32Array, columns: number): LossWithGradients {
  const rows = values.length / columns;
  const gradient = new Float32Array(values.length);
  let loss = 0;
  for (let start = 0; start < values.length; start += columns) {
    let squares = 0;
    for (let i = start; i < start + columns; i++) squares += values[i] * values[i];
    const norm = Math.sqrt(squares);
    loss += (norm - 1) ** 2 / rows;
    const factor = norm === 0 ? 0 : (2 * (norm - 1)) / (norm * rows);
    for (let i = start; i < start + columns; i++) gradient[i] = factor * values[i];
  }
  return { loss, gradients: [gradient] };
}

/**
 * The penalty of Gulrajani and others (2017), without its weight: the mean of (‖∇ critic‖ - 1)² at
 * a random point between each real row and its fake one. Only the critic gets a gradient from it.
 */
export function gradientPenalty(
  session: Session,
  critic: readonly DenseLayer[],
  real: Tensor,
  fake: Tensor,
): Tensor {
  if (!critic.every(({ activation }) => ["linear", "relu", "leaky-relu"].includes(activation))) {
    throw new RangeError("A gradient penalty needs linear, relu or leaky-relu activations.");
  }
  const shares = new Float32Array(real.shape[0]).map(() => session.random.uniform());
  let signal = session.ops.blend(real, fake, session.tensor(shares, 1));
  const waysBack = critic.map((layer) => {
    const { output, backward } = layer.trace(signal);
    signal = output;
    return backward;
  });
  const ones = session.tensor(new Float32Array(signal.size).fill(1), signal.shape[1]);
  const slopes = waysBack.reduceRight((gradient, backward) => backward(gradient), ones);
  return customLoss(session, [slopes], ([values]) => distanceFromUnitNorm(values, slopes.shape[1]));
}
