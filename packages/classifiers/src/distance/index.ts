export { type NearestNeighborsState, nearestNeighbors } from "./nearest-neighbors.ts";
export { type SvmState, svm, svmDecisionValues } from "./svm/svm.ts";
