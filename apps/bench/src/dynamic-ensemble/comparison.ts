import { decisionTree, randomForest } from "@fraudkit/classifiers";
import {
  type ClassCounts,
  classCounts,
  type Dataset,
  flagScores,
  type Model,
  rowsWhere,
  selectColumns,
  takeRows,
} from "@fraudkit/core";
import { minMaxScaler, stratifiedSplit } from "@fraudkit/data";
import { voting } from "@fraudkit/ensembles";
import {
  type ConfusionMatrix,
  confusionMatrix,
  degOver,
  principalComponents,
} from "@fraudkit/evaluation";
import { type Curves, curvesOf } from "@fraudkit/experiments";
import { randomOverSampling, smote } from "@fraudkit/resampling";
import type { Bench } from "../protocol.ts";
import { atMost, chooseSettings, fitSelectors } from "./method.ts";
import { budgetFor, TABLES, TEST_FRACTION } from "./settings.ts";

export interface ComparisonCell {
  readonly part: "comparison";
  readonly dataset: string;
  readonly seed: number;
  /** Also measure the overlap and draw the classes, which one seed is enough for. */
  readonly withOverview: boolean;
}

export interface ModelFigures {
  readonly model: string;
  readonly curves: Curves;
  readonly confusion: ConfusionMatrix;
}

export interface Cloud {
  readonly panel: string;
  readonly name: string;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

export interface ComparisonDetails {
  readonly part: "comparison";
  readonly counts: { readonly before: ClassCounts; readonly after: ClassCounts };
  readonly features: readonly string[];
  readonly settings: Readonly<Record<string, number>>;
  readonly figures: readonly ModelFigures[];
  readonly overview?: {
    readonly clouds: Cloud[];
    readonly overlap: Awaited<ReturnType<typeof degOver>>;
  };
}

const POINTS = 600;

/** Both classes after each sampler, on the first two components of the real rows. */
async function cloudsOf(train: Dataset, seed: number): Promise<Cloud[]> {
  const components = principalComponents(train, { standardize: true });
  const clouds: Cloud[] = [];
  for (const [panel, sampler] of [
    ["SMOTE", smote],
    ["Random over-sampling", randomOverSampling],
  ] as const) {
    const shown = atMost(
      await sampler({ seed }).resample(train),
      { legitimate: POINTS, fraud: POINTS },
      seed,
    );
    for (const [label, name] of ["legitimate", "fraud"].entries()) {
      const [x, y] = components.project(takeRows(shown, rowsWhere(shown.labels, label)));
      clouds.push({ panel, name, x, y });
    }
  }
  return clouds;
}

async function overviewOf(
  train: Dataset,
  seed: number,
  bench: Bench,
): Promise<ComparisonDetails["overview"]> {
  const scaled = await (await minMaxScaler().fit(train)).transform(train);
  return { clouds: await cloudsOf(scaled, seed), overlap: await degOver(scaled, {}, bench.run) };
}

/** The paper's experiment on one table, with homogeneous pools and unresampled baselines added. */
export async function runComparison(
  { dataset, seed, withOverview }: ComparisonCell,
  bench: Bench,
): Promise<ComparisonDetails> {
  const { source, without } = TABLES.find((table) => table.dataset === dataset) ?? TABLES[0];
  const whole = await bench.load(source);
  const names = whole.columns
    .map(({ name }) => name)
    .filter((name) => !without.some((left) => left === name));
  const split = stratifiedSplit(selectColumns(whole, names), { testFraction: TEST_FRACTION, seed });
  const choices = await chooseSettings(split.train, seed, bench);
  const train = await choices.scaler.transform(split.train);
  const test = await choices.scaler.transform(split.test);
  const balanced = await smote({ seed }).resample(train, bench.run);

  const figures: ModelFigures[] = [];
  const weights = bench.naturalWeights(test.labels, source);
  const measure = async (
    name: string,
    model: Model,
    sampler: string,
    drawn: boolean,
  ): Promise<void> => {
    const scores = await bench.measure(model, test, { model: name, sampler });
    if (!drawn) return;
    const confusion = confusionMatrix(test.labels, flagScores(scores));
    figures.push({ model: name, curves: curvesOf(test.labels, scores, weights), confusion });
  };
  const classifiers = [
    decisionTree({ seed }),
    randomForest({ trees: budgetFor(bench).trees, seed }),
    choices.boosting,
    voting({ members: [choices.boosting, choices.svm], vote: "hard", seed }),
  ];
  for (const [sampler, rows] of [
    ["none", train],
    ["smote", balanced],
  ] as const) {
    for (const classifier of classifiers) {
      const model = classifier.descriptor.name;
      await measure(
        model,
        await bench.fit(classifier, rows, { model, sampler }),
        sampler,
        sampler === "smote",
      );
    }
  }
  for (const kind of ["heterogeneous", "boosting", "svm"] as const) {
    for (const [name, model] of await fitSelectors(train, choices, kind, seed, bench, {
      sampler: "smote",
    })) {
      await measure(name, model, "smote", kind === "heterogeneous");
    }
  }
  return {
    part: "comparison",
    counts: { before: classCounts(train), after: classCounts(balanced) },
    features: choices.features,
    settings: choices.settings,
    figures,
    overview: withOverview ? await overviewOf(split.train, seed, bench) : undefined,
  };
}
