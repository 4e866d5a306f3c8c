import { classCounts } from "@fraudkit/core";
import { standardScaler, stratifiedSample } from "@fraudkit/data";
import { type Evaluation, evaluate, measure } from "@fraudkit/evaluation";
import { timed } from "@fraudkit/experiments";
import { poolByRubin } from "@fraudkit/imputation";
import { mean, sum } from "simple-statistics";
import { type Bench, defineProtocol } from "../protocol.ts";
import { claims } from "./claims.ts";
import {
  type Arm,
  arms,
  type Details,
  FAST_MODELS,
  MODELS,
  MODES,
  type ModelName,
  SOURCES,
} from "./grid.ts";
import { classifierFor, drawsFor, imputerFor } from "./methods.ts";
import { report } from "./report.ts";
import {
  fitOnTrain,
  type Halves,
  impute,
  imputesBeforeSplit,
  TEST_FRACTION,
  tableOf,
} from "./steps.ts";

const warm = new Set<string>();

/** Loads and compiles each method once in a process, so that its first time is like the others. */
async function warmUp(arm: Arm, { train, test }: Halves, bench: Bench): Promise<void> {
  const key = `${arm.dataset} ${arm.method}`;
  if (warm.has(key)) return;
  const budget = { ...bench, quick: true };
  const few = { train: stratifiedSample(train, { rows: 100 }), test };
  const filled = await fitOnTrain(imputerFor(arm.method, 0, budget), few);
  for (const name of warm.size === 0 ? MODELS : []) {
    await (await classifierFor(name, 0, budget).fit(filled.train)).score(filled.test);
  }
  warm.add(key);
}

/** Fits a model on each filled table, and measures the mean of their scores. */
async function tryModel(
  name: ModelName,
  tables: readonly Halves[],
  arm: Arm,
  bench: Bench,
): Promise<Float64Array> {
  const allow = imputesBeforeSplit(arm) ? (["fitted-rows"] as const) : [];
  const draws: (Evaluation & { fitSeconds: number; scoreSeconds: number })[] = [];
  for (const { train, test } of tables) {
    const fit = await timed(() => classifierFor(name, arm.seed, bench).fit(train, bench.run));
    const tested = await timed(() => evaluate(fit.value, test, { allow }, bench.run));
    draws.push({ ...tested.value, fitSeconds: fit.seconds, scoreSeconds: tested.seconds });
  }
  const { labels } = tables[0].test;
  const scores = Float64Array.from(labels, (_, row) => mean(draws.map((draw) => draw.scores[row])));
  const { metrics } = measure(labels, scores);
  const model = { model: name };
  bench.measureScores(labels, scores, model);
  bench.record(
    {
      "macro-precision": metrics["macro-precision"],
      "macro-recall": metrics["macro-recall"],
      "macro-f1": metrics["macro-f1"],
      "fit-seconds": sum(draws.map((draw) => draw.fitSeconds)),
      "score-seconds": sum(draws.map((draw) => draw.scoreSeconds)),
    },
    model,
  );
  if (draws.length > 1) {
    const pooled = poolByRubin(
      draws.map(({ metrics: { accuracy } }) => ({
        estimate: accuracy,
        variance: (accuracy * (1 - accuracy)) / labels.length,
      })),
    );
    bench.record(
      { "rubin-accuracy": pooled.estimate, "rubin-standard-error": pooled.standardError },
      model,
    );
  }
  return scores;
}

async function run(arm: Arm, bench: Bench): Promise<Details> {
  const table = await tableOf(arm, bench);
  await warmUp(arm, table, bench);

  const tables: Halves[] = [];
  let imputeSeconds = 0;
  for (const imputer of drawsFor(arm, bench)) {
    const filled = await timed(() => impute(imputer, table, arm, bench.run));
    imputeSeconds += filled.seconds;
    tables.push(await fitOnTrain(standardScaler(), filled.value));
  }
  bench.record({ "impute-seconds": imputeSeconds });

  const scores: Details["scores"] = {};
  for (const name of arm.variant === "multiple" ? FAST_MODELS : MODELS)
    scores[name] = await tryModel(name, tables, arm, bench);
  return { trainCounts: classCounts(table.train), labels: table.test.labels, scores };
}

export default defineProtocol<Arm, Details>({
  name: "merge-imputation",
  title: "Merging two datasets by imputation",
  citation:
    "“Machine learning-based data generative techniques for credit card fraud-detection " +
    "systems”, Mathematics 14(6), 975, 2026.",
  summary:
    "Balanced samples of ULB and AmExpert, which share no feature, are stacked into one table. " +
    "Four imputers fill the gaps, and six models are fitted on each result and on each source " +
    "alone. Leak-free, the imputer sees neither labels nor test rows. As published it sees both: " +
    "the paper imputes before it splits, and that it included the label is our inference. Both " +
    "modes test on the paper's balanced rows.",
  datasets: SOURCES,
  modes: MODES,
  testFraction: TEST_FRACTION,
  comparesTimes: true,
  cells: arms,
  run,
  claims,
  report,
});
