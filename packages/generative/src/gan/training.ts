import { type RunOptions } from "@fraudkit/core";
import {
  adam,
  binaryCrossEntropy,
  type Session,
  shuffledBatches,
  type Tensor,
  takeMatrixRows,
  train,
} from "@fraudkit/neural";
import type { LossHistory } from "../generator/types.ts";
import { denseStack, type GeneratorShape, type RowGenerator } from "./networks.ts";

export interface TrainingSettings extends GeneratorShape {
  readonly epochs: number;
  readonly batchSize: number;
  readonly learningRate: number;
  readonly discriminatorHidden: readonly number[];
  readonly discriminatorDropout: number;
}

/** Trains `generator` on the encoded rows, against a discriminator that is then dropped. */
export async function trainGenerator(
  session: Session,
  generator: RowGenerator,
  matrix: Float32Array,
  settings: TrainingSettings,
  run: RunOptions,
): Promise<LossHistory> {
  const { ops } = session;
  const { epochs, learningRate, discriminatorHidden, discriminatorDropout } = settings;
  const { width } = settings.coding;
  const widths = [width, ...discriminatorHidden, 1];
  const discriminator = denseStack(session, widths, "leaky-relu", discriminatorDropout);
  const [forGenerator, forDiscriminator] = [generator, discriminator].map(({ parameters }) =>
    adam(session, parameters, { learningRate, beta1: 0.5 }),
  );
  const batches = shuffledBatches(session, matrix.length / width, settings.batchSize);
  // Batch norm needs several generated rows, however few real ones the last batch has.
  const fakeCount = settings.batchSize;

  /** Real rows, then fake ones, in one batch: apart, batch norm would hide how they differ. */
  function judge(real: Float32Array): Tensor {
    const rows = [session.tensor(real, width), generator.generate(fakeCount, true)];
    return discriminator.apply(ops.concat(rows, 0), true);
  }

  function step(index: number, epoch: number): Record<keyof LossHistory, number> {
    const real = takeMatrixRows(matrix, width, batches.rows(index));
    const realCount = real.length / width;
    const isReal = new Uint8Array(realCount + fakeCount).fill(1, 0, realCount);
    // At a constant rate the two networks keep circling each other, and never settle.
    const rate = learningRate * Math.sqrt(1 - epoch / epochs);
    return {
      discriminator: forDiscriminator.minimize(
        () => binaryCrossEntropy(session, judge(real), isReal),
        rate,
      ),
      generator: forGenerator.minimize(() => {
        const verdicts = ops.slice(judge(real), 0, realCount, fakeCount);
        return binaryCrossEntropy(session, verdicts, new Uint8Array(fakeCount).fill(1));
      }, rate),
    };
  }

  const losses = await train({ name: "gan", epochs, stepsPerEpoch: batches.count, step }, run);
  return {
    generator: Float64Array.from(losses.generator),
    discriminator: Float64Array.from(losses.discriminator),
  };
}
