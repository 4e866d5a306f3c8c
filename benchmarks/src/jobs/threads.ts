import { gradientBoosting, nearestNeighbors, randomForest } from "@fraudkit/classifiers";
import type { Classifier } from "@fraudkit/core";
import { setThreadCount } from "@fraudkit/kernels";
import type { Shape } from "../inputs.ts";
import type { Job } from "../job.ts";

function threadsJob(classifier: Classifier, shape: Shape): Job {
  return {
    name: `two-threads/${classifier.descriptor.name}/${shape}`,
    target: 1.7,
    async prepare(inputs) {
      const { train, test } = await inputs.split(shape);
      const runOn = async (threads: number): Promise<Float64Array> => {
        setThreadCount(threads);
        return (await classifier.fit(train)).score(test);
      };
      return { run: () => runOn(2), peers: [{ name: "one thread", run: () => runOn(1) }] };
    },
  };
}

export const jobs: Job[] = [
  threadsJob(gradientBoosting(), "ulb-smote"),
  threadsJob(randomForest(), "ulb"),
  threadsJob(nearestNeighbors(), "ulb"),
];
