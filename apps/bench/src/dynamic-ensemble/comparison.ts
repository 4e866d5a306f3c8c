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
import { type Cloud, type Curves, cloudsOf, curvesOf } from "@fraudkit/experiments";
import { randomOverSampling, smote } from "@fraudkit/resampling";
import { CLASS_NAMES, NAMES } from "../common/names.ts";
import type { Bench } from "../protocol.ts";
import { atMost, chooseSettings, fitSelectors } from "./method.ts";
import { budgetFor, POOL_KINDS, TABLES, TEST_FRACTION } from "./settings.ts";

export interface ComparisonCell {
  readonly part: "comparison";
  readonly dataset: string;
  readonly seed: number;
  /** Also measure the overlap and draw the classes, which one seed is enough for. */
  readonly withOverview: boolean;
}

interface ModelFigures {
  readonly model: string;
  readonly curves: Curves;
  readonly confusion: ConfusionMatrix;
}

interface ClassCloud {
  readonly panel: string;
  readonly name: string;
  readonly cloud: Cloud;
}

export interface ComparisonDetails {
  readonly part: "comparison";
  readonly counts: { readonly before: ClassCounts; readonly after: ClassCounts };
  readonly features: readonly string[];
  readonly settings: Readonly<Record<string, number>>;
  readonly figures: readonly ModelFigures[];
  readonly overview?: {
    readonly clouds: ClassCloud[];
    readonly overlap: Awaited<ReturnType<typeof degOver>>;
  };
}

const POINTS = 600;

/** Both classes after each sampler, on the first two components of the real rows. */
async function classClouds(train: Dataset, seed: number): Promise<ClassCloud[]> {
  const components = principalComponents(train, { standardize: true });
  const sets = [];
  for (const sampler of [smote, randomOverSampling]) {
    const panel = NAMES[sampler.descriptor.name as keyof typeof NAMES];
    const shown = atMost(
      await sampler({ seed }).resample(train),
      { legitimate: POINTS, fraud: POINTS },
      seed,
    );
    for (const [label, name] of CLASS_NAMES.entries()) {
      const points = components.project(takeRows(shown, rowsWhere(shown.labels, label)));
      sets.push({ panel, name, points });
    }
  }
  const clouds = cloudsOf(sets.map(({ points }) => points));
  return sets.map(({ panel, name }, index) => ({ panel, name, cloud: clouds[index] }));
}

async function overviewOf(
  train: Dataset,
  seed: number,
  bench: Bench,
): Promise<ComparisonDetails["overview"]> {
  const scaled = await (await minMaxScaler().fit(train)).transform(train);
  return { clouds: await classClouds(scaled, seed), overlap: await degOver(scaled, {}, bench.run) };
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
  for (const kind of POOL_KINDS) {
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
