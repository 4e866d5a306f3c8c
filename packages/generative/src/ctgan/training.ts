import { type RunOptions, randomStream } from "@fraudkit/core";
import {
  adam,
  gradientPenalty,
  meanOf,
  type Session,
  saveWeights,
  sequential,
  spanCrossEntropy,
  type Tensor,
  train,
  weightedSum,
} from "@fraudkit/neural";
import type { Trained } from "../generator/define.ts";
import { markSlots, rowsBySlot, type Slot, slotDrawer, slotsOf } from "./conditions.ts";
import { type EncodedColumn, encodedWidth, expandRows } from "./encoding.ts";
import {
  criticLayers,
  type GeneratedBatch,
  type GeneratorShape,
  rowGenerator,
} from "./networks.ts";
import type { CtganOptions } from "./options.ts";

const PENALTY_WEIGHT = 10;
const ADAM = { beta1: 0.5, beta2: 0.9, weightDecay: 1e-6 };

export interface CtganNetwork extends GeneratorShape {
  readonly weights: Float32Array[];
}

interface Batches {
  /** The values of an encoded row and its conditional vector. */
  readonly stride: number;
  conditions(): Slot[];
  /** Real rows that meet the conditions, in another order, each with its conditional vector. */
  realRows(conditions: readonly Slot[]): Float32Array;
}

/** Training by sampling: rare categories are asked for, and shown, more often than they occur. */
function batchesOf(columns: readonly EncodedColumn[], options: CtganOptions): Batches {
  const { batchSize, logFrequency, seed } = options;
  const codings = columns.map(({ coding }) => coding);
  const slots = slotsOf(codings);
  const width = encodedWidth(codings);
  const stride = width + slots.length;
  const random = randomStream(seed, "batches");
  const drawSlot = slotDrawer(slots, logFrequency ? Math.log1p : (count) => count, random);
  const members = rowsBySlot(slots, columns);
  return {
    stride,
    conditions: () => (slots.length > 0 ? Array.from({ length: batchSize }, drawSlot) : []),
    realRows(conditions) {
      const shuffled = random.shuffle([...conditions]);
      const rows = new Int32Array(batchSize).map((_, i) =>
        slots.length > 0
          ? members[shuffled[i].index][random.integer(shuffled[i].count)]
          : random.integer(columns[0].positions.length),
      );
      return markSlots(expandRows(columns, rows, stride), stride, width, shuffled);
    },
  };
}

/** Moves `average` towards `latest`, in place. */
function blendInto(average: Float32Array, latest: Float32Array, rate: number): void {
  for (let i = 0; i < average.length; i++) average[i] += rate * (latest[i] - average[i]);
}

/** WGAN-GP on packs of rows, with one step of the critic for each step of the generator. */
export async function trainCtgan(
  session: Session,
  columns: readonly EncodedColumn[],
  options: CtganOptions,
  run: RunOptions,
): Promise<Trained<CtganNetwork>> {
  const { batchSize, packSize, noiseSize, learningRate, epochs } = options;
  const { ops } = session;
  const shape = {
    codings: columns.map(({ coding }) => coding),
    noiseSize,
    hidden: options.generatorHidden,
  };
  const batches = batchesOf(columns, options);
  const packWidth = packSize * batches.stride;
  const generator = rowGenerator(session, shape);
  const layers = criticLayers(session, packWidth, options.criticHidden);
  const critic = sequential(layers);
  const criticOptimizer = adam(session, critic.parameters, { ...ADAM, learningRate });
  const generatorOptimizer = adam(session, generator.layers.parameters, { ...ADAM, learningRate });
  const pack = ({ rows, vectors }: GeneratedBatch): Tensor =>
    ops.reshape(ops.concat([rows, ...vectors], 1), packWidth);

  function criticLoss(): Tensor {
    const conditions = batches.conditions();
    const fake = pack(generator.generate(batchSize, conditions, true));
    const real = session.tensor(batches.realRows(conditions), packWidth);
    const scores = critic.apply(ops.concat([real, fake], 0), true);
    const packs = batchSize / packSize;
    return weightedSum(session, [
      [meanOf(session, ops.slice(scores, 0, 0, packs)), -1],
      [meanOf(session, ops.slice(scores, 0, packs, packs)), 1],
      [gradientPenalty(session, layers, real, fake), PENALTY_WEIGHT],
    ]);
  }

  function generatorLoss(): Tensor {
    const conditions = batches.conditions();
    const batch = generator.generate(batchSize, conditions, true);
    const terms: [Tensor, number][] = [[meanOf(session, critic.apply(pack(batch), true)), -1]];
    if (conditions.length > 0) {
      const spans = conditions.map(({ coding }) => coding);
      const positions = conditions.map(({ position }) => position);
      terms.push([spanCrossEntropy(session, batch.logits, spans, positions), 1]);
    }
    return weightedSum(session, terms);
  }

  // The generator circles its target and never settles, so its mean position is what is kept.
  const weights = saveWeights(session, generator.layers);
  let steps = 0;
  function step(): { discriminator: number; generator: number } {
    const discriminator = criticOptimizer.minimize(criticLoss);
    const losses = { discriminator, generator: generatorOptimizer.minimize(generatorLoss) };
    const rate = Math.min(1, 1 / (options.averaging * ++steps));
    for (const [index, latest] of saveWeights(session, generator.layers).entries()) {
      blendInto(weights[index], latest, rate);
    }
    return losses;
  }
  const stepsPerEpoch = Math.max(
    options.minEpochSteps,
    Math.floor(columns[0].positions.length / batchSize),
  );
  const history = await train({ name: "ctgan", epochs, stepsPerEpoch, step }, run);
  return {
    network: { ...shape, weights },
    losses: {
      generator: Float64Array.from(history.generator),
      discriminator: Float64Array.from(history.discriminator),
    },
  };
}
