export { ann, cnn, gru, lstm } from "./classifiers.ts";
export { type RecurrentEnsembleState, recurrentEnsemble } from "./recurrent-ensemble.ts";
export type { NetworkState } from "./scoring.ts";
export { transactionWindows } from "./windows.ts";
