import { measure } from "@fraudkit/evaluation";
import { type Bench, defineProtocol } from "../protocol.ts";
import { claims } from "./claims.ts";
import { type Details, detailsOf } from "./details.ts";
import { type Arm, arms, MODES, SOURCES } from "./grid.ts";
import { report } from "./report.ts";
import { TEST_FRACTION } from "./steps.ts";
import { trialOf } from "./trial.ts";

const MACRO_METRICS = ["macro-precision", "macro-recall", "macro-f1"] as const;

async function run(arm: Arm, bench: Bench): Promise<Details> {
  const trial = await trialOf(arm, bench);
  bench.record({ "impute-seconds": trial.imputeSeconds });
  for (const { model, scores, extras } of trial.fits) {
    bench.measureScores(trial.labels, scores, { model });
    const { metrics } = measure(trial.labels, scores);
    for (const name of MACRO_METRICS) bench.record({ [name]: metrics[name] }, { model });
    bench.record(extras, { model });
  }
  return detailsOf(arm, trial, (other) => trialOf(other, bench));
}

export default defineProtocol<Arm, Details>({
  name: "merge-imputation",
  title: "Merging two datasets by imputation",
  citation:
    "“Machine learning-based data generative techniques for credit card fraud-detection " +
    "systems”, Mathematics 14(6), 975, 2026.",
  summary:
    "Balanced samples of ULB and AmExpert, which share no feature, are stacked into one table. " +
    "Four imputers fill the gaps, and six models are fitted on each result and on each source " +
    "alone. Leak-free, the imputer sees neither labels nor test rows. As published it sees both: " +
    "the paper imputes before it splits, and that it included the label is our inference. Both " +
    "modes test on the paper's balanced rows.",
  datasets: SOURCES,
  modes: MODES,
  testFraction: TEST_FRACTION,
  comparesTimes: true,
  cells: arms,
  run,
  claims,
  report,
});
