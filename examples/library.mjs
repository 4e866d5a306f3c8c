// Rebalances, fits and measures the ULB data, from creditcard.csv in the current folder.
import { gradientBoosting } from "@fraudkit/classifiers";
import { readTable, stratifiedSplit, toDataset } from "@fraudkit/data";
import { averagePrecision } from "@fraudkit/evaluation";
import { smote } from "@fraudkit/resampling";

const data = toDataset(await readTable("creditcard.csv"), { label: "Class" });
const { train, test } = stratifiedSplit(data, { testFraction: 0.2, seed: 1 });
const balanced = await smote({ ratio: 0.1, seed: 1 }).resample(train);
const model = await gradientBoosting({ trees: 100, maxDepth: 6, learningRate: 0.3 }).fit(balanced);
console.log(averagePrecision(test.labels, await model.score(test)));
