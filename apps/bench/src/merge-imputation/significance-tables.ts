import { holm } from "@fraudkit/evaluation";
import { type Table, type TableCell, table } from "@fraudkit/experiments";
import { ALPHA } from "./claims.ts";
import type { BothModes } from "./findings.ts";
import { MODEL_NAMES, MODELS, SOURCE_NAMES, SOURCES } from "./grid.ts";
import * as paper from "./paper.ts";
import { VERSIONS } from "./tables.ts";

function significance(pValue: number | undefined): TableCell[] {
  if (pValue === undefined) return [Number.NaN, Number.NaN];
  return [pValue < 0.001 ? "<0.001" : pValue.toFixed(3), pValue < ALPHA ? "yes" : "no"];
}

export function significanceTables([leakFree, published]: BothModes): Table[] {
  const paired = SOURCES.flatMap((source) =>
    MODELS.map((model) => leakFree.compare(source, model)),
  );
  const raw = paired.map((comparison) => comparison.test("two-sided")?.pValue);
  const adjusted = holm(raw.map((pValue) => pValue ?? 1));
  return SOURCES.toReversed().map((source, index) =>
    table({
      name: `table-${8 + index}-against-${source}`,
      title: `Table ${8 + index}: accuracy merged, with KNN imputation, against ${SOURCE_NAMES[source]} alone`,
      note:
        `Leak-free, both models are tested on the same ${SOURCE_NAMES[source]} rows, by McNemar's ` +
        "two-sided test with Holm's correction over both tables. As published, each is tested on " +
        "its own rows, by a one-sided z-test. Both tests take the mean counts over the seeds.",
      main: true,
      percent: true,
      columns: ["Model", "Version", "Alone", "Merged", "p-value", `Differs at α = ${ALPHA}`],
      rows: MODELS.flatMap((model, i) => {
        const place = SOURCES.indexOf(source) * MODELS.length + i;
        const unpaired = published.compare(source, model);
        return [
          [
            paired[place].alone,
            paired[place].merged,
            ...significance(raw[place] === undefined ? undefined : adjusted[place]),
          ],
          [unpaired.alone, unpaired.merged, ...significance(unpaired.test("greater")?.pValue)],
          [
            paper.METRICS[source].accuracy[i] / 100,
            paper.METRICS.merged.accuracy[i] / 100,
            "<0.001",
            "yes",
          ],
        ].map((cells, version) => [MODEL_NAMES[model], VERSIONS[version], ...cells]);
      }),
    }),
  );
}
