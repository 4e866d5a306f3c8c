export { esmoteGan } from "./esmote-gan.ts";
export {
  type Agreement,
  agreementOf,
  disagreement,
  doubleFault,
  meanDiversity,
  yuleQ,
} from "./pool/diversity.ts";
export { type OnSampleState, onSample } from "./pool/on-sample.ts";
export { classifierPool, type PoolState } from "./pool/pool.ts";
export { selectByAccuracyAndDiversity } from "./pool/sad.ts";
export { desP, knoraE, knoraU, type SelectorState, selectFrom } from "./selection/selectors.ts";
export { adaptivePool } from "./streams/adaptive-pool.ts";
export { fd } from "./streams/fd.ts";
export { type KSdrState, kSdr } from "./streams/k-sdr.ts";
export { frozenModel, periodicRetraining } from "./streams/learners.ts";
export { type ScBoostState, scBoost } from "./streams/sc-boost.ts";
export * from "./streams/test-then-train.ts";
export { type VotingState, voting } from "./voting.ts";
