import type { Assessment } from "@fraudkit/pipeline";
import { count, figure, percent } from "./format.ts";

/** An assessment as rows of a name and a value. */
export function figureRows(assessment: Assessment): string[][] {
  const { confusion, k, cardPrecisionAtK, money, rows, frauds } = assessment;
  const flagged = confusion.truePositives + confusion.falsePositives;
  return [
    [
      "average precision",
      `${figure(assessment.averagePrecision)} (guessing gives ${figure(frauds / rows)})`,
    ],
    ["ROC-AUC", figure(assessment.rocAuc)],
    ["Brier score", figure(assessment.brierScore, 5)],
    [`precision at ${k}`, figure(assessment.precisionAtK)],
    ...(cardPrecisionAtK === undefined
      ? []
      : [[`daily card precision at ${k}`, figure(cardPrecisionAtK)]]),
    ["flagged", `${count(flagged)} rows, of which ${count(confusion.truePositives)} are fraud`],
    ["precision", figure(assessment.precision)],
    ["recall", figure(assessment.recall)],
    ["F1", figure(assessment.f1)],
    ...(money
      ? [
          [
            "money caught",
            `${count(money.caught)} of ${count(money.atStake)} (${percent(money.caught / money.atStake)})`,
          ],
        ]
      : []),
  ];
}

export function rowsAndFrauds({ rows, frauds }: Pick<Assessment, "rows" | "frauds">): string {
  return `${count(rows)} rows with ${count(frauds)} frauds (${percent(frauds / rows)})`;
}
