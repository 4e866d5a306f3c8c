// On one thread, against loops that do only the multiplying or only the reading.
import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { Arena, callKernel, setThreadCount } from "@fraudkit/kernels";
import { findNeighbors } from "@fraudkit/neighbors";
import { dense, loadWeights, withSession } from "@fraudkit/neural";
import type { Job } from "../job.ts";

interface Limits {
  multiplyFloats(rounds: number, one: number): number;
  multiplyIntegers(rounds: number, one: number): number;
  reserve(bytes: number): void;
  read(bytes: number): number;
}

declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: Limits } }>;
};

async function compileLimits(): Promise<Limits> {
  const { compileString } = await import("assemblyscript/asc");
  const source = readFileSync(new URL("../../assembly/limits.ts", import.meta.url), "utf8");
  const { binary, error } = await compileString(source, {
    optimizeLevel: 3,
    runtime: "stub",
    enable: ["simd"],
  });
  if (!binary) throw error;
  return (await WebAssembly.instantiate(binary)).instance.exports;
}

const SIDE = 512;
const PRODUCTS = 20;
const [FLOATS_PER_ROUND, INTEGERS_PER_ROUND] = [48, 96];
const NEIGHBORS = 5;

const ROWS = 8_000_000;
/** These mirror the kernels' histograms.ts. */
const [TILE_WIDTH, BATCH_ROWS, SCRATCH_BYTES] = [16, 160, 8192];

export const jobs: Job[] = [
  {
    name: "limit/matrix-product/5.4-gflop",
    target: 0,
    async prepare() {
      setThreadCount(1);
      const limits = await compileLimits();
      const inputs = new Float32Array(SIDE * SIDE).fill(0.5);
      const repeat = (work: () => unknown): unknown[] => Array.from({ length: PRODUCTS }, work);
      return {
        run: () =>
          withSession({ blank: true }, (session) => {
            const layer = dense(session, { inputs: SIDE, units: SIDE });
            loadWeights(session, layer, [inputs, inputs.subarray(0, SIDE)]);
            repeat(() => session.evaluate(() => layer.apply(session.tensor(inputs, SIDE), false)));
          }),
        peers: [
          {
            name: "its multiplications alone",
            run: () => repeat(() => limits.multiplyFloats(SIDE ** 3 / FLOATS_PER_ROUND, 1)),
          },
        ],
      };
    },
  },
  {
    name: "limit/distances/wide",
    target: 0,
    async prepare(shapes) {
      const [limits, { train, test }] = [await compileLimits(), await shapes.split("wide")];
      setThreadCount(1);
      const rounds = (train.rowCount * train.columns.length) / INTEGERS_PER_ROUND;
      const multiply = (): number => limits.multiplyIntegers(rounds, 1);
      return {
        run: () => findNeighbors(train, test, { neighbors: NEIGHBORS }),
        peers: [
          {
            name: "its multiplications alone",
            run: () => Array.from({ length: test.rowCount }, multiply),
          },
        ],
      };
    },
  },
  {
    name: "limit/histogram/192-mb",
    target: 0,
    async prepare() {
      const limits = await compileLimits();
      const arena = new Arena();
      const bins = arena.copy(randomFillSync(new Uint8Array(ROWS * TILE_WIDTH)));
      const gradients = arena.uninitialized(Int32Array, 2 * ROWS).fill(1);
      const histograms = arena.zeros(Float64Array, 256 * TILE_WIDTH);
      const list = arena.zeros(Int32Array, SCRATCH_BYTES / 4);
      const bytes = bins.byteLength + gradients.byteLength;
      limits.reserve(bytes);
      return {
        run() {
          const listEnd = list.byteOffset + 4 * BATCH_ROWS;
          for (let first = 0; first < ROWS; first += BATCH_ROWS) {
            for (let i = 0; i < BATCH_ROWS; i++) list[i] = first + i;
            callKernel("treesAddRows", histograms, bins, TILE_WIDTH, gradients, list, listEnd);
          }
        },
        peers: [{ name: "reading alone", run: () => limits.read(bytes) }],
      };
    },
  },
];
