import { execFileSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import util from "node:util";
import { InputError } from "@fraudkit/core";
import { memoryInUse, setThreadCount } from "@fraudkit/kernels";
import * as tf from "@tensorflow/tfjs-core";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  adam,
  batchNorm,
  binaryCrossEntropy,
  convolution,
  customLoss,
  dense,
  gradientPenalty,
  loadWeights,
  maxPool,
  recurrent,
  saveWeights,
  sequential,
  train,
  weightedSum,
  withSession,
} from "./index.ts";
import { loadTfjsNode } from "./native/load.ts";

/** Uses every kind of layer to learn whether a row's first and last values differ in sign. */
function fit({ backend = "wasm", seed = 1, epochs = 4, rows = 24, units = 6 } = {}, run = {}) {
  return withSession({ backend, seed }, async (session) => {
    const { ops } = session;
    const head = [
      dense(session, {
        inputs: 2 * units + 8,
        units: 4 * units,
        activation: "leaky-relu",
        dropout: 0.1,
      }),
      dense(session, { inputs: 4 * units, units: 1 }),
    ];
    const branches = [
      recurrent(session, { cell: "lstm", channels: 2, units }),
      recurrent(session, { cell: "gru", channels: 1, units }),
      sequential([
        convolution(session, { channels: 1, filters: 4, size: 2, activation: "selu" }),
        maxPool(session, { channels: 4 }),
        batchNorm(session, { width: 8 }),
      ]),
    ];
    const everything = sequential([...branches, ...head]);
    const optimizer = adam(session, everything.parameters, {
      learningRate: 0.02,
      weightDecay: 1e-3,
    });
    const spans = [{ start: 1, width: 3 }];
    const lossOnBatch = () => {
      const x = session.noise(rows, 4);
      const values = session.evaluate(() => x);
      const targets = Array.from({ length: rows }, (_, row) =>
        Number(values[4 * row] * values[4 * row + 3] < 0),
      );
      const joined = ops.concat(
        branches.map((branch) => branch.apply(x, true)),
        1,
      );
      const features = ops.heads(joined, {
        spans,
        activation: "linear",
        temperature: 1,
        seed: session.nextSeed(),
      });
      return weightedSum(session, [
        [binaryCrossEntropy(session, sequential(head).apply(features, true), targets), 1],
        [gradientPenalty(session, head, features, session.noise(...features.shape)), 0.001],
      ]);
    };
    const step = () => ({ total: optimizer.minimize(lossOnBatch) });
    // Yielding lets fits interleave, however quick the machine is.
    const plan = { name: "test", epochs, stepsPerEpoch: 3, step, afterEpoch: () => setImmediate() };
    const { total } = await train(plan, run);
    return { losses: total, weights: saveWeights(session, everything) };
  });
}

test("a network learns a rule that no linear model can", async () => {
  const { losses } = await fit({ epochs: 60 });
  expect(losses[0]).toBeGreaterThan(0.6);
  expect(losses.at(-1)).toBeLessThan(0.35);
});

test("Adam follows its published update, with weight decay in the gradient", () =>
  withSession({}, (session) => {
    const parameter = session.parameter(Float32Array.of(1), 1);
    const options = { learningRate: 0.1, beta1: 0.5, beta2: 0.9, epsilon: 0.01, weightDecay: 0.3 };
    const optimizer = adam(session, [parameter], options);
    let [weight, mean, square] = [1, 0, 0];
    for (let step = 1; step <= 5; step++) {
      optimizer.minimize(() =>
        customLoss(session, [parameter.value], ([[x]]) => ({
          loss: x * x,
          gradients: [Float32Array.of(2 * x)],
        })),
      );
      const gradient = 2.3 * weight;
      mean = 0.5 * mean + 0.5 * gradient;
      square = 0.9 * square + 0.1 * gradient ** 2;
      weight -= (0.1 * mean) / (1 - 0.5 ** step) / (Math.sqrt(square / (1 - 0.9 ** step)) + 0.01);
      expect(session.evaluate(() => parameter.value)[0]).toBeCloseTo(weight, 6);
    }
  }));

