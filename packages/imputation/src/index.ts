export { meanImputer, medianImputer, modeImputer } from "./baselines.ts";
export type { ChainedState } from "./chained/equations.ts";
export { cartImputer, gradientBoostingImputer, randomForestImputer } from "./chained/imputers.ts";
export { multipleImputation } from "./chained/multiple.ts";
export type { Baseline } from "./gaps.ts";
export { type KnnImputerState, knnImputer } from "./knn-imputer.ts";
export { type DrawEstimate, type PooledEstimate, poolByRubin } from "./rubin.ts";
export { imputeWithLabel } from "./with-label.ts";
