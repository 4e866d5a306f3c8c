import {
  type Block,
  heatMap,
  histogramChart,
  lineChart,
  spreadOf,
  type Table,
  table,
} from "@fraudkit/experiments";
import { summaryTable } from "../common/describe-data.ts";
import { NAMES } from "../common/names.ts";
import type { Results } from "../protocol.ts";
import type { Details } from "./details.ts";
import type { TrainingSet } from "./grid.ts";

type Cells = Results<TrainingSet, Details>["cells"];

function setName({ sampler, ratio }: TrainingSet): string {
  return ratio === undefined ? NAMES[sampler] : `${NAMES[sampler]} ${ratio.toFixed(1)}`;
}

function importanceTable(cells: Cells): Table {
  const all = cells.flatMap(({ details }) => details.importances);
  const models = ["random-forest", "gradient-boosting"] as const;
  const columns = [...new Set(all.map(({ name }) => name))].map((name) => {
    const spreads = models.map((model) =>
      spreadOf(
        all
          .filter((entry) => entry.name === name && entry.model === model)
          .map(({ importance }) => importance),
      ),
    );
    return { name, spreads };
  });
  return table({
    name: "importances",
    title: "Feature importances",
    note: "Of the models fitted on the untouched training rows. They sum to 1 for each model.",
    columns: ["Feature", ...models.map((model) => NAMES[model])],
    rows: columns
      .sort((a, b) => b.spreads[0].mean - a.spreads[0].mean)
      .map(({ name, spreads }) => [name, ...spreads]),
  });
}

export function dataBlocks(cells: Cells): Block[] {
  const columns = cells.flatMap(({ details }) => details.columns ?? []);
  return [
    summaryTable(
      { name: "data-summary", title: "The features, before scaling", digits: 2 },
      columns,
    ),
    histogramChart({
      title: "Feature distributions, by class",
      caption: "Each class is scaled to its own size. Up to 1% of a class lies beyond each end.",
      series: columns.flatMap(({ name, legitimate, fraud }) => [
        { panel: name, name: "Legitimate", histogram: legitimate },
        { panel: name, name: "Fraud", histogram: fraud },
      ]),
    }),
    importanceTable(cells),
  ];
}

export function augmentationBlocks(cells: Cells): Block[] {
  const shown = cells.filter(({ cell }) => cell.illustrates);
  const losses = shown.find(({ details }) => details.losses)?.details.losses;
  return [
    table({
      name: "set-sizes",
      title: "Set sizes",
      note: "From the first seed. Validation rows are a tenth of the training set, and are not fitted on.",
      columns: [
        "Training set",
        ...["Training", "Validation", "Test"].flatMap((part) => [
          `${part}: legitimate`,
          `${part}: fraud`,
        ]),
      ],
      rows: shown.map(({ cell, details: { sizes } }) => [
        setName(cell),
        ...[sizes.augmented, sizes.validation, sizes.test].flatMap(({ legitimate, fraud }) => [
          legitimate,
          fraud,
        ]),
      ]),
    }),
    lineChart({
      title: "The GAN's losses",
      caption: "Means over each epoch's steps, from the first seed.",
      x: "Epoch",
      y: "Binary cross-entropy",
      series: Object.entries({
        Generator: losses?.generator,
        Discriminator: losses?.discriminator,
      }).map(([name, values = []]) => ({
        name,
        points: Array.from(values, (y, epoch) => ({ x: epoch + 1, y })),
      })),
    }),
    heatMap({
      title: "Correlations in the untouched and the balanced training sets",
      caption: "From the first seed.",
      x: "Feature",
      y: "Feature",
      value: "Pearson's r",
      domain: [-1, 1],
      maps: shown.flatMap(({ cell, details: { correlations } }) =>
        correlations
          ? {
              panel: setName(cell),
              rows: correlations.names,
              columns: correlations.names,
              values: correlations.values,
            }
          : [],
      ),
    }),
  ];
}