describe("random draws", () => {
  const share = (values, holds) => values.filter(holds).length / values.length;

  test("noise is standard normal", async () => {
    const values = await withSession({}, (session) =>
      session.evaluate(() => session.noise(999, 101)),
    );
    for (const [z, below] of [
      [-2, 0.02275],
      [-1, 0.15866],
      [0, 0.5],
      [0.5, 0.69146],
      [3, 0.99865],
    ]) {
      expect(share(values, (value) => value < z)).toBeCloseTo(below, 2);
    }
  });

  test("dropout drops its share and rescales the rest, in training only", () =>
    withSession({}, (session) => {
      const layer = dense(session, { inputs: 1, units: 1, dropout: 0.2 });
      loadWeights(session, layer, [Float32Array.of(1), Float32Array.of(0)]);
      const ones = new Float32Array(50_000).fill(1);
      const output = (training) =>
        session.evaluate(() => layer.apply(session.tensor(ones, 1), training));
      expect(new Set(output(true))).toEqual(new Set([0, 1.25]));
      expect(share(output(true), (value) => value === 0)).toBeCloseTo(0.2, 2);
      expect(new Set(output(false))).toEqual(new Set([1]));
    }));

  test("the winner of a Gumbel-softmax is a draw from the softmax", () =>
    withSession({}, (session) => {
      const logits = new Float32Array(100_000).map((_, i) => Math.log(i % 2 === 0 ? 1 : 3));
      const settings = {
        spans: [{ start: 0, width: 2 }],
        activation: "tanh",
        temperature: 0.2,
        seed: 4,
      };
      const output = session.evaluate(() => session.ops.heads(session.tensor(logits, 2), settings));
      const firsts = output.filter((_, i) => i % 2 === 0);
      expect(share(firsts, (value) => value > 0.5)).toBeCloseTo(0.25, 2);
    }));
});

describe("sessions", () => {
  test("fits that interleave give what they give alone", async () => {
    const alone = [await fit({ seed: 1 }), await fit({ seed: 2 })];
    const order = [];
    const together = [1, 2].map((seed) => fit({ seed }, { onProgress: () => order.push(seed) }));
    expect(await Promise.all(together)).toEqual(alone);
    expect(order).not.toEqual(order.toSorted((a, b) => a - b));
    expect(alone[0]).not.toEqual(alone[1]);
  });

  test("the number of threads changes nothing", async () => {
    const large = { rows: 601, units: 21, epochs: 2 };
    const expected = await fit(large);
    onTestFinished(() => setThreadCount(1));
    setThreadCount(3);
    expect(await fit(large)).toEqual(expected);
  });

  test("no tensor or memory is left, and TensorFlow.js keeps its back end, even after an abort", async () => {
    const state = () => [tf.engine().state.numTensors, tf.getBackend(), memoryInUse()];
    const before = state();
    await fit();
    const controller = new AbortController();
    const run = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(fit({}, run)).rejects.toMatchObject({ name: "AbortError" });
    expect(state()).toEqual(before);
  });

  test("TensorFlow.js loads on first use, prints nothing and installs no handlers", () => {
    const script = `
      import { withSession } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
      const state = () => ["_tfGlobals" in globalThis, process.eventNames().length];
      const before = state();
      await withSession({}, (session) => session.evaluate(() => session.noise(1, 1)));
      console.log(before[0], state()[0], state()[1] - before[1]);`;
    const env = { NO_COLOR: "1" };
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { env });
    expect(String(output)).toBe("false true 0\n");
  });

  test("weights of another shape are refused", () =>
    withSession({}, (session) => {
      const [small, large] = [2, 3].map((units) => dense(session, { inputs: 2, units }));
      expect(() => loadWeights(session, small, saveWeights(session, large))).toThrow(InputError);
    }));
});

test("training stops at the first loss that is not finite, and says where", async () => {
  let steps = 0;
  const step = () => ({ critic: ++steps === 6 ? Number.NaN : 1 });
  await expect(train({ name: "gan", epochs: 5, stepsPerEpoch: 4, step })).rejects.toThrow(
    "gan: the critic loss became NaN at step 2 of epoch 2",
  );
  expect(steps).toBe(6);
});

describe("tfjs-node", () => {
  function isBuilt() {
    try {
      return Boolean(loadTfjsNode());
    } catch {
      return false;
    }
  }

  test("its absence is explained", () => {
    const missing = () => {
      throw new Error("Cannot find module");
    };
    expect(() => loadTfjsNode(missing)).toThrow(/needs @tensorflow\/tfjs-node.*"wasm"/);
  });

  test("it finds the functions that Node 23 removed", () => {
    delete util.isArray;
    delete util.isNullOrUndefined;
    const seen = loadTfjsNode(() => [
      util.isArray([]),
      util.isNullOrUndefined(null),
      util.isNullOrUndefined(0),
    ]);
    expect(seen).toEqual([true, true, false]);
  });

  test("it trains the same network as the WebAssembly back end", async ({ skip }) => {
    skip(!process.env.FRAUDKIT_REQUIRE_TFJS_NODE && !isBuilt(), "tfjs-node's binding is not built");
    const { numTensors } = tf.engine().state;
    const [native, wasm] = await Promise.all([fit({ backend: "tensorflow" }), fit()]);
    const flat = ({ losses, weights }) => [...losses, ...weights.flatMap((values) => [...values])];
    expect(flat(native)).toEqual(flat(wasm).map((value) => expect.closeTo(value, 3)));
    expect(tf.engine().state.numTensors).toBe(numTensors);
  });
});
