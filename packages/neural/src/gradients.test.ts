import { randomStream } from "@fraudkit/core";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, test } from "vitest";
import {
  batchNorm,
  binaryCrossEntropy,
  convolution,
  customLoss,
  dense,
  gradientPenalty,
  maxPool,
  meanOf,
  recurrent,
  sequential,
  spanCrossEntropy,
  weightedSum,
} from "./index.ts";
import { standardRuntime } from "./native/runtime.ts";
import { ACTIVATIONS } from "./operations.ts";
import { Session } from "./session.ts";
import { wasmRuntime } from "./wasm/runtime.ts";

// Silences the plain JavaScript back end's advice to install tfjs-node.
tf.findBackend("cpu").firstUse = false;

const SPANS = [
  { start: 1, width: 2 },
  { start: 3, width: 5 },
  { start: 10, width: 1 },
];

const stateless = (apply) => ({ parameters: [], apply });

function critic(session) {
  return [
    dense(session, { inputs: 6, units: 9, activation: "leaky-relu", dropout: 0.3 }),
    dense(session, { inputs: 9, units: 5, activation: "relu", initializer: "fan-in" }),
    dense(session, { inputs: 5, units: 1 }),
  ];
}

// Name, input shape, layer. Sizes are not multiples of the kernels' tiles.
const CASES = [
  ...ACTIVATIONS.map((activation) => [
    `dense with ${activation} and dropout`,
    [5, 7],
    (session) => dense(session, { inputs: 7, units: 11, activation, dropout: 0.25 }),
  ]),
  ["dense with one input and output", [1, 1], (session) => dense(session, { inputs: 1, units: 1 })],
  ["batch norm", [9, 6], (session) => batchNorm(session, { width: 6, activation: "relu" })],
  [
    "batch norm on running statistics",
    [3, 5],
    (session) => {
      const layer = batchNorm(session, { width: 5 });
      return { parameters: layer.parameters.slice(0, 1), apply: (x) => layer.apply(x, false) };
    },
  ],
  ...["lstm", "gru"].flatMap((cell) => [
    [cell, [6, 12], (session) => recurrent(session, { cell, channels: 3, units: 5 })],
    [`${cell} on single values`, [3, 4], (s) => recurrent(s, { cell, channels: 1, units: 8 })],
  ]),
  [
    "convolution and pooling",
    [3, 14],
    (session) =>
      sequential([
        convolution(session, { channels: 2, filters: 5, size: 3, activation: "tanh" }),
        maxPool(session, { channels: 5 }),
      ]),
  ],
  [
    "heads",
    [4, 13],
    ({ ops }) =>
      stateless((x) =>
        ops.heads(x, { spans: SPANS, activation: "tanh", temperature: 0.7, seed: 3 }),
      ),
  ],
  [
    "joining, slicing and reshaping",
    [4, 6],
    ({ ops }) =>
      stateless((x) => {
        const wide = ops.concat([x, ops.slice(x, 1, 2, 3)], 1);
        return ops.reshape(ops.concat([ops.slice(wide, 0, 1, 2), wide], 0), 27);
      }),
  ],
  [
    "losses",
    [3, 11],
    (session) =>
      stateless((x) =>
        weightedSum(session, [
          [meanOf(session, x), -2],
          [spanCrossEntropy(session, x, SPANS, [1, 3, 0]), 1],
          [binaryCrossEntropy(session, session.ops.slice(x, 1, 0, 1), [1, 0, 0.3], [2, 1, 0.5]), 3],
        ]),
      ),
  ],
  [
    "gradient penalty",
    [1, 1],
    (session) => {
      const layers = critic(session);
      return {
        parameters: sequential(layers).parameters,
        apply: () => gradientPenalty(session, layers, session.noise(7, 6), session.noise(7, 6)),
      };
    },
  ],
];

