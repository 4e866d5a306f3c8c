import { type Dataset, deriveSeed } from "@fraudkit/core";
import { stratifiedFolds, stratifiedSample, stratifiedSplit } from "@fraudkit/data";
import { curvesOf } from "@fraudkit/experiments";
import { tune } from "@fraudkit/pipeline";
import type { Bench } from "../protocol.ts";
import { type Details, portraitOf, type Trial } from "./details.ts";
import { type Arm, KEPT_FRACTION, MODELS, TEST_FRACTION } from "./grid.ts";
import { candidates, samplerNamed } from "./methods.ts";
import { fitScaling, ORIGINS, originOf, rowsThat } from "./rows.ts";

const LEAKY_SPLIT = { allowSyntheticInTest: true, keepDuplicatesTogether: false };

/** The share of test frauds of each origin that are flagged. */
function recallByOrigin(test: Dataset, scores: Float64Array): Record<string, number> {
  return Object.fromEntries(
    ORIGINS.map((origin) => {
      const frauds = scores.filter((_, row) => test.labels[row] && originOf(test, row) === origin);
      return [`recall-${origin}`, frauds.filter((score) => score >= 0.5).length / frauds.length];
    }),
  );
}

/** The order that we infer from the paper's row counts: scale, augment, keep a tenth, then split. */
export async function runPublished({ seed, illustrates }: Arm, bench: Bench): Promise<Details> {
  const raw = await bench.load("ulb");
  const scaled = await (await fitScaling(raw))(raw);
  const augmented = await samplerNamed("ea-ct", seed, bench).resample(scaled, bench.run);
  const kept = stratifiedSample(augmented, {
    fraction: KEPT_FRACTION,
    seed: deriveSeed(seed, "kept"),
  });
  const { train, test } = stratifiedSplit(kept, {
    ...LEAKY_SPLIT,
    testFraction: TEST_FRACTION,
    seed,
  });
  const splits = stratifiedFolds(train, { ...LEAKY_SPLIT, folds: bench.quick ? 2 : 5, seed });

  for (const origin of ORIGINS) {
    const { labels, rowCount } = rowsThat(test, (row) => originOf(test, row) === origin);
    const frauds = labels.reduce((sum, label) => sum + label, 0);
    bench.record({ [`${origin}-frauds`]: frauds, [`${origin}-legitimate`]: rowCount - frauds });
  }

  const trials: Trial[] = [];
  for (const name of MODELS) {
    const { setting, values, build } = candidates(name, seed, bench);
    const { best, classifier } = await tune({
      space: { value: { kind: "choice", values } },
      build: ({ value }) => build(value),
      splits,
      allow: ["synthetic-rows", "fitted-rows"],
    });
    const model = await bench.fit(classifier, train, { model: name });
    const scores = await bench.measure(model, test, { model: name, allow: ["synthetic", "seen"] });
    bench.record(recallByOrigin(test, scores), { model: name });
    const curves = illustrates ? curvesOf(test.labels, scores) : undefined;
    trials.push({ model: name, setting, value: best.value, curves });
  }
  return {
    trials,
    portrait: illustrates ? portraitOf({ raw, scaled, augmented, kept }) : undefined,
  };
}
