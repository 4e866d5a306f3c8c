import { gru, lstm, recurrentEnsemble, transactionWindows } from "@fraudkit/classifiers";
import {
  type Classifier,
  columnNamed,
  type Dataset,
  rowRange,
  selectColumns,
  takeRows,
} from "@fraudkit/core";
import { timeSplit } from "@fraudkit/data";
import type { Bench } from "../protocol.ts";
import { atMost, chooseSettings, fitSelectors } from "./method.ts";
import { budgetFor, TEST_FRACTION } from "./settings.ts";

export interface RivalsCell {
  readonly part: "rivals";
  readonly dataset: string;
  readonly seed: number;
}

/** ULB in time order. Time is no feature here, since every later value is one never seen. */
export async function ulbInTimeOrder(
  bench: Bench,
): Promise<{ data: Dataset; times: Float64Array }> {
  const whole = await bench.load("ulb");
  const { values } = columnNamed(whole, "Time");
  const sorted = takeRows(
    whole,
    rowRange(0, whole.rowCount).sort((a, b) => values[a] - values[b] || a - b),
  );
  const names = whole.columns.map(({ name }) => name).filter((name) => name !== "Time");
  return { data: selectColumns(sorted, names), times: columnNamed(sorted, "Time").values };
}

/** The paper's Table 3: dynamic selection against recurrent networks, all on one split by time. */
export async function runRivals({ seed }: RivalsCell, bench: Bench): Promise<undefined> {
  const { recurrent, recurrentRows } = budgetFor(bench);
  const { data, times } = await ulbInTimeOrder(bench);
  const byTime = { time: times, testFraction: TEST_FRACTION };

  const split = timeSplit(data, byTime);
  const choices = await chooseSettings(split.train, seed, bench);
  const train = await choices.scaler.transform(split.train);
  const test = await choices.scaler.transform(split.test);
  const sampler = "smote";
  for (const [name, model] of await fitSelectors(train, choices, "heterogeneous", seed, bench, {
    sampler,
  })) {
    await bench.measure(model, test, { model: name, sampler });
  }

  const windows = timeSplit(transactionWindows(data, { steps: recurrent.steps }), byTime);
  const sample = atMost(windows.train, { legitimate: recurrentRows, fraud: Infinity }, seed);
  const options = {
    ...recurrent,
    batchSize: 128,
    classWeights: "balanced",
    backend: bench.backend,
    seed,
  } as const;
  const networks: Classifier[] = [gru(options), lstm(options), recurrentEnsemble(options)];
  for (const network of networks) {
    const model = network.descriptor.name;
    await bench.measure(await bench.fit(network, sample, { model }), windows.test, { model });
  }
}
