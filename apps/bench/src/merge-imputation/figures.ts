import { classCounts } from "@fraudkit/core";
import { cbpm, friedmanTest } from "@fraudkit/evaluation";
import {
  barChart,
  criticalDifferenceChart,
  curvesOf,
  type Figure,
  heatMap,
  paretoChart,
  precisionRecallChart,
  rocChart,
} from "@fraudkit/experiments";
import { choicesOf, type Study } from "./findings.ts";
import { IMPUTER_NAMES, IMPUTERS, MODEL_NAMES, MODELS, SOURCE_NAMES, SOURCES } from "./grid.ts";
import type { BothModes } from "./tables.ts";

const PANELS = { "leak-free": "Leak-free", published: "As published" };

export function countsFigure({ data }: Study, [leakFree]: BothModes): Figure {
  const bars = SOURCES.flatMap((source) => {
    const { rows, frauds } = data[source];
    const sampled = leakFree
      .details(source)
      .slice(0, 1)
      .map(({ details }) => {
        const [train, test] = [details.trainCounts, classCounts(details)];
        return {
          label: "Under-sampled",
          legitimate: train.legitimate + test.legitimate,
          fraud: train.fraud + test.fraud,
        };
      });
    return [{ label: "As read", legitimate: rows - frauds, fraud: frauds }, ...sampled].flatMap(
      ({ label, ...counts }) =>
        Object.entries(counts).map(([name, value]) => ({
          label,
          name,
          value,
          panel: SOURCE_NAMES[source],
        })),
    );
  });
  return barChart({ title: "Rows of each class", value: "Rows", log: true, bars });
}

export function accuracyFigure(modes: BothModes): Figure {
  return barChart({
    title: "Errors on the merged table, by imputer",
    caption: "The paper's Figure 4 shows accuracy. Its complement makes the differences visible.",
    value: "100 − accuracy, %",
    bars: modes.flatMap((findings) =>
      choicesOf(IMPUTERS).map(({ imputer, model }) => {
        const { mean, sd } = findings.of(imputer, model);
        return {
          panel: PANELS[findings.mode],
          label: IMPUTER_NAMES[imputer],
          name: MODEL_NAMES[model],
          value: 100 * (1 - mean),
          sd: 100 * sd,
        };
      }),
    ),
  });
}

export function rankFigures([leakFree]: BothModes): Figure[] {
  const blocks = MODELS.map((model) => IMPUTERS.map((imputer) => leakFree.of(imputer, model).mean));
  if (blocks.flat().some(Number.isNaN)) return [];
  const { meanRanks, criticalDifference, pValue } = friedmanTest(blocks);
  return [
    criticalDifferenceChart({
      title: "Mean rank of each imputer over the six models, leak-free",
      caption: `Friedman's p is ${pValue.toPrecision(2)}. The models share their rows, so read it as a description; no verdict uses it.`,
      ranks: IMPUTERS.map((imputer, i) => ({ name: IMPUTER_NAMES[imputer], rank: meanRanks[i] })),
      criticalDifference,
    }),
  ];
}

export function cbpmFigures(modes: BothModes): Figure[] {
  const choices = choicesOf(IMPUTERS);
  const maps = modes.map((findings) => {
    const scores = findings.cbpm(choices).map(({ mean }) => mean);
    return {
      panel: PANELS[findings.mode],
      rows: IMPUTERS.map((imputer) => IMPUTER_NAMES[imputer]),
      columns: MODELS.map((model) => MODEL_NAMES[model]),
      values: IMPUTERS.map((_, row) =>
        scores.slice(row * MODELS.length, (row + 1) * MODELS.length),
      ),
    };
  });
  const points = modes.flatMap((findings) => {
    const measured = choices
      .map((choice) => ({
        ...choice,
        benefit: findings.of(choice.imputer, choice.model).mean,
        cost: findings.totalSeconds(choice).mean,
      }))
      .filter(({ benefit }) => !Number.isNaN(benefit));
    const ranked = cbpm(measured);
    return measured.map(({ imputer, model, benefit, cost }, i) => ({
      panel: PANELS[findings.mode],
      label: `${MODEL_NAMES[model]}, ${IMPUTER_NAMES[imputer]} imputation`,
      name: `${IMPUTER_NAMES[imputer]} imputation`,
      x: cost,
      y: benefit,
      onFront: ranked[i].onParetoFront,
    }));
  });
  return [
    heatMap({
      title: "CBPM by imputer and model",
      caption: "Imputers are rows and models columns. Scaled over all 24 pairs, within each seed.",
      value: "CBPM",
      domain: [0, 1.02],
      maps,
    }),
    paretoChart({
      title: "Accuracy against total time, with the Pareto front",
      x: "CPU seconds",
      y: "Accuracy",
      logX: true,
      points,
    }),
  ];
}

export function curveFigures([leakFree, published]: BothModes): Figure[] {
  const panels = [
    ["ULB alone", leakFree.details("ulb")],
    ["AmExpert alone", leakFree.details("amexpert")],
    ["Merged, leak-free", leakFree.details("knn")],
    ["Merged, as published", published.details("knn")],
  ] as const;
  const series = panels.flatMap(([panel, [first]]) =>
    MODELS.flatMap((model) => {
      const scores = first?.details.scores[model];
      return scores
        ? { panel, name: MODEL_NAMES[model], curves: curvesOf(first.details.labels, scores) }
        : [];
    }),
  );
  const caption = "The first seed's balanced test rows. The merged table is filled by KNN.";
  return [
    rocChart({ title: "ROC curves", caption, series }),
    precisionRecallChart({ title: "Precision-recall curves", caption, series }),
  ];
}
