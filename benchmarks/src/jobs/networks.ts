import { ann, cnn, lstm } from "@fraudkit/classifiers";
import { type Dataset, datasetFromRows, type Model, randomStream } from "@fraudkit/core";
import { rocAuc } from "@fraudkit/evaluation";
import type { Contest, Job } from "../job.ts";

/** The size of the merge-imputation study's training table. */
const TRAINING_ROWS = 5539;
const COLUMNS = 46;
const TEST_ROWS = 5000;

const TRAINING = { epochs: 10, batchSize: 32, learningRate: 0.001 };

/** Balanced classes that overlap: frauds are shifted in some columns and more spread in others. */
function simulatedRows(rowCount: number, part: string): Dataset {
  const random = randomStream(7, "network jobs", part);
  const labels = Array.from({ length: rowCount }, () => random.integer(2));
  const rows = labels.map((label) =>
    Array.from({ length: COLUMNS }, (_, column) =>
      column % 2 === 0 ? random.normal() + 0.5 * label : random.normal() * (1 + 0.25 * label),
    ),
  );
  return datasetFromRows(rows, labels);
}

export const jobs: Job[] = [ann, cnn, lstm].map((network) => {
  const { name } = network.descriptor;
  return {
    name,
    title: `${name.toUpperCase()}, 10 epochs on 5,539 × 46 simulated rows at batch 32`,
    target: 2,
    async prepare(): Promise<Contest<Model>> {
      const train = simulatedRows(TRAINING_ROWS, "train");
      const test = simulatedRows(TEST_ROWS, "test");
      return {
        run: () => network({ ...TRAINING, validationFraction: 0, seed: 1 }).fit(train),
        quality: {
          name: "ROC-AUC",
          of: async (model) => rocAuc(test.labels, await model.score(test)),
        },
        arrays: { x: train, y: train.labels, x_test: test, y_test: test.labels },
        peers: [
          {
            name: "Keras",
            function: "networks.keras_fit",
            environment: "keras",
            settings: {
              network: name,
              epochs: TRAINING.epochs,
              batch_size: TRAINING.batchSize,
              learning_rate: TRAINING.learningRate,
            },
          },
        ],
      };
    },
  };
});
