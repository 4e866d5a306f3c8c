import { callKernel, withArena } from "@fraudkit/kernels";
import type {
  Activation,
  Cell,
  Nonlinearity,
  Operations,
  Parameter,
  RecurrentWeights,
  Tensor,
  TensorFlow,
} from "../operations.ts";

const LEAK = 0.2;
const NORM_EPSILON = 1e-5;

export function replace(tf: TensorFlow, parameter: Parameter, value: Tensor): void {
  parameter.value.dispose();
  parameter.value = tf.keep(value);
}

/** Draws come from the same kernels on every back end, so a seed means the same on each. */
function drawnLike(tf: TensorFlow, x: Tensor, draw: (values: Float32Array) => void): Tensor {
  return withArena((arena) => {
    const values = arena.uninitialized(Float32Array, x.size);
    draw(values);
    return tf.tensor2d(values.slice(), x.shape);
  });
}

function activate(tf: TensorFlow, x: Tensor, activation: Activation): Tensor {
  if (activation === "linear") return x;
  return activation === "leaky-relu" ? tf.leakyRelu(x, LEAK) : tf[activation](x);
}

function dropOut(tf: TensorFlow, x: Tensor, { dropout, seed }: Nonlinearity): Tensor {
  if (dropout === 0) return x;
  const factors = drawnLike(tf, x, (values) =>
    callKernel("neuralKeepFactors", values, x.size, seed, dropout),
  );
  return tf.mul(x, factors);
}

function recur(tf: TensorFlow, x: Tensor, cell: Cell, weights: RecurrentWeights): Tensor {
  const [units] = weights.state.shape;
  // A GRU's matrices each leave out one of the four blocks.
  const skipped = cell === "gru" ? units : 0;
  const input = tf.pad(weights.input, [
    [0, 0],
    [0, skipped],
  ]);
  const state = tf.pad(weights.state, [
    [0, 0],
    [skipped, 0],
  ]);
  let hidden = tf.zeros([x.shape[0], units]) as Tensor;
  let memory = hidden;
  for (const step of tf.split(x, x.shape[1] / input.shape[0], 1)) {
    const sums = tf.add(tf.add(tf.matMul(step, input), tf.matMul(hidden, state)), weights.bias);
    const blocks = tf.split(sums, 4, 1);
    if (cell === "lstm") {
      const [admit, forget, emit] = blocks.slice(0, 3).map((block) => tf.sigmoid(block));
      memory = tf.add(tf.mul(forget, memory), tf.mul(admit, tf.tanh(blocks[3])));
      hidden = tf.mul(emit, tf.tanh(memory));
    } else {
      const [update, reset] = blocks.slice(1, 3).map((block) => tf.sigmoid(block));
      const candidate = tf.tanh(tf.add(blocks[0], tf.mul(reset, blocks[3])));
      hidden = tf.add(candidate, tf.mul(update, tf.sub(hidden, candidate)));
    }
  }
  return hidden;
}

/** Each operation in terms of standard TensorFlow.js ones, which it differentiates by itself. */
export function standardOperations(tf: TensorFlow): Operations {
  const slice: Operations["slice"] = (x, axis, start, length) =>
    axis === 0 ? tf.slice(x, [start, 0], [length, -1]) : tf.slice(x, [0, start], [-1, length]);
  const reshape: Operations["reshape"] = (x, columns) => tf.reshape(x, [x.size / columns, columns]);
  const concat: Operations["concat"] = (parts, axis) => tf.concat([...parts], axis);

  return {
    slice,
    reshape,
    concat,
    blend: (from, to, shares) => tf.add(from, tf.mul(tf.sub(to, from), shares)),
    recur: (x, cell, weights) => recur(tf, x, cell, weights),

    dense(x, weights, bias, nonlinearity) {
      const sums = tf.add<Tensor>(tf.matMul(x, weights), bias);
      return dropOut(tf, activate(tf, sums, nonlinearity.activation), nonlinearity);
    },

    denseBackward(gradient, weights, output, nonlinearity) {
      const { activation } = nonlinearity;
      const slopeBelowZero = activation === "linear" ? 1 : activation === "relu" ? 0 : LEAK;
      // Copying the output keeps the forward pass off the way back.
      const slopes = tf.step(tf.tensor2d(output.dataSync(), output.shape), slopeBelowZero);
      return tf.matMul(dropOut(tf, tf.mul(gradient, slopes), nonlinearity), weights, false, true);
    },

    batchNorm(x, affine, running, { training, momentum, activation }) {
      const [rows] = x.shape;
      let [mean, variance] = tf.split(running.value, 2);
      if (training) {
        ({ mean, variance } = tf.moments(x, 0, true));
        const latest = tf.concat([mean, tf.mul(variance, rows / Math.max(rows - 1, 1))]);
        replace(
          tf,
          running,
          tf.add(running.value, tf.mul(tf.sub(latest, running.value), momentum)),
        );
      }
      const [scale, shift] = tf.split(affine, 2);
      const factor = tf.mul(scale, tf.rsqrt(tf.add(variance, NORM_EPSILON)));
      return activate(tf, tf.add(tf.mul(tf.sub(x, mean), factor), shift), activation);
    },

    heads(logits, { spans, activation, temperature, seed }) {
      const noise = drawnLike(tf, logits, (values) =>
        callKernel("neuralGumbelNoise", values, logits.size, seed),
      );
      const edges = spans.flatMap(({ start, width }) => [start, start + width]);
      const widths = [...edges, logits.shape[1]].map(
        (edge, index) => edge - (edges[index - 1] ?? 0),
      );
      const plain = tf.split<Tensor>(activate(tf, logits, activation), widths, 1);
      const noisy = tf.split<Tensor>(tf.div(tf.add(logits, noise), temperature), widths, 1);
      const parts = plain.map((part, index) => (index % 2 === 0 ? part : tf.softmax(noisy[index])));
      return concat(parts, 1);
    },

    windows(x, channels, size) {
      const length = x.shape[1] - (size - 1) * channels;
      const shifted = Array.from({ length: size }, (_, step) =>
        reshape(slice(x, 1, step * channels, length), channels),
      );
      return concat(shifted, 1);
    },

    maxPool(x, channels) {
      const [rows, length] = x.shape;
      const isOdd = (length / channels) % 2 === 1;
      const even = isOdd ? concat([x, slice(x, 1, length - channels, channels)], 1) : x;
      const [first, second] = tf.split(reshape(even, 2 * channels), 2, 1);
      return reshape(tf.maximum(first, second), first.size / rows);
    },
  };
}
