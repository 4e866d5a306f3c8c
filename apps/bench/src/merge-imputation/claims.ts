import {
  above,
  best,
  type Check,
  type Claim,
  combineSeries,
  equivalent,
  type Series,
  tested,
  worst,
} from "@fraudkit/experiments";
import { mean } from "simple-statistics";
import { choicesOf, Findings, type Study } from "./findings.ts";
import { IMPUTERS, type ImputerName, MODELS, SOURCE_NAMES, SOURCES } from "./grid.ts";
import { MEANS } from "./paper.ts";

export const ALPHA = 0.01;
const AREAS = ["roc-auc", "average-precision"] as const;

/** Within ±0.02 of one of the paper's figures. */
function near(series: Series, figure: number): Check {
  return equivalent(
    series,
    combineSeries(String(figure), [series], () => figure),
  );
}

function rank(
  order: typeof best,
  chosen: ImputerName,
  seriesOf: (imputer: ImputerName) => Series,
): Check[] {
  return order(seriesOf(chosen), IMPUTERS.filter((imputer) => imputer !== chosen).map(seriesOf));
}

function mergingHelps(findings: Findings): Check[] {
  // A one-sided test at α is the two-sided one at 2α, in the claimed direction.
  const rule =
    findings.mode === "published"
      ? { alpha: 2 * ALPHA, holm: false }
      : { alpha: ALPHA, holm: true };
  return SOURCES.flatMap((source) =>
    MODELS.map((model) => {
      const comparison = findings.compare(source, model);
      const { label, mean: effect } = comparison.gain;
      return tested({
        label,
        effect,
        pValue: comparison.test("two-sided")?.pValue ?? Number.NaN,
        ...rule,
      });
    }),
  );
}

function cbpmPicksBoosting(findings: Findings): Check[] {
  const choices = choicesOf(IMPUTERS);
  const scores = findings.cbpm(choices);
  const picked = choices.findIndex(
    ({ imputer, model }) => imputer === "knn" && model === "gradient-boosting",
  );
  return best(scores[picked], scores.toSpliced(picked, 1));
}

const CLAIMS: readonly (Pick<Claim, "text" | "source"> & {
  checks(findings: Findings): Check[];
})[] = [
  {
    text: "With KNN imputation, every model is more than 99% accurate.",
    source: "Section 3.2, Table 6",
    checks: (findings) => MODELS.map((model) => above(findings.of("knn", model), 0.99)),
  },
  {
    text: "With KNN imputation, the CNN is 100% accurate (to a tenth of a point).",
    source: "Section 3.3, Table 7",
    checks: (findings) => [above(findings.of("knn", "cnn"), 0.9995)],
  },
  {
    text: "KNN is the most accurate imputer.",
    source: "Section 3.2, Figure 4",
    checks: (findings) => rank(best, "knn", (imputer) => findings.overModels(imputer)),
  },
  {
    text: "CART is the least accurate imputer.",
    source: "Section 3.2, Figure 4",
    checks: (findings) => rank(worst, "cart", (imputer) => findings.overModels(imputer)),
  },
  {
    text: "Every model is significantly more accurate on the merged data than on each source.",
    source: "Section 3.4, Tables 8 and 9",
    checks: mergingHelps,
  },
  {
    text: "Merging gains about 4.5 points of accuracy over AmExpert and 7.6 over ULB: 6.05 on average.",
    source: "Section 3.4",
    checks: (findings) =>
      SOURCES.map((source) => {
        const gains = MODELS.map((model) => findings.compare(source, model).gain);
        return near(
          combineSeries(`Mean gain over ${SOURCE_NAMES[source]}`, gains, mean),
          MEANS[source].gain,
        );
      }),
  },
  {
    text: "On the merged data, AUC and average precision are near 1 (they round to 1.00).",
    source: "Section 3.3, Figures 7 and 8",
    checks: (findings) => AREAS.map((area) => above(findings.overModels("knn", area), 0.995)),
  },
  {
    text: "Alone, AUC and average precision are about 0.971 and 0.978 on ULB, and 0.989 and 0.988 on AmExpert.",
    source: "Section 3.3, Figures 7 and 8",
    checks: (findings) =>
      SOURCES.flatMap((source) =>
        AREAS.map((area) => near(findings.overModels(source, area), MEANS[source][area])),
      ),
  },
  {
    text: "CBPM on accuracy and total time picks GBDT with KNN imputation.",
    source: "Section 3.2, Figure 5 and Table 10",
    checks: cbpmPicksBoosting,
  },
  {
    text: "CART is the fastest imputer and the forest the slowest (judged on fraudkit's times).",
    source: "Section 3.2, Table 6",
    checks: (findings) => [
      ...rank(worst, "cart", (imputer) => findings.imputeSeconds(imputer)),
      ...rank(best, "random-forest", (imputer) => findings.imputeSeconds(imputer)),
    ],
  },
];

export function claims(study: Study): Claim[] {
  return CLAIMS.map((claim) => ({
    text: claim.text,
    source: claim.source,
    test: (_runs, mode) => claim.checks(new Findings(study, mode)),
  }));
}