/** A layer's output, and the gradients of a fixed weighted sum of it. `nudge` edits the weights. */
function probe(runtime, [, [rows, columns], build], nudge = () => {}) {
  const session = new Session(runtime, 5);
  const random = randomStream(1);
  const input = session.parameter(
    new Float32Array(rows * columns).map(() => random.normal()),
    columns,
  );
  const layer = build(session);
  const parameters = [input, ...layer.parameters];
  const values = parameters.map((parameter) => session.evaluate(() => parameter.value));
  nudge(values);
  const result = session.step(() => {
    for (const [index, parameter] of parameters.entries()) runtime.assign(parameter, values[index]);
    let output;
    let loss;
    const { grads } = tf.engine().gradients(
      () =>
        customLoss(session, [layer.apply(input.value, true)], ([outputs]) => {
          output = outputs.slice();
          const gradient = outputs.map((_, i) => Math.cos(i));
          loss = outputs.reduce((sum, value, i) => sum + value * gradient[i], 0);
          return { loss, gradients: [gradient] };
        }),
      parameters.map(({ value }) => value),
    );
    const gradients = values.map((zeros, i) => grads[i]?.dataSync().slice() ?? zeros.map(() => 0));
    return {
      output,
      loss,
      gradients,
      after: parameters.map(({ value }) => value.dataSync().slice()),
    };
  });
  session.close();
  return result;
}

function expectClose(actual, expected) {
  expect(actual.length).toBe(expected.length);
  const errors = actual.map((value, i) => Math.abs(value - expected[i]) / (1 + Math.abs(value)));
  expect(errors.reduce((a, b) => Math.max(a, b), 0)).toBeLessThan(1e-4);
}

function expectStandardResult(example) {
  const fused = probe(wasmRuntime(), example);
  const standard = probe(standardRuntime(tf, "cpu"), example);
  expectClose(fused.output, standard.output);
  for (const [index, gradient] of fused.gradients.entries()) {
    expectClose(gradient, standard.gradients[index]);
    expectClose(fused.after[index], standard.after[index]);
  }
}

describe.each(CASES.map((example) => [example[0], example]))("%s", (_name, example) => {
  test("the kernels agree with standard TensorFlow.js operations", () =>
    expectStandardResult(example));

  test("gradients match finite differences", () => {
    const STEP = 2e-3;
    const { gradients } = probe(wasmRuntime(), example);
    expect(gradients.some((gradient) => gradient.some((value) => value !== 0))).toBe(true);
    for (const [index, gradient] of gradients.entries()) {
      for (let i = 0; i < gradient.length; i += Math.ceil(gradient.length / 7)) {
        const lossAt = (shift) =>
          probe(wasmRuntime(), example, (values) => (values[index][i] += shift)).loss;
        const slope = (lossAt(STEP) - lossAt(-STEP)) / (2 * STEP);
        expect(Math.abs(slope - gradient[i])).toBeLessThan(5e-3 * (1 + Math.abs(slope)));
      }
    }
  });
});

test("operations that span several blocks agree with standard ones", () =>
  expectStandardResult([
    "large",
    [261, 259],
    (session) =>
      sequential([
        dense(session, { inputs: 259, units: 131, activation: "tanh", dropout: 0.1 }),
        batchNorm(session, { width: 131 }),
        stateless((x) =>
          session.ops.heads(x, { spans: SPANS, activation: "sigmoid", temperature: 1, seed: 1 }),
        ),
      ]),
  ]));

test("products that skip a ReLU's zeros agree with standard ones, in several blocks of depth", () =>
  expectStandardResult([
    "sparse",
    [67, 10],
    (session) =>
      sequential([
        dense(session, { inputs: 10, units: 288, activation: "relu" }),
        dense(session, { inputs: 288, units: 160, activation: "relu", bias: 0.05 }),
        dense(session, { inputs: 160, units: 33, activation: "relu" }),
        dense(session, { inputs: 33, units: 32 }),
      ]),
  ]));
