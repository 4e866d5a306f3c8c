import { featureImportances, isTreeModel } from "@fraudkit/classifiers";
import {
  type ClassCounts,
  classCounts,
  type Dataset,
  gather,
  type Model,
  rowsWhere,
} from "@fraudkit/core";
import { correlationMatrix, describeValues } from "@fraudkit/evaluation";
import { type Curves, curvesOf, type Histogram, histogram } from "@fraudkit/experiments";
import type { GeneratorModel } from "@fraudkit/generative";
import { bulkOf, type ColumnSummary } from "../common/describe-data.ts";
import type { Bench } from "../protocol.ts";
import type { ModelName, TrainingSet } from "./grid.ts";

export interface Trial {
  readonly model: Model;
  readonly testScores: Float64Array;
}

interface CellWork {
  readonly augmented: Dataset;
  readonly validation: Dataset;
  readonly test: Dataset;
  readonly generator?: GeneratorModel;
  readonly trials: ReadonlyMap<ModelName, Trial>;
}

interface ColumnPortrait extends ColumnSummary {
  readonly legitimate: Histogram;
  readonly fraud: Histogram;
}

/** What the descriptive tables and figures need from a cell. */
export interface Details {
  readonly sizes: Record<"augmented" | "validation" | "test", ClassCounts>;
  readonly importances: { model: ModelName; name: string; importance: number }[];
  readonly losses?: GeneratorModel["losses"];
  readonly columns?: readonly ColumnPortrait[];
  readonly correlations?: ReturnType<typeof correlationMatrix>;
  readonly boostingCurves?: Curves;
}

function portraits({ columns, labels }: Dataset): ColumnPortrait[] {
  const rowsByClass = [rowsWhere(labels, 0), rowsWhere(labels, 1)];
  return columns.map(({ name, values }) => {
    const classes = rowsByClass.map((rows) => gather(values, rows));
    const ends = classes.flatMap(bulkOf);
    const range = [Math.min(...ends), Math.max(...ends)] as const;
    const [legitimate, fraud] = classes.map((part) => histogram(part, { bins: 30, range }));
    return { name, ...describeValues(values), legitimate, fraud };
  });
}

export async function detailsOf(
  { sampler, ratio, illustrates }: TrainingSet,
  { augmented, validation, test, generator, trials }: CellWork,
  bench: Bench,
): Promise<Details> {
  const untouched = sampler === "none";
  const everySeed = {
    sizes: {
      augmented: classCounts(augmented),
      validation: classCounts(validation),
      test: classCounts(test),
    },
    importances: [...trials]
      .filter(([, { model }]) => untouched && isTreeModel(model))
      .flatMap(([name, { model }]) =>
        featureImportances(model).map((entry) => ({ ...entry, model: name })),
      ),
  };
  if (!illustrates) return everySeed;
  const boosting = trials.get("gradient-boosting");
  return {
    ...everySeed,
    losses: generator?.losses,
    columns: untouched ? portraits(await bench.load("ulb")) : undefined,
    correlations: untouched || ratio === 1 ? correlationMatrix(augmented) : undefined,
    boostingCurves:
      boosting && curvesOf(test.labels, boosting.testScores, bench.naturalWeights(test.labels)),
  };
}
