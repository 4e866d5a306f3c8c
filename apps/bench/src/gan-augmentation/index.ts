import { gradientBoosting, logisticRegression, randomForest } from "@fraudkit/classifiers";
import { type Classifier, type Dataset, deriveSeed } from "@fraudkit/core";
import { standardScaler, stratifiedSplit } from "@fraudkit/data";
import { type GeneratorModel, gan } from "@fraudkit/generative";
import { adasyn, smote } from "@fraudkit/resampling";
import { type Bench, defineProtocol } from "../protocol.ts";
import { claims } from "./claims.ts";
import { type Details, detailsOf, type Trial } from "./details.ts";
import { MODELS, type ModelName, type TrainingSet, trainingSets } from "./grid.ts";
import { report } from "./report.ts";

const TEST_FRACTION = 0.2;
const VALIDATION_FRACTION = 0.1;

function splitAndStandardise(
  seed: number,
  bench: Bench,
): Promise<Record<"train" | "test", Dataset>> {
  return bench.shared(["split", seed], async () => {
    const data = await bench.load("ulb");
    const { train, test } = stratifiedSplit(data, { testFraction: TEST_FRACTION, seed });
    const scaler = await standardScaler().fit(train);
    return { train: await scaler.transform(train), test: await scaler.transform(test) };
  });
}

function trainGan(train: Dataset, seed: number, bench: Bench): Promise<GeneratorModel> {
  const { quick, backend, run } = bench;
  const generator = gan({ epochs: quick ? 30 : 100, batchSize: 32, backend, seed });
  return bench.shared(["gan", seed], () => generator.fit(train, run), [gan.descriptor]);
}

function classifier(name: ModelName, seed: number, { quick }: Bench): Classifier {
  if (name === "logistic-regression") return logisticRegression();
  const options = { trees: quick ? 25 : 100, seed };
  return name === "random-forest" ? randomForest(options) : gradientBoosting(options);
}

async function run(cell: TrainingSet, bench: Bench): Promise<Details> {
  const { sampler, ratio, seed } = cell;
  const { train, test } = await splitAndStandardise(seed, bench);

  const generator = sampler === "gan" ? await trainGan(train, seed, bench) : undefined;
  let augmented = train;
  if (generator) augmented = await generator.augment(train, { ratio, seed }, bench.run);
  if (sampler === "smote") augmented = await smote({ ratio, seed }).resample(train, bench.run);
  if (sampler === "adasyn") augmented = await adasyn({ ratio, seed }).resample(train, bench.run);

  // The paper holds out augmented rows on purpose, to show that they mislead.
  const { train: fitted, test: validation } = stratifiedSplit(augmented, {
    testFraction: VALIDATION_FRACTION,
    seed: deriveSeed(seed, "validation"),
    allowSyntheticInTest: true,
    keepDuplicatesTogether: false,
  });

  const trials = new Map<ModelName, Trial>();
  for (const name of MODELS) {
    const labels = { model: name };
    const model = await bench.fit(classifier(name, seed, bench), fitted, labels);
    await bench.measure(model, validation, {
      ...labels,
      split: "validation",
      allow: ["synthetic", "seen"],
    });
    trials.set(name, { model, testScores: await bench.measure(model, test, labels) });
  }
  return detailsOf(cell, { augmented, validation, test, generator, trials }, bench);
}

export default defineProtocol<TrainingSet, Details>({
  name: "gan-augmentation",
  title: "Augmenting frauds with a GAN",
  citation:
    "Zhao, “GANs-based data augmentation in credit card fraud detection”, MSc project, " +
    "University of Northern British Columbia, 2024.",
  summary:
    "A GAN, SMOTE or ADASYN adds frauds to the training rows until they are 0.1 to 1.0 of the " +
    "legitimate ones. Logistic regression, a random forest and boosting are fitted on each set, " +
    "and tested on real rows that no step has seen. The paper lets no test row leak, so it runs " +
    "once, as leak-free.",
  datasets: ["ulb"],
  testFraction: TEST_FRACTION,
  cells: trainingSets,
  run,
  claims: () => claims,
  report,
});
