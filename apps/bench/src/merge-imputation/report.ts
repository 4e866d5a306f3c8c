import { type Block, heading, paragraph } from "@fraudkit/experiments";
import {
  accuracyFigure,
  cbpmFigures,
  countsFigure,
  curveFigures,
  leakFigure,
  rankFigures,
} from "./figures.ts";
import { type BothModes, Findings, type Study } from "./findings.ts";
import { significanceTables } from "./significance-tables.ts";
import {
  cbpmTable,
  countsTable,
  imputerTables,
  leakTable,
  metricsTable,
  multipleTable,
  sourceTimesTable,
} from "./tables.ts";

function explanation({ simulated }: Study, modes: BothModes): Block {
  const [leakFree, published] = modes.map((findings) => {
    const { mean } = findings.overModels("knn");
    return Number.isNaN(mean) ? "an unmeasured figure" : `${(100 * mean).toFixed(1)}%`;
  });
  return paragraph(
    "The two sources share no feature, so with the label among its columns the imputer can match " +
      "rows across them by the label alone, and writes each row's class into the cells it fills, " +
      "test rows included. " +
      `With KNN imputation the six models then average ${published} accuracy` +
      `${simulated ? " on this simulated data" : ""}, against ${leakFree} when the imputer sees ` +
      "no label, as it never can for a new transaction.",
    { main: true },
  );
}

export function report(study: Study): Block[] {
  const modes: BothModes = [new Findings(study, "leak-free"), new Findings(study, "published")];
  return [
    heading("Where the paper's 100% comes from"),
    explanation(study, modes),
    leakFigure(modes),
    leakTable(modes),
    heading("The data"),
    countsFigure(study, modes),
    countsTable(modes),
    heading("Each source alone"),
    metricsTable(modes, "ulb"),
    metricsTable(modes, "amexpert"),
    sourceTimesTable(modes),
    heading("The merged table"),
    ...imputerTables(modes),
    accuracyFigure(modes),
    ...rankFigures(modes),
    multipleTable(modes),
    metricsTable(modes, "merged"),
    ...curveFigures(modes),
    heading("Does merging help?"),
    ...significanceTables(modes),
    heading("Accuracy against time"),
    cbpmTable(modes),
    ...cbpmFigures(modes),
  ];
}
