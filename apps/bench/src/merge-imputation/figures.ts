import { cbpm, friedmanTest } from "@fraudkit/evaluation";
import {
  criticalDifferenceChart,
  dotChart,
  type Figure,
  heatMap,
  MODE_NAMES,
  paretoChart,
  precisionRecallChart,
  rocChart,
} from "@fraudkit/experiments";
import { classCountChart } from "../common/describe-data.ts";
import { type BothModes, choicesOf, type Study } from "./findings.ts";
import { IMPUTER_NAMES, IMPUTERS, MODEL_NAMES, MODELS, SOURCE_NAMES, SOURCES } from "./grid.ts";
import { IMPUTED } from "./paper.ts";

const SPREAD = "Means over seeds, with one SD on each side.";

export function leakFigure(modes: BothModes): Figure {
  const panels = {
    "leak-free": "Leak-free: the imputer sees no label",
    published: "As published: it sees labels and test rows",
  };
  return dotChart({
    title: "Accuracy with and without the leak",
    caption: `ULB and AmExpert, merged by KNN imputation. ${SPREAD} That the paper's imputer saw the labels is our inference.`,
    value: "Accuracy on balanced test rows, %",
    dots: modes.flatMap((findings) =>
      MODELS.flatMap((model, i) => {
        const place = { panel: panels[findings.mode], label: MODEL_NAMES[model] };
        const { mean, sd } = findings.of("knn", model);
        return [
          { ...place, name: "Reproduced", value: 100 * mean, sd: 100 * sd },
          { ...place, name: "In the paper", value: IMPUTED.knn.accuracy[i] },
        ];
      }),
    ),
  });
}

export function countsFigure({ data }: Study, [leakFree]: BothModes): Figure {
  const sets = SOURCES.flatMap((source) => {
    const { rows, frauds } = data[source];
    const sampled = leakFree
      .details(source)
      .slice(0, 1)
      .map(({ details: { trainCounts: train, testCounts: test } }) => {
        const counts = {
          legitimate: train.legitimate + test.legitimate,
          fraud: train.fraud + test.fraud,
        };
        return [`${SOURCE_NAMES[source]}, under-sampled`, counts] as const;
      });
    const read = { legitimate: rows - frauds, fraud: frauds };
    return [[`${SOURCE_NAMES[source]}, as read`, read] as const, ...sampled];
  });
  return classCountChart("Class counts", sets);
}

export function accuracyFigure(modes: BothModes): Figure {
  return dotChart({
    title: "Accuracy on the merged table, by imputer",
    caption: SPREAD,
    value: "Accuracy, %",
    dots: choicesOf(IMPUTERS).flatMap(({ imputer, model }) =>
      modes.map((findings) => {
        const { mean, sd } = findings.of(imputer, model);
        return {
          panel: `${IMPUTER_NAMES[imputer]} imputation`,
          label: MODEL_NAMES[model],
          name: MODE_NAMES[findings.mode],
          value: 100 * mean,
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
      panel: MODE_NAMES[findings.mode],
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
      panel: MODE_NAMES[findings.mode],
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
      caption: "Scaled over all 24 pairs, within each seed. Higher is better.",
      x: "Model",
      y: "Imputer",
      value: "CBPM",
      domain: [0, 1.02],
      maps,
    }),
    paretoChart({
      title: "Accuracy against total time, with the Pareto front",
      caption: "A pair is on the front if no other is both faster and more accurate.",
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
    (first?.details.curves ?? []).map(({ model, curves }) => ({
      panel,
      name: MODEL_NAMES[model],
      curves,
    })),
  );
  const caption = "The first seed's balanced test rows. The merged table is filled by KNN.";
  return [
    rocChart({ title: "ROC curves", caption, series }),
    precisionRecallChart({ title: "Precision-recall curves", caption, series }),
  ];
}
