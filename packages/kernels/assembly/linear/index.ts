export { linearHessian, linearMoments } from "./curvature";
export { linearAddParts, linearBlockRows } from "./design";
export { linearLoss } from "./loss";
export { linearAddCodes, linearAddNumbers, linearProbabilities } from "./scoring";
