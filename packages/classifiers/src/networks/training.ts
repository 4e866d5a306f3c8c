import {
  type Dataset,
  deriveSeed,
  gather,
  type RunOptions,
  rowRange,
  takeRows,
  trainingWeights,
} from "@fraudkit/core";
import {
  adam,
  binaryCrossEntropy,
  type Layer,
  logitLoss,
  type Session,
  saveWeights,
  shuffledBatches,
  type TrainingPlan,
  takeMatrixRows,
  train,
  withSession,
} from "@fraudkit/neural";
import { type Architecture, buildNetwork } from "./architectures.ts";
import { holdOut } from "./hold-out.ts";
import { fitScalings, inputMatrix, type Scalings } from "./inputs.ts";
import type { TrainingOptions } from "./options.ts";
import { type NetworkState, runNetwork } from "./scoring.ts";

/** The rows that count, with class weights folded into row weights that average 1. */
export function weightedRows(
  data: Dataset,
  classWeights: TrainingOptions["classWeights"],
): Dataset {
  const given = trainingWeights(data, classWeights);
  if (!given) return data;
  const counted = rowRange(0, data.rowCount).filter((row) => given[row] > 0);
  const mean = given.reduce((sum, weight) => sum + weight, 0) / counted.length;
  const weighted = { ...data, weights: given.map((weight) => weight / mean) };
  return counted.length < data.rowCount ? takeRows(weighted, counted) : weighted;
}

/** Starting from it saves a network the first epochs, spent learning only that fraud is rare. */
function logOddsOfFraud({ labels, weights }: Dataset): number {
  const totals = [0, 0];
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += weights?.[row] ?? 1;
  return Math.log(totals[1] / totals[0]);
}

function gradientSteps(
  session: Session,
  network: Layer,
  scalings: Scalings,
  data: Dataset,
  { batchSize, learningRate }: TrainingOptions,
): Pick<TrainingPlan<"training">, "stepsPerEpoch" | "step"> {
  const matrix = inputMatrix(data, scalings);
  const optimizer = adam(session, network.parameters, { learningRate, epsilon: 1e-7 });
  const room = new Float32Array(Math.min(batchSize, data.rowCount) * scalings.length);
  const batches = shuffledBatches(session, data.rowCount, batchSize);
  return {
    stepsPerEpoch: batches.count,
    step: (index) => ({
      training: optimizer.minimize(() => {
        const rows = batches.rows(index);
        const inputs = session.tensor(
          takeMatrixRows(matrix, scalings.length, rows, room),
          scalings.length,
        );
        const weights = data.weights && gather(data.weights, rows);
        return binaryCrossEntropy(
          session,
          network.apply(inputs, true),
          gather(data.labels, rows),
          weights,
        );
      }),
    }),
  };
}

function meanLoss(logits: Float64Array, { labels, weights }: Dataset): number {
  const rowLoss = (row: number): number =>
    (weights?.[row] ?? 1) * logitLoss(logits[row], labels[row]);
  return logits.reduce((sum, _, row) => sum + rowLoss(row), 0) / logits.length;
}

/** Trains a network, and keeps the weights of the epoch with the lowest held-out loss, if any. */
export async function fitNetwork(
  name: string,
  architecture: Architecture,
  given: Dataset,
  options: TrainingOptions,
  run: RunOptions,
): Promise<NetworkState> {
  const { epochs, validationFraction, patience, seed } = options;
  const data = weightedRows(given, options.classWeights);
  const split = holdOut(data, validationFraction, deriveSeed(seed, "early stopping"));
  if (!split && validationFraction > 0) {
    run.onNotice?.(`${name}: a class is too small to hold rows out, so all ${epochs} epochs run.`);
  }
  const rows = split?.train ?? data;
  const scalings = await fitScalings(rows);

  return withSession(options, async (session) => {
    const network = buildNetwork(session, architecture, scalings.length, logOddsOfFraud(rows));
    const heldOut: number[] = [];
    let best: { epoch: number; loss: number; weights: Float32Array[] } | undefined;

    async function afterEpoch(): Promise<"stop" | undefined> {
      if (!split) return undefined;
      const loss = meanLoss(
        await runNetwork(session, network, scalings, split.test, run),
        split.test,
      );
      const epoch = heldOut.push(loss);
      if (!best || loss < best.loss) best = { epoch, loss, weights: saveWeights(session, network) };
      return epoch - best.epoch >= patience ? "stop" : undefined;
    }

    const steps = gradientSteps(session, network, scalings, rows, options);
    const { training } = await train({ name, epochs, ...steps, afterEpoch }, run);
    const weights = best?.weights ?? saveWeights(session, network);
    return { architecture, scalings, weights, losses: { training, heldOut } };
  });
}
