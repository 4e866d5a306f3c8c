import { METRIC_NAMES, NAMES } from "../common/names.ts";
import { DRIFTS, POOL_VOTE, poolModel, simulatedStream, ULB_STREAM } from "./settings.ts";

export const STUDY_NAMES: Readonly<Record<string, string>> = {
  ...NAMES,
  ...METRIC_NAMES,
  "average-precision-after-drift": "Average precision after drift",
  dataset: "Data",
  sampler: "Training set",
  model: "Model",
  voting: "Boosting + SVM",
  [POOL_VOTE]: "Pool's vote",
  [poolModel(POOL_VOTE, "boosting")]: "Boosting-only pool's vote",
  [poolModel(POOL_VOTE, "svm")]: "SVM-only pool's vote",
  "des-p": "DES-P",
  "knora-e": "KNORA-E",
  "knora-u": "KNORA-U",
  gru: "GRU",
  lstm: "LSTM",
  "recurrent-ensemble": "GRU + LSTM",
  frozen: "Frozen",
  retraining: "Retrained",
  "adaptive-pool": "Adaptive pool",
  fd: "FD",
  [ULB_STREAM]: "ULB",
  ...Object.fromEntries(
    DRIFTS.map((drift) => [simulatedStream(drift), `Simulated ${drift} drift`]),
  ),
};

/** The drift streams are simulated even when the study's other data is real. */
export function streamScope(study: { quick: boolean; simulated: boolean }): string | undefined {
  if (study.simulated) return undefined;
  return `on simulated streams${study.quick ? ", quick run" : ""}`;
}
