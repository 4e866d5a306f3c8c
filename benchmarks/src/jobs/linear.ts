import { logisticRegression } from "@fraudkit/classifiers";
import type { Model } from "@fraudkit/core";
import { averagePrecision } from "@fraudkit/evaluation";
import type { Contest, Job } from "../job.ts";

export const jobs: Job[] = [false, true].map((balanced) => ({
  name: balanced ? "logistic-smote" : "logistic-untouched",
  title: `Logistic regression, ${balanced ? "after SMOTE" : "untouched"}`,
  target: 2,
  async prepare(inputs): Promise<Contest<Model>> {
    const { train, test } = await (balanced ? inputs.balancedSplit() : inputs.split());
    return {
      run: () => logisticRegression().fit(train),
      quality: {
        name: "average precision",
        of: async (model) => averagePrecision(test.labels, await model.score(test)),
      },
      arrays: { x: train, y: train.labels, x_test: test, y_test: test.labels },
      peers: [{ name: "scikit-learn", function: "linear.logistic_fit" }],
    };
  },
}));
