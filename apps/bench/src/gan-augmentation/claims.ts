import {
  above,
  below,
  best,
  type Check,
  type Claim,
  combineSeries,
  equivalent,
  type Runs,
  type Series,
} from "@fraudkit/experiments";
import { linearRegression, mean } from "simple-statistics";
import { NAMES } from "../common/names.ts";
import { MODELS, type ModelName, RATIOS, SAMPLERS, type SamplerName } from "./grid.ts";

const [LOGISTIC, FOREST, BOOSTING] = MODELS;
const INTERPOLATORS = ["smote", "adasyn"] as const;

const ON_VALIDATION = "Chapter 4, Validation Results Analysis";
const ON_TEST = "Chapter 4, Test Results Analysis";

/** One metric of the grid, by seed. */
class Scores {
  readonly #runs: Runs;

  constructor(runs: Runs, metric = "f1", split: "validation" | "test-natural" = "test-natural") {
    this.#runs = runs.where({ metric, split });
  }

  at(model: ModelName, sampler: SamplerName, ratio?: number): Series {
    const set = ratio === undefined ? "untouched" : `${NAMES[sampler]} ${ratio}`;
    return this.#runs.series({ model, sampler, ratio }, `${NAMES[model]}, ${set}`);
  }

  byRatio(model: ModelName, sampler: SamplerName): Series[] {
    return RATIOS.map((ratio) => this.at(model, sampler, ratio));
  }

  meanOverRatios(model: ModelName, sampler: SamplerName): Series {
    const label = `${NAMES[model]}, ${NAMES[sampler]} (mean over ratios)`;
    return combineSeries(label, this.byRatio(model, sampler), mean);
  }

  slope(model: ModelName, sampler: SamplerName): Series {
    const label = `${NAMES[model]}, ${NAMES[sampler]}: slope on the ratio`;
    return combineSeries(
      label,
      this.byRatio(model, sampler),
      (values) => linearRegression(values.map((value, index) => [RATIOS[index], value])).m,
    );
  }

  /** Each ratio against the untouched set. */
  againstBaseline(order: typeof above, model: ModelName, sampler: SamplerName): Check[] {
    return this.byRatio(model, sampler).map((scores) => order(scores, this.at(model, "none")));
  }
}

function onlyTheGanImproves(runs: Runs): Check[] {
  const f1 = new Scores(runs);
  const overModels = (label: string, scoresOf: (model: ModelName) => Series): Series =>
    combineSeries(`${label} (mean over models)`, MODELS.map(scoresOf), mean);
  const baseline = overModels("untouched", (model) => f1.at(model, "none"));
  return [
    ...RATIOS.map((ratio) =>
      above(
        overModels(`GAN ${ratio}`, (model) => f1.at(model, "gan", ratio)),
        baseline,
      ),
    ),
    ...INTERPOLATORS.map((sampler) =>
      below(
        overModels(`${NAMES[sampler]}, all ratios`, (model) => f1.meanOverRatios(model, sampler)),
        baseline,
      ),
    ),
  ];
}

function bestSetting(model: ModelName, sampler: SamplerName, ratio: number): Claim {
  return {
    text: `${NAMES[model]} has its best test F1 with ${sampler === "gan" ? "the " : ""}${NAMES[sampler]} at ratio ${ratio}.`,
    source: ON_TEST,
    test(runs) {
      const f1 = new Scores(runs);
      const chosen = f1.at(model, sampler, ratio);
      const all = [f1.at(model, "none"), ...SAMPLERS.flatMap((other) => f1.byRatio(model, other))];
      return best(
        chosen,
        all.filter(({ label }) => label !== chosen.label),
      );
    },
  };
}

const pairs = (samplers: readonly SamplerName[]): [ModelName, SamplerName][] =>
  MODELS.flatMap((model) => samplers.map((sampler): [ModelName, SamplerName] => [model, sampler]));

