import { randomForest } from "@fraudkit/classifiers";
import { concatenateDatasets, type Dataset, deriveSeed, type Model } from "@fraudkit/core";
import { stratifiedSample, stratifiedSplit } from "@fraudkit/data";
import { esmoteGan } from "@fraudkit/ensembles";
import { averagePrecision, evaluate, measure } from "@fraudkit/evaluation";
import { curvesOf, timed } from "@fraudkit/experiments";
import { gan, syntheticQuality } from "@fraudkit/generative";
import { bestF1Threshold } from "@fraudkit/pipeline";
import type { Bench, Labels } from "../protocol.ts";
import type { Details, Trial } from "./details.ts";
import { type Arm, KEPT_FRACTION, MODELS, type ModelName, TEST_FRACTION } from "./grid.ts";
import { candidates, samplerNamed } from "./methods.ts";
import { fitScaling, originOf, rowsThat } from "./rows.ts";

/** Of the rows left after the test rows, which makes 64/16/20. */
const VALIDATION_FRACTION = 0.2;
const MOST_QUALITY_ROWS = 3000;

type Parts = Record<"train" | "validation" | "test", Dataset>;

function splitAndScale(seed: number, bench: Bench): Promise<Parts> {
  return bench.shared(["split", seed], async () => {
    const { train: rest, test } = stratifiedSplit(await bench.load("ulb"), {
      testFraction: TEST_FRACTION,
      seed,
    });
    const { train, test: validation } = stratifiedSplit(rest, {
      testFraction: VALIDATION_FRACTION,
      seed: deriveSeed(seed, "validation"),
    });
    const scale = await fitScaling(train);
    return {
      train: await scale(train),
      validation: await scale(validation),
      test: await scale(test),
    };
  });
}

async function syntheticRows(
  { sampler, seed }: Arm,
  train: Dataset,
  bench: Bench,
): Promise<Dataset | undefined> {
  if (sampler === "none") return undefined;
  // EA-CT's frauds are the same whether or not legitimate rows follow, so both arms share them.
  const name = sampler === "ea-ct-frauds" ? "ea-ct" : sampler;
  const made = await bench.shared(["synthetic", name, seed], async () => {
    const resampled = await samplerNamed(name, seed, bench).resample(train, bench.run);
    return rowsThat(resampled, (row) => originOf(resampled, row) !== "real");
  });
  return sampler === "ea-ct-frauds" ? rowsThat(made, (row) => made.labels[row] === 1) : made;
}

/** Judges a sampler's frauds. The real training frauds, judged the same way, give the yardstick. */
async function recordQuality(
  { sampler, seed }: Arm,
  parts: Parts,
  made: Dataset,
  bench: Bench,
): Promise<void> {
  const { train, validation, test } = parts;
  const judged = (row: number): boolean => sampler !== "ea-ct" || originOf(made, row) === "ctgan";
  const frauds = rowsThat(made, (row) => made.labels[row] === 1 && judged(row));
  if (frauds.rowCount === 0) return;
  const quality = await syntheticQuality(
    {
      train,
      heldOut: concatenateDatasets([validation, test]),
      synthetic: stratifiedSample(frauds, { rows: MOST_QUALITY_ROWS, seed }),
    },
    { classifier: randomForest({ trees: bench.quick ? 5 : 30, seed }), seed },
  );
  bench.record({
    "ks-score": quality.shapes.mean,
    "correlation-similarity": quality.correlationSimilarity,
    "detection-auc": quality.detectionAuc,
    "trained-on-synthetic": quality.trainedOnSynthetic?.averagePrecision ?? Number.NaN,
    "closest-row-ratio": quality.closestRow.ratio,
    copies: quality.closestRow.copies,
  });
}

/** A fitted candidate, with its merit and its best threshold on the validation rows. */
async function validated(model: Model, validation: Dataset, bench: Bench): Promise<Validated> {
  const { scores } = await evaluate(model, validation);
  const weights = bench.naturalWeights(validation.labels);
  const merit = averagePrecision(validation.labels, scores, weights);
  return { model, merit, threshold: bestF1Threshold(validation.labels, scores, weights) };
}

interface Validated {
  readonly model: Model;
  readonly merit: number;
  readonly threshold: number;
}

/** Records the metrics at the tuned threshold, and for comparison with the paper those at 0.5. */
async function testOnce(
  { model, threshold }: Validated,
  test: Dataset,
  labels: Labels,
  bench: Bench,
): Promise<Float64Array> {
  const scores = await bench.measure(model, test, { ...labels, threshold });
  bench.record({ threshold }, { ...labels, split: "validation" });
  const untuned = {
    "test-natural": measure(test.labels, scores, { weights: bench.naturalWeights(test.labels) }),
    "test-balanced": measure(test.labels, scores, { fraudShare: 0.5 }),
  };
  for (const split of ["test-natural", "test-balanced"] as const) {
    const { accuracy, recall, f1 } = untuned[split].metrics;
    bench.record(
      { "untuned-accuracy": accuracy, "untuned-recall": recall, "untuned-f1": f1 },
      { ...labels, split },
    );
  }
  return scores;
}

async function runClassifier(
  name: ModelName,
  arm: Arm,
  { train, validation, test }: Parts,
  bench: Bench,
): Promise<Trial> {
  const { setting, values, build } = candidates(name, arm.seed, bench);
  const tried = [];
  for (const value of values) {
    const { value: model, seconds } = await timed(() => build(value).fit(train, bench.run));
    tried.push({ value, seconds, ...(await validated(model, validation, bench)) });
  }
  const [chosen] = tried.sort((a, b) => b.merit - a.merit);
  bench.record({ "fit-seconds": chosen.seconds }, { model: name });
  const untouched = arm.sampler === "none";
  const labels = { model: name, sampler: untouched ? "tuned-threshold" : arm.sampler };
  const scores = await testOnce(chosen, test, labels, bench);
  if (untouched) bench.measureScores(test.labels, scores, { model: name });
  const curves = arm.illustrates ? curvesOf(test.labels, scores) : undefined;
  return { model: name, setting, value: chosen.value, curves };
}

async function runRival(
  seed: number,
  { train, validation, test }: Parts,
  bench: Bench,
): Promise<void> {
  const { quick, backend } = bench;
  const rival = esmoteGan({
    subsets: quick ? 2 : 5,
    generator: gan({ epochs: quick ? 10 : 100, backend }),
    classifier: randomForest({ trees: quick ? 10 : 100 }),
    seed,
  });
  const labels = { model: "esmote-gan" };
  const model = await bench.fit(rival, train, labels);
  await testOnce(await validated(model, validation, bench), test, labels, bench);
}

/** Splits first. Samplers see training rows alone, and choices are made on real validation rows. */
export async function runLeakFree(arm: Arm, bench: Bench): Promise<Details> {
  const { sampler, task, seed } = arm;
  const parts = await splitAndScale(seed, bench);
  if (task === "rival") {
    await runRival(seed, parts, bench);
    return { trials: [] };
  }
  const made = await syntheticRows(arm, parts.train, bench);
  if (sampler !== "ea-ct-frauds") await recordQuality(arm, parts, made ?? parts.train, bench);
  if (task === "quality") return { trials: [] };

  const kept = made
    ? [stratifiedSample(made, { fraction: KEPT_FRACTION, seed: deriveSeed(seed, "kept") })]
    : [];
  const train = concatenateDatasets([parts.train, ...kept]);
  const trials: Trial[] = [];
  for (const name of MODELS)
    trials.push(await runClassifier(name, arm, { ...parts, train }, bench));
  return { trials };
}
