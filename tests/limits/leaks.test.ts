import { randomForest } from "@fraudkit/classifiers";
import { exampleData } from "@fraudkit/core/contracts";
import { memoryInUse, setThreadCount, withArena } from "@fraudkit/kernels";
import { builtInMethods } from "@fraudkit/pipeline";
import { expect, onTestFinished, test } from "vitest";

/** Between them, these use every family of kernels. */
const METHODS =
  "smote-enn gan ctgan knn-imputer logistic-regression svm random-forest gradient-boosting ann lstm"
    .split(" ")
    .map((name) => builtInMethods.find((descriptor) => descriptor.name === name));

async function fitEach(round) {
  const data = exampleData(100, round);
  for (const descriptor of METHODS) {
    const method = descriptor.create(descriptor.checkOptions);
    const fitted = await (method.resample ?? method.fit)(data);
    await (fitted.score ?? fitted.transform)?.(data);
  }
}

test("two hundred fits leave no WebAssembly memory, tensors or threads behind", async () => {
  let threadsStarted = 0;
  const countThread = () => threadsStarted++;
  process.on("worker", countThread);
  setThreadCount(2);
  onTestFinished(() => {
    setThreadCount(1);
    process.off("worker", countThread);
  });
  const state = () => ({
    bytesInUse: memoryInUse(),
    bytesReserved: withArena((arena) => arena.zeros(Uint8Array, 1).buffer.byteLength),
    tensors: globalThis._tfengine.state.numTensors,
    threadsStarted,
  });

  // Helpers start only once there has been enough work, which small fits may not reach.
  await randomForest().fit(exampleData(5000, 0));
  await fitEach(0);
  const first = state();
  expect(first).toMatchObject({ bytesInUse: 0, threadsStarted: 1 });
  for (let round = 1; round <= 200 / METHODS.length; round++) await fitEach(round);
  expect(state()).toEqual(first);
});
