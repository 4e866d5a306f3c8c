export { svmExpand } from "./expansion";
export { svmPrepare, svmRun } from "./smo";