const testClaims: Claim[] = [
  {
    text: "Only the GAN consistently improves the models' test F1, at any ratio.",
    source: "Chapter 5, Conclusions",
    test: onlyTheGanImproves,
  },
  {
    text: "With ADASYN, test F1 is below the untouched baseline in all 15 cells.",
    source: ON_TEST,
    test: (runs) =>
      MODELS.flatMap((model) => new Scores(runs).againstBaseline(below, model, "adasyn")),
  },
  {
    text: "With SMOTE, test F1 is above the baseline in one cell alone: the forest at ratio 0.1.",
    source: ON_TEST,
    test(runs) {
      const f1 = new Scores(runs);
      return MODELS.flatMap((model) =>
        RATIOS.map((ratio) => {
          const order = model === FOREST && ratio === 0.1 ? above : below;
          return order(f1.at(model, "smote", ratio), f1.at(model, "none"));
        }),
      );
    },
  },
  {
    text: "With SMOTE and ADASYN, test precision falls as the ratio rises.",
    source: ON_TEST,
    test: (runs) =>
      pairs(INTERPOLATORS).map((pair) => below(new Scores(runs, "precision").slope(...pair), 0)),
  },
  {
    text: "With the GAN, logistic regression and boosting are above the baseline in test F1.",
    source: ON_TEST,
    test: (runs) =>
      [LOGISTIC, BOOSTING].flatMap((model) =>
        new Scores(runs).againstBaseline(above, model, "gan"),
      ),
  },
  {
    text: "With the GAN, the forest is below the baseline in test F1, but above SMOTE and ADASYN.",
    source: ON_TEST,
    test(runs) {
      const f1 = new Scores(runs);
      return [
        ...f1.againstBaseline(below, FOREST, "gan"),
        ...INTERPOLATORS.map((sampler) =>
          above(f1.meanOverRatios(FOREST, "gan"), f1.meanOverRatios(FOREST, sampler)),
        ),
      ];
    },
  },
  {
    text: "With the GAN, test F1 is insensitive to the ratio.",
    source: ON_TEST,
    test: (runs) =>
      MODELS.flatMap((model) =>
        new Scores(runs)
          .byRatio(model, "gan")
          .flatMap((scores, index, all) =>
            all.slice(index + 1).map((other) => equivalent(scores, other)),
          ),
      ),
  },
  bestSetting(LOGISTIC, "gan", 1),
  bestSetting(BOOSTING, "gan", 0.1),
  bestSetting(FOREST, "smote", 0.1),
  {
    text: "Boosting's AUC is above the baseline with the GAN, and below it with SMOTE and ADASYN.",
    source: "Chapter 4, Table 14",
    test: (runs) =>
      SAMPLERS.flatMap((sampler) =>
        new Scores(runs, "roc-auc").againstBaseline(
          sampler === "gan" ? above : below,
          BOOSTING,
          sampler,
        ),
      ),
  },
];

const validationF1 = (runs: Runs): Scores => new Scores(runs, "f1", "validation");

const validationClaims: Claim[] = [
  {
    text: "F1 on augmented validation rows overstates F1 on real test rows.",
    source: ON_TEST,
    test: (runs) =>
      pairs(SAMPLERS).map((pair) => {
        const validation = validationF1(runs).meanOverRatios(...pair);
        const test = new Scores(runs).meanOverRatios(...pair);
        return above(
          { ...validation, label: `${validation.label}: validation` },
          { ...test, label: "test" },
        );
      }),
  },
  {
    text: "Validation F1 rises with the ratio, except for ADASYN with the forest.",
    source: ON_VALIDATION,
    test: (runs) =>
      pairs(SAMPLERS)
        .filter(([model, sampler]) => !(model === FOREST && sampler === "adasyn"))
        .map((pair) => above(validationF1(runs).slope(...pair), 0)),
  },
  {
    text: "In validation F1 the GAN is best and ADASYN worst, for every model.",
    source: ON_VALIDATION,
    test: (runs) =>
      MODELS.flatMap((model) => {
        const [gan, smote, adasyn] = SAMPLERS.map((sampler) =>
          validationF1(runs).meanOverRatios(model, sampler),
        );
        return [...best(gan, [smote, adasyn]), ...best(smote, [adasyn])];
      }),
  },
  {
    text: "Untouched, boosting leads the forest in validation F1, and the forest logistic regression.",
    source: ON_VALIDATION,
    test(runs) {
      const [logistic, forest, boosting] = MODELS.map((model) =>
        validationF1(runs).at(model, "none"),
      );
      return [above(boosting, forest), above(forest, logistic)];
    },
  },
];

export const claims = [...testClaims, ...validationClaims];
