export { svmExpand, svmSquaredNorms } from "./expansion";
export { svmPrepare, svmRun } from "./smo";
