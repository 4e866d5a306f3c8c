import {
  cbpm,
  mcNemarFromCounts,
  type RankedCandidate,
  type TestResult,
  twoProportionTest,
} from "@fraudkit/evaluation";
import { combineSeries, type Mode, type Runs, type Series, seriesOf } from "@fraudkit/experiments";
import { mean, sum } from "simple-statistics";
import { type Metric, metricInText } from "../common/names.ts";
import type { Results } from "../protocol.ts";
import type { Details } from "./details.ts";
import {
  type Arm,
  IMPUTER_NAMES,
  type ImputerName,
  MODEL_NAMES,
  MODELS,
  type ModelName,
  SOURCE_NAMES,
  type Source,
} from "./grid.ts";

export type Study = Results<Arm, Details>;

/** A source alone, or the merged table as one imputer filled it. */
type TableName = Source | ImputerName;

export interface Choice {
  readonly imputer: ImputerName;
  readonly model: ModelName;
}

interface Comparison {
  /** Accuracies: leak-free, both on the source's test rows; as published, each on its own. */
  readonly alone: Series;
  readonly merged: Series;
  readonly gain: Series;
  /** `undefined` if a cell is missing. */
  test(alternative: "two-sided" | "greater"): TestResult | undefined;
}

const isSource = (table: TableName): table is Source => table in SOURCE_NAMES;

function nameOf(table: TableName): string {
  return isSource(table) ? `${SOURCE_NAMES[table]} alone` : `${IMPUTER_NAMES[table]} imputation`;
}

export function choicesOf(imputers: readonly ImputerName[]): Choice[] {
  return imputers.flatMap((imputer) => MODELS.map((model) => ({ imputer, model })));
}

/** The leak-free findings, and those as published. */
export type BothModes = readonly [Findings, Findings];

/** What one mode measured, seed by seed. */
export class Findings {
  readonly mode: Mode;
  readonly runs: Runs;
  readonly #cells: Study["cells"];

  constructor({ runs, cells }: Pick<Study, "runs" | "cells">, mode: Mode) {
    this.mode = mode;
    this.runs = runs.where({ mode, split: "test" });
    this.#cells = cells.filter(({ cell }) => cell.mode === mode);
  }

  of(table: TableName, model: ModelName, metric = "accuracy"): Series {
    const filter = isSource(table) ? { dataset: table } : { imputer: table };
    return this.runs.series(
      { ...filter, model, metric },
      `${MODEL_NAMES[model]}, ${nameOf(table)}`,
    );
  }

  overModels(table: TableName, metric: Metric = "accuracy"): Series {
    return combineSeries(
      `${nameOf(table)} (mean ${metricInText(metric)})`,
      MODELS.map((model) => this.of(table, model, metric)),
      mean,
    );
  }

  imputeSeconds(imputer: ImputerName): Series {
    return this.runs.series({ imputer, metric: "impute-seconds" }, `${nameOf(imputer)} (seconds)`);
  }

  /** Fitting and scoring, since all of KNN's work is in the scoring. */
  modelSeconds(table: TableName, model: ModelName): Series {
    return combineSeries(
      "",
      ["fit-seconds", "score-seconds"].map((metric) => this.of(table, model, metric)),
      sum,
    );
  }

  totalSeconds({ imputer, model }: Choice): Series {
    return combineSeries("", [this.imputeSeconds(imputer), this.modelSeconds(imputer, model)], sum);
  }

  /** CBPM of accuracy and total time among `choices`, computed within each seed. */
  cbpm(choices: readonly Choice[], part: keyof RankedCandidate = "score"): Series[] {
    const accuracies = choices.map(({ imputer, model }) => this.of(imputer, model));
    const inputs = [...accuracies, ...choices.map((choice) => this.totalSeconds(choice))];
    const ranked = (values: number[]): RankedCandidate[] =>
      cbpm(choices.map((_, i) => ({ benefit: values[i], cost: values[choices.length + i] })));
    return accuracies.map(({ label }, i) =>
      combineSeries(label, inputs, (values) => Number(ranked(values)[i][part])),
    );
  }

  /** Each seed's details for a table. */
  details(table: TableName): { seed: number; details: Details }[] {
    return this.#cells
      .filter(({ cell }) => (isSource(table) ? cell.dataset : cell.imputer) === table)
      .map(({ cell, details }) => ({ seed: cell.seed, details }));
  }

  /**
   * The KNN-imputed table against one source. The seeds reuse rows, so adding up their counts would
   * overstate the evidence: each test takes the mean counts, which are one test set's worth.
   */
  compare(source: Source, model: ModelName): Comparison {
    const alone = this.of(source, model);
    const { merged, test } =
      this.mode === "published" ? this.#onOwnRows(source, model) : this.#onSameRows(source, model);
    const gain = combineSeries(
      `Gain of ${MODEL_NAMES[model]} over ${nameOf(source)}`,
      [merged, alone],
      ([a, b]) => a - b,
    );
    const seeds = this.runs.distinct("seed").length;
    return {
      alone,
      merged,
      gain,
      test: (alternative) =>
        seeds > 0 && gain.bySeed.size === seeds ? test(alternative) : undefined,
    };
  }

  #onOwnRows(source: Source, model: ModelName): Pick<Comparison, "merged" | "test"> {
    const proportion = (table: TableName): { successes: number; trials: number } => {
      const trials = mean(
        this.details(table).map(
          ({ details: { testCounts } }) => testCounts.legitimate + testCounts.fraud,
        ),
      );
      return { successes: this.of(table, model).mean * trials, trials };
    };
    return {
      merged: this.of("knn", model),
      test: (alternative) =>
        twoProportionTest(proportion("knn"), proportion(source), { alternative }),
    };
  }

  #onSameRows(source: Source, model: ModelName): Pick<Comparison, "merged" | "test"> {
    const pairs = this.details("knn").flatMap(({ seed, details }) =>
      details.pairings
        .filter((pairing) => pairing.source === source && pairing.model === model)
        .map((pairing) => ({ ...pairing, seed })),
    );
    const typical = (count: "onlyMergedRight" | "onlyAloneRight"): number =>
      Math.round(mean(pairs.map((pair) => pair[count])));
    return {
      merged: seriesOf(
        "merged",
        pairs.map(({ seed, mergedAccuracy }) => [seed, mergedAccuracy]),
      ),
      test: (alternative) =>
        mcNemarFromCounts(typical("onlyMergedRight"), typical("onlyAloneRight"), { alternative }),
    };
  }
}
