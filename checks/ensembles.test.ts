import { gradientBoosting, svm } from "@fraudkit/classifiers";
import { loadDataset, readTable, stratifiedSplit, toDataset } from "@fraudkit/data";
import {
  adaptivePool,
  classifierPool,
  desP,
  frozenModel,
  knoraE,
  knoraU,
  onSample,
  selectFrom,
  testThenTrain,
} from "@fraudkit/ensembles";
import { averagePrecision, rocAuc } from "@fraudkit/evaluation";
import { smote } from "@fraudkit/resampling";
import { expect, test } from "vitest";

const folder = process.env.FRAUDKIT_DATA ?? "data";
const { data: ulb } = await loadDataset("ulb", { folder, download: false });

// A narrow kernel flags outlying legitimate rows with great confidence.
const erratic = [
  onSample({ classifier: gradientBoosting() }),
  onSample({ classifier: svm({ cost: 4, gamma: 0.2 }), maxRows: 3000, standardize: true }),
];

test.each([
  [11, "no sampler"],
  [12, "no sampler"],
  [13, "SMOTE"],
  [14, "SMOTE"],
  [15, "SMOTE, erratic SVMs"],
  [16, "SMOTE, erratic SVMs"],
])(
  "on ULB the selectors rank about as well as their pool's vote (seed %i, %s)",
  async (seed, kind) => {
    const split = stratifiedSplit(ulb, { testFraction: 0.3, seed });
    const pool = await classifierPool({
      ...(kind.endsWith("SVMs") && { members: erratic }),
      seed,
      sampler: kind.startsWith("SMOTE") ? smote() : undefined,
    }).fit(split.train);
    const precisions = [];
    for (const model of [
      pool,
      ...[desP(), knoraE(), knoraU()].map((each) => selectFrom(pool, each)),
    ]) {
      precisions.push(averagePrecision(split.test.labels, await model.score(split.test)));
    }
    console.log("vote, DES-P, KNORA-E, KNORA-U:", precisions);
    const [vote, withDesP, withKnoraE, withKnoraU] = precisions;
    expect(Math.min(withDesP, withKnoraU)).toBeGreaterThan(vote - 0.01);
    // KNORA-E often keeps one member alone, and so inherits an erratic member's confidence.
    expect(withKnoraE).toBeGreaterThan(vote - (kind.endsWith("SVMs") ? 0.02 : 0.01));
  },
);

test.each([
  ["electricity/elec.csv.gz", "class"],
  ["weather/weather.csv.gz", "target"],
])("the adaptive pool follows %s better than a frozen model", async (file, label) => {
  const stream = toDataset(await readTable(`${folder}/${file}`), { label, positive: "1" });
  const areas = [];
  for (const learner of [frozenModel(), adaptivePool()]) {
    const { scores } = await testThenTrain(learner, stream, { chunkRows: 1000, delay: 48 });
    areas.push(rocAuc(stream.labels.subarray(1000), scores.subarray(1000)));
  }
  console.log("ROC-AUC, frozen and adaptive:", areas);
  expect(areas[1]).toBeGreaterThan(areas[0]);
});
