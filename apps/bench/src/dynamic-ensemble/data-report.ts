import { type Block, heading, scatterChart, table } from "@fraudkit/experiments";
import { classCountChart } from "../common/describe-data.ts";
import { comparisonsOf, type Study } from "./cells.ts";
import { TABLES } from "./settings.ts";

export function dataBlocks(study: Study): Block[] {
  const overviews = TABLES.flatMap((each) =>
    comparisonsOf(study, each.dataset).flatMap(({ overview, counts }) =>
      overview ? { ...each, counts, ...overview } : [],
    ),
  );
  const whole = overviews.filter(({ without }) => without.length === 0);
  return [
    heading("The data"),
    table({
      name: "overlap",
      title: "Class overlap (degOver) in the first seed's training rows",
      note: "The share of rows with another class among their 5 nearest neighbours.",
      columns: ["Data", "All rows", "Frauds", "Legitimate rows"],
      rows: overviews.map(({ title, overlap }) => [
        title,
        overlap.overall,
        overlap.fraud,
        overlap.legitimate,
      ]),
      percent: true,
    }),
    classCountChart(
      "Class counts in the training rows",
      whole.flatMap(({ title, counts }) =>
        (["before", "after"] as const).map(
          (stage) => [`${title}, ${stage} SMOTE`, counts[stage]] as const,
        ),
      ),
    ),
    ...whole.map(({ title, clouds }) =>
      scatterChart({
        title: `${title}: the classes after over-sampling`,
        caption:
          "A sample of each class, on the principal components of the real training rows. A larger mark stands for more rows.",
        x: "First component",
        y: "Second component",
        series: clouds,
      }),
    ),
  ];
}
